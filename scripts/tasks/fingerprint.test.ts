import { expect, it } from 'vitest';
import { temporaryProject } from '../testing/temporaryProject';
import { fingerprint } from './fingerprint';

const SOURCES = { 'src/a.ts': 'a', 'src/deep/b.ts': 'b' };

const of = (files, settings?) => fingerprint(temporaryProject(files), ['src', 'absent'], settings);

it.each([
  ['a copy elsewhere', SOURCES],
  ['tests', { ...SOURCES, 'src/a.test.ts': 'a', 'src/testing/c.ts': 'c' }],
  ['files outside the sources', { ...SOURCES, 'README.md': 'text' }],
])('ignores %s', (_, files) => {
  expect(of(files)).toBe(of(SOURCES));
});

it.each([
  ['an edit', { ...SOURCES, 'src/deep/b.ts': 'c' }],
  ['a new file', { ...SOURCES, 'src/c.ts': '' }],
  ['a removed file', { 'src/a.ts': 'a' }],
  ['a renamed file', { 'src/a.ts': 'a', 'src/deep/c.ts': 'b' }],
])('notices %s', (_, files) => {
  expect(of(files)).not.toBe(of(SOURCES));
});

it('notices other settings', () => {
  expect(of(SOURCES, '1.0.0')).not.toBe(of(SOURCES, '1.0.1'));
});
