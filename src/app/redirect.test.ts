import { expect, test } from 'vitest';
import { safeRedirect } from './redirect';

test.each([
  null,
  '',
  'users',
  'https://example.com',
  'javascript:void(0)',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/\n/example.com',
  ' //example.com',
  '/.//example.com',
  '/a/..//example.com',
  '/./\\example.com',
])('%j is not followed', (wanted) => {
  expect(safeRedirect(wanted)).toBe('/welcome');
});

test.each(['/users', '/sources?filter=%7B%22a%22%7D#top', '/admin-chat/v1.2'])(
  '%s is followed',
  (wanted) => {
    expect(safeRedirect(wanted)).toBe(wanted);
  },
);
