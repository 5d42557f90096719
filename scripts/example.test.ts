import { SERVER } from '../server/context';
import { createEngine } from '../server/engine/submit';
import { ok, refusedAt } from '../server/testing/client';
import { addTable } from '../server/testing/records';
import { startServer } from '../server/testing/startServer';
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { copyProject, exampleSource } from './testing/example';

// cypress/e2e/one-file-entity.cy.ts builds and runs the same example.
const example = exampleSource();
const withActions = exampleSource('## Actions');

const MISTAKES = [
  ['column', /(columns: \[.*)'name'/, "$1'nmae'"],
  ['filter', /(filters: \[.*)'name'/, "$1'nmae'"],
  ['sortable column', /(sortable: \[.*)'name'/, "$1'nmae'"],
  ['field', /(fields: \{.*)name:/, '$1nmae:'],
];

let project;
let errors;

const fileOf = (name) => path.join(project, 'resources', `${name}.resource.ts`);

const errorsIn = (name) =>
  errors.filter((error) => error.startsWith(`resources/${name}.resource.ts`));

beforeAll(() => {
  project = copyProject();
  const variants = [
    ['studios', example],
    ['halls', withActions],
    [
      'input',
      withActions.replace(
        '{ count }) => ({ seats: seats + count',
        '{ nmae }) => ({ seats: seats + nmae',
      ),
    ],
    ...MISTAKES.map(([name, right, wrong]) => [name, example.replace(right, wrong)]),
  ];
  for (const [name, text] of variants) writeFileSync(fileOf(name), text);
  const only = {
    extends: './tsconfig.json',
    compilerOptions: { types: [] },
    include: [],
    files: variants.map(([name]) => fileOf(name)),
  };
  writeFileSync(path.join(project, 'only.json'), JSON.stringify(only));
  const tsc = ['node_modules/typescript-7/bin/tsc', '--project', 'only.json', '--pretty', 'false'];
  // An error's further lines are indented.
  errors = spawnSync(process.execPath, tsc, { cwd: project, encoding: 'utf8' }).stdout.split(
    /\n(?=\S)/,
  );
});

afterAll(() => rmSync(project, { recursive: true }));

it("the guide's example is under 30 lines, and compiles", () => {
  expect(example.trimEnd().split('\n').length).toBeLessThan(30);
  expect(errorsIn('studios')).toEqual([]);
});

it.each([...MISTAKES, ['input']])('a mistyped %s in it does not compile', (name) => {
  expect(errorsIn(name)).toEqual([expect.stringContaining('nmae')]);
});

it("the guide's example has an import and a bulk edit", async () => {
  const { admin } = await startServer({ resources: [(await import(fileOf('studios'))).default] });
  await addTable(admin, 101, { name: 'Gold wheel' });
  const file = new File(['ID;Name;Status;Tables\n7;North;Closed;Gold wheel\n;South;;'], 'a.csv');
  await ok(admin.multipart('/studios/import', { file }));
  await ok(admin.post('/studios/bulk', { filter: { status: 'open' }, set: { seats: 4 } }));
  expect((await ok(admin.get('/studios'))).items).toMatchObject([
    { id: 7, status: 'closed', seats: null, tables: [101] },
    { id: 8, status: 'open', seats: 4 },
  ]);
});

it("the guide's actions compile, and run as it says", async () => {
  expect(errorsIn('halls')).toEqual([]);
  const server = await startServer({ resources: [(await import(fileOf('halls'))).default] });
  const { admin } = server;
  for (const name of ['North 1', 'North 2', 'South'])
    await ok(admin.post('/halls', { name, seats: 6 }));
  const halls = async () =>
    (await ok(admin.get('/halls'))).items.map(({ status, seats }) => `${status} ${seats}`);

  const { digest } = await ok(admin.post('/halls/1/add-seats?dryRun=true', { count: 4 }));
  expect(await ok(admin.post(`/halls/1/add-seats?digest=${digest}`, { count: 4 }))).toMatchObject({
    seats: 10,
  });
  expect(await admin.post('/halls/1/add-seats', { count: 0 })).toMatchObject(refusedAt('count'));
  expect(await admin.post('/halls/1/add-seats', { count: 91 })).toMatchObject(refusedAt('seats'));
  expect((await admin.post('/halls/1/add-seats', { count: 1 }, { 'if-match': '"1"' })).status).toBe(
    412,
  );

  // None of these may pass for "all".
  for (const body of [{ filter: { nmae: 'North' } }, { filter: 'North' }, { name: 'North' }])
    expect((await admin.post('/halls/close', body)).status).toBe(400);
  const stranger = await server.as(4, { allowedPages: ['/sources'] });
  expect((await stranger.post('/halls/close', {})).status).toBe(403);
  expect(await ok(admin.post('/halls/close', { filter: { name: 'North' } }))).toEqual({
    updated: 2,
  });
  expect(await halls()).toEqual(['closed 10', 'closed 6', 'open 6']);
  expect((await admin.post('/halls/1/add-seats', { count: 1 })).status).toBe(409);

  const [entry] = (await ok(admin.get('/audit?limit=1'))).items;
  expect(entry.action).toBe('action-close');
  await ok(admin.post(`/audit/${entry.id}/undo`));
  expect(await halls()).toEqual(['open 10', 'open 6', 'open 6']);
});

it('an action whose route is no operation stops the start', async () => {
  writeFileSync(
    fileOf('stray'),
    withActions.replace(/change: \(\) => .* \}\) /, "route: 'POST /halls/shut' "),
  );
  await expect(
    startServer({ resources: [(await import(fileOf('stray'))).default] }),
  ).rejects.toThrow('the action "close" names POST /halls/shut');
});

it("the guide's operation runs as it says", async () => {
  const file = path.join(project, 'server/features/tables/merge.operation.ts');
  writeFileSync(file, exampleSource('### An operation of your own'));
  const server = await startServer({ resources: [(await import(fileOf('halls'))).default] });
  for (const seats of [2, 3]) await ok(server.admin.post('/halls', { name: 'Hall', seats }));
  const context = { ...server.context };
  createEngine(context, [(await import(file)).default], []);

  await context.submit(SERVER, 'halls.merge', { from: 1, to: 2 });
  expect((await ok(server.admin.get('/halls'))).items).toMatchObject([{ id: 2, seats: 5 }]);
});
