import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inProject } from './tasks/commands';
import { temporaryProject } from './testing/temporaryProject';

function diagnosticsOf(files) {
  const cwd = temporaryProject({
    ...files,
    'oxlint.config.js': readFileSync(inProject('oxlint.config.js'), 'utf8'),
    'package.json': '{ "type": "module" }',
  });
  const oxlint = inProject('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '-c', 'oxlint.config.js', '-f', 'json'], {
    cwd,
    encoding: 'utf8',
  });
  return JSON.parse(stdout).diagnostics;
}

const rulesBrokenBy = (files) => diagnosticsOf(files).map(({ code }) => code);

const importing = (module) => `import { a } from '${module}';\nexport const b = () => a;\n`;

/** The rules that each import breaks, from one run of the linter. */
function rulesBrokenByEach(imports) {
  const files = imports.map(([file], index) => file.replace('/a.', `/a${index}.`));
  const found = diagnosticsOf(
    Object.fromEntries(files.map((file, index) => [file, importing(imports[index][1])])),
  );
  return imports.map(([file, module], index) => [
    file,
    module,
    found
      .filter(({ filename }) => filename.replaceAll('\\', '/') === files[index])
      .map(({ code }) => code),
  ]);
}

const REFUSED = [
  ['core/a.ts', '../schemas/b'],
  ['core/a.ts', '../resources/b'],
  ['core/a.ts', '../src/b'],
  ['core/deep/a.ts', '../../server/b'],
  ['core/a.ts', 'node:fs'],
  ['core/a.ts', '../domain/b'],
  ['domain/a.ts', '../schemas/b'],
  ['domain/a.ts', 'node:fs'],
  ['schemas/a.ts', '../resources/b'],
  ['schemas/a.ts', '../server/b'],
  ['schemas/a.ts', 'react'],
  ['resources/a.ts', '../src/b'],
  ['resources/a.ts', '../server/b'],
  ['resources/a.ts', 'react-admin'],
  ['resources/a.ts', 'node:path'],
  ['src/app/a.ts', '../../server/b'],
  ['src/app/a.ts', '../../simulator/b'],
  ['src/app/a.ts', '../testing/b'],
  ['src/app/layout/a.ts', '../../features/users/b'],
  ['src/api/a.ts', '../ui/b'],
  ['src/ui/a.ts', '../crud/b'],
  ['src/crud/a.ts', '../app/b'],
  ['src/crud/a.ts', '../../server/b'],
  ['src/crud/list/a.ts', '../../features/users/b'],
  ['server/a.ts', '../src/b'],
  ['server/a.ts', '../simulator/b'],
  ['server/store/a.ts', '../features/users/b'],
  ['server/serve.ts', '../src/b'],
  ['server/context.ts', './store/b'],
  ['server/refusal.ts', './db/b'],
  ['server/db/a.ts', '../store/b'],
  ['server/outbound/a.ts', '../uploads/b'],
  ['server/uploads/a.ts', '../engine/b'],
  ['server/engine/audit/a.ts', '../../identity/b'],
  ['server/identity/a.ts', '../http/b'],
  ['server/http/a.ts', '../features/users/b'],
  ['server/features/users/a.ts', '../../createServer'],
  ['simulator/a.ts', '../src/b'],
  ['simulator/engine/a.ts', '../../server/b'],
  ['crash/work/a.ts', '../../server/b'],
];

it('refuses each import that runs the wrong way', () => {
  expect(rulesBrokenByEach(REFUSED)).toEqual(
    REFUSED.map((each) => [...each, ['eslint(no-restricted-imports)']]),
  );
});

const ALLOWED = [
  ['resources/a.ts', '../schemas/b'],
  ['src/features/users/a.ts', '../../crud/b'],
  ['src/features/users/a.ts', '../../app/b'],
  ['server/serve.ts', '../simulator/b'],
  ['src/a.test.ts', '../server/b'],
  ['resources/testing/a.ts', 'node:fs'],
  ['server/http/a.ts', '../engine/b'],
];

it('allows the others', () => {
  expect(rulesBrokenByEach(ALLOWED)).toEqual(ALLOWED.map((each) => [...each, []]));
});

it.each([
  ['loaded on demand', "export const a = () => import('../simulator/b');"],
  ['of a type', "import type { B } from '../src/b';\nexport type A = B[];"],
])('refuses an import %s', (_, text) => {
  expect(rulesBrokenBy({ 'server/a.ts': text })).toEqual(['eslint(no-restricted-imports)']);
});

it.each(['request', 'isBundled'])('keeps %s inside src/api', (name) => {
  const text = `import { ${name} as a } from '../../api/http';\nexport const b = () => a;\n`;
  expect(rulesBrokenBy({ 'src/features/users/a.ts': text, 'src/api/calls/a.ts': text })).toEqual([
    'eslint(no-restricted-imports)',
  ]);
});

it('keeps fetch inside src/api', () => {
  const text = "export const a = () => fetch('/');";
  expect(rulesBrokenBy({ 'src/features/users/a.ts': text, 'src/api/a.ts': text })).toEqual([
    'eslint(no-restricted-globals)',
  ]);
});

it('refuses a cycle', () => {
  const files = {
    'core/b.ts': importing('./a'),
    'core/a.ts': "import { b } from './b';\nexport const a = () => b;",
  };
  expect(rulesBrokenBy(files)).toContain('import(no-cycle)');
});

it('refuses a cycle of types', () => {
  const files = {
    'core/a.ts': "import type { B } from './b';\nexport type A = B[];",
    'core/b.ts': "import type { A } from './a';\nexport type B = { a: A };",
  };
  expect(rulesBrokenBy(files)).toContain('import(no-cycle)');
});

it.each([
  ['properties', 'export const a = (database) => database.writer;'],
  ['properties', 'export const a = (database) => { const { aside } = database; return aside; };'],
  ...['auditedTransaction', 'appendAudit', 'commit', 'applier', 'openAside'].map((name) => [
    'imports',
    `import { ${name} } from '../../engine/b';\nexport const a = () => ${name};`,
  ]),
])('leaves writing to the engine, by restricted %s: %s', (rule, text) => {
  const files = { 'server/features/users/a.ts': text, 'server/engine/audit/a.ts': text };
  expect(rulesBrokenBy(files)).toEqual([`eslint(no-restricted-${rule})`]);
});
