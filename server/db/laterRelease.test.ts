import { sql } from 'kysely';
import { Type } from 'typebox';
import { expect, test } from 'vitest';
import { defineResource } from '../../core/resource';
import { Id } from '../../core/schema';
import { SYSTEM } from '../context';
import { planChanges, trusted, updating } from '../engine/plan';
import { backUp, restore } from '../maintenance';
import { readSettings } from '../settings';
import { ok, refusedAt } from '../testing/client';
import { startServer } from '../testing/startServer';
import { temporaryData, temporaryFolder } from '../testing/temporaryData';

const notes = (properties = {}, fields = {}, unique?) => ({
  resources: [
    defineResource({
      name: 'notes',
      menu: { label: 'Notes', group: 'system' },
      schema: Type.Object({ id: Id, title: Type.String(), ...properties }),
      fields,
      unique,
      list: { columns: ['title'], filters: 'colour' in properties ? ['colour'] : [] },
    }),
  ],
});
const Count = Type.Optional(Type.Integer());
const Text = Type.Optional(Type.String());
const Colour = Type.String({ default: 'Red' });

async function withNotes(titles, declaration = notes(), values = {}) {
  const server = await startServer(declaration);
  const { admin } = server;
  const entryOf = async (call) => {
    await ok(call);
    return (await ok(admin.get('/audit?limit=1'))).items[0].id;
  };
  const created: number[] = [];
  for (const title of titles)
    created.push(await entryOf(admin.post('/notes', { title, ...values })));
  return { server, admin, created, entryOf, undo: (id) => admin.post(`/audit/${id}/undo`) };
}

test('new fields get columns, and old rows the default unless it must be unique', async () => {
  const { server, admin } = await withNotes(['One', 'Two']);
  await server.restart(
    notes(
      {
        colour: Colour,
        code: Colour,
        game: Count,
        games: Type.Optional(Type.Array(Type.Integer())),
      },
      {
        code: { unique: true },
        game: { reference: 'game-types' },
        games: { reference: 'game-types' },
      },
    ),
  );
  const added = { colour: 'Red', code: null, game: null, games: [], version: 1 };
  expect((await ok(admin.get('/notes', { colour: 'RED' }))).items).toEqual([
    { id: 1, title: 'One', ...added },
    { id: 2, title: 'Two', ...added },
  ]);
  await ok(admin.put('/notes/1', { code: 'A', game: 1, games: [2] }));
});

test('a declaration that conflicts with the data is refused, and the data stays', async () => {
  const { server } = await withNotes(['Same', 'same'], notes({ count: Count }), { count: 1 });
  const columns = await server.rows('sys_columns');
  await expect(server.restart(notes({ count: Type.String() }))).rejects.toThrow(
    'notes.count is stored as integer but declared as text',
  );
  await expect(
    server.restart(notes({ count: Count, added: Count }, { title: { unique: true } })),
  ).rejects.toThrow(/Cannot index notes by title: .* If records share a value/);
  await server.restart();
  expect(await server.rows('sys_columns')).toEqual(columns);
});

test('a field that is no longer unique takes duplicates', async () => {
  const { server, admin } = await withNotes(['One'], notes({}, { title: { unique: true } }));
  await server.restart(notes());
  expect(await ok(admin.post('/notes', { title: 'One' }))).toMatchObject({ id: 2 });
});

test('fields that become unique together refuse only new values, until they no longer are', async () => {
  const together = notes({ count: Count }, {}, ['title', 'count']);
  const { server, admin } = await withNotes(['One', 'One'], notes({ count: Count }), { count: 1 });
  await server.restart(together);
  const refusal = refusedAt('count', 'Another note already has Title ONE, Count 1', 409);
  expect(await admin.post('/notes', { title: 'ONE', count: 1 })).toMatchObject(refusal);
  await ok(admin.put('/notes/2', { title: 'One', count: 1 }));
  await ok(admin.put('/notes/2', { count: 2 }));
  for (const count of [null, null]) await ok(admin.post('/notes', { title: 'One', count }));

  await server.restart(together);
  const { indexNames, reader } = server.context.database;
  expect((await sql.raw(indexNames).execute(reader)).rows).toContainEqual({
    name: 'notes_title_count_unique',
  });
  await server.restart(notes({ count: Count }));
  await ok(admin.post('/notes', { title: 'One', count: 1 }));
});

test('a removed reference keeps its values, and says so when it holds a record', async () => {
  const games = { reference: 'game-types' };
  const { server, admin } = await withNotes(
    ['One'],
    notes({ game: Count, games: Type.Array(Type.Integer()) }, { game: games, games }),
    { game: 9, games: [8] },
  );
  await server.restart(notes());
  expect(await server.rows('notes')).toMatchObject([{ game: 9 }]);
  for (const [path, holder] of [
    ['9?dryRun=true', 'notes.game'],
    ['8', 'notes__games.target'],
  ]) {
    expect(await admin.delete(`/game-types/${path}`)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining(`used by ${holder} (a former field`) },
    });
  }
  for (const path of ['/game-types/7', '/notes/1', '/game-types/8', '/game-types/9'])
    await ok(admin.delete(path));
});

