import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { copyProject, exampleSource } from './testing/example';

// cypress/e2e/one-file-entity.cy.ts builds and runs the same example.
const example = exampleSource();

const MISTAKES = [
  ['column', /(columns: \[.*)'name'/, "$1'nmae'"],
  ['filter', /(filters: \[.*)'name'/, "$1'nmae'"],
  ['sortable column', /(sortable: \[.*)'name'/, "$1'nmae'"],
  ['field', /(fields: \{.*)name:/, '$1nmae:'],
];

let project;
let program;

const fileOf = (name) => path.join(project, 'resources', `${name}.resource.ts`);

const errorsIn = (name) =>
  ts
    .getPreEmitDiagnostics(program, program.getSourceFile(fileOf(name)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));

beforeAll(() => {
  project = copyProject();
  const variants = [
    ['studios', example],
    ...MISTAKES.map(([name, right, wrong]) => [name, example.replace(right, wrong)]),
  ];
  for (const [name, text] of variants) writeFileSync(fileOf(name), text);
  const { config } = ts.readConfigFile(path.join(project, 'tsconfig.json'), (file) =>
    ts.sys.readFile(file),
  );
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, project);
  program = ts.createProgram(
    variants.map(([name]) => fileOf(name)),
    { ...options, types: [] },
  );
});

afterAll(() => rmSync(project, { recursive: true }));

it("the guide's example is under 30 lines, and compiles", () => {
  expect(example.trimEnd().split('\n').length).toBeLessThan(30);
  expect(errorsIn('studios')).toEqual([]);
});

it.each(MISTAKES)('a mistyped %s in it does not compile', (name) => {
  expect(errorsIn(name)).toEqual([expect.stringContaining('nmae')]);
});