test('a removed reference does not hold the record that it is in', async () => {
  const { server, admin } = await withNotes(
    ['One', 'Two'],
    notes({ parent: Count }, { parent: { reference: 'notes' } }),
  );
  for (const id of [1, 2]) await ok(admin.put(`/notes/${id}`, { parent: 1 }));
  await server.restart(notes());
  expect((await admin.delete('/notes/1')).status).toBe(409);
  for (const id of [2, 1]) await ok(admin.delete(`/notes/${id}`));
});

test('a removed secret stays hidden in the audit, also after a restore', async () => {
  const first = notes({ pin: Text, shelf: Text }, { pin: { secret: true } });
  const { server } = await withNotes(['One'], first, { pin: 'p-4711', shelf: 'Top' });
  const file = `${await temporaryFolder()}/backup.tar.gz`;
  expect(await backUp(file, server.context.settings)).toMatch(/ from (PostgreSQL|.*\.sqlite) to /);
  const restored = await temporaryData();
  await restore(file, readSettings(restored));

  for (const env of [{}, {}, restored]) {
    await server.restart({ ...notes({ box: Type.Optional(Type.Object({ pin: Text })) }), env });
    const admin = await server.signIn();
    const [{ after }] = (await ok(admin.get('/audit?resource=notes&action=create'))).items;
    expect(after).toMatchObject({ pin: '(hidden)', shelf: 'Top' });
    const headers = { authorization: `Bearer ${admin.token}` };
    const answer = await fetch(`${server.url}/api/v1/audit/export?resource=notes`, { headers });
    const exported = await answer.text();
    expect(exported).toContain('Top');
    expect(exported).not.toContain('p-4711');
  }
});

test('undoing an old entry loses no later edit of a new field', async () => {
  const { server, admin, created, entryOf, undo } = await withNotes(['One', 'Two', 'Three']);
  const renamed = await entryOf(admin.put('/notes/3', { title: 'Renamed' }));
  await server.restart(notes({ colour: Colour }));
  for (const id of [1, 3]) await ok(admin.put(`/notes/${id}`, { colour: 'Blue' }));

  expect(await undo(created[0])).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('note 1 was changed since (Colour)') },
  });
  await ok(undo(created[1]));
  await ok(undo(renamed));
  expect((await ok(admin.get('/notes'))).items).toMatchObject([
    { title: 'One', colour: 'Blue' },
    { title: 'Three', colour: 'Blue' },
  ]);
});

test('a record that was removed before new fields comes back like those that stayed', async () => {
  const { server, admin, entryOf, undo } = await withNotes(['Same', 'Same']);
  const removed = await entryOf(admin.delete('/notes/1'));
  const renamed = await entryOf(admin.put('/notes/2', { title: 'Other' }));
  const stricter = { title: Type.String({ minLength: 6 }), floor: Type.String() };
  await server.restart(notes({ colour: Colour, ...stricter }));
  for (const entry of [removed, renamed]) await ok(undo(entry));
  const [back, stayed] = (await ok(admin.get('/notes'))).items;
  expect(back).toEqual({ ...stayed, id: 1, version: 2, colour: 'Red', floor: null });

  // An edit that met the new rules cannot be taken back.
  const mended = await entryOf(admin.put('/notes/2', { title: 'Longer', floor: 'First' }));
  expect((await undo(mended)).status).toBe(400);
});

test("stricter rules stop staff until they are met, but not the server's own change", async () => {
  const { server, admin } = await withNotes(['One'], notes({ count: Count }));
  await server.restart(
    notes(
      {
        count: Count,
        title: Type.String({ minLength: 4 }),
        floor: Type.String(),
        origin: Type.String(),
      },
      { origin: { createOnly: true } },
    ),
  );
  const { context } = server;
  const work = { context, db: context.database.reader, actor: SYSTEM };
  const own = (input) =>
    planChanges(work, context.catalog.get('notes'), [trusted(updating(1, input))]);
  expect(await own({ count: 2 })).toMatchObject([{ after: { count: 2, title: 'One' } }]);
  await expect(own({ count: 'many' })).rejects.toThrow('Count');

  const { errors } = (await admin.put('/notes/1', { count: 2 })).body;
  expect(Object.keys(errors).sort()).toEqual(['floor', 'title']);
  await ok(admin.put('/notes/1', { title: 'Longer', floor: 'First' }));
  expect((await admin.post('/notes', { title: 'Longer', floor: 'First' })).body.errors).toEqual({
    origin: 'The Origin field is required',
  });
});
