import path from 'node:path';
import { sql } from 'kysely';
import { Type } from 'typebox';
import { describe, expect, test, vi } from 'vitest';
import { defineResource } from '../../core/resource';
import { Id } from '../../core/schema';
import { cleanUp } from '../testing/cleanUp';
import { ok } from '../testing/client';
import { startServer } from '../testing/startServer';
import { readSettings } from '../settings';
import { onPostgres, temporaryData } from '../testing/temporaryData';
import { readMeta } from './meta';
import { upgrade } from './migrations';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

describe('a changed declaration', () => {
  const notes = (properties = {}, fields = {}) => ({
    resources: [
      defineResource({
        name: 'notes',
        schema: Type.Object({ id: Id, title: Type.String(), ...properties }),
        fields,
        list: { columns: ['title'], filters: Object.keys(properties) },
      }),
    ],
  });
  const Count = Type.Optional(Type.Integer());

  test('adds its columns, and old rows get the default', async () => {
    const server = await startServer(notes());
    const note = await ok(server.admin.post('/notes', { title: 'Old' }));
    await server.restart(
      notes(
        {
          colour: Type.String({ default: 'Red' }),
          game: Count,
          games: Type.Optional(Type.Array(Type.Integer())),
        },
        { game: { reference: 'game-types' }, games: { reference: 'game-types' } },
      ),
    );
    expect((await ok(server.admin.get('/notes', { colour: 'RED' }))).items).toEqual([
      { ...note, colour: 'Red', game: null, games: [] },
    ]);
    await ok(server.admin.put('/notes/1', { game: 1, games: [2] }));
  });

  test('is refused if it conflicts with the data, which stays as it was', async () => {
    const server = await startServer(notes({ count: Count }));
    for (const title of ['Same', 'same'])
      await ok(server.admin.post('/notes', { title, count: 1 }));
    const columns = await server.rows('sys_columns');
    await expect(server.restart(notes({ count: Type.String() }))).rejects.toThrow(
      'notes.count is stored as integer but declared as text',
    );
    await expect(
      server.restart(notes({ added: Count }, { title: { unique: true } })),
    ).rejects.toThrow('Cannot index notes by title');
    await server.restart();
    expect(await server.rows('sys_columns')).toEqual(columns);
  });

  test('drops nothing, and what the old one still enforces is a 409', async () => {
    const server = await startServer(
      notes({ game: Count }, { title: { unique: true }, game: { reference: 'game-types' } }),
    );
    await ok(server.admin.post('/notes', { title: 'One', game: 9 }));
    await server.restart(notes());
    expect((await server.admin.post('/notes', { title: 'One' })).status).toBe(409);
    expect((await server.admin.delete('/game-types/9')).status).toBe(409);
    expect(await server.rows('notes')).toMatchObject([{ game: 9 }]);
  });
});

describe('migrations', () => {
  const tables = (codeType = 'integer') => [
    { name: 'parents', columns: { id: 'integer', code: codeType }, primaryKey: ['id'] },
    {
      name: 'children',
      columns: {
        id: 'integer',
        parentId: { type: 'integer', references: 'parents.id', cascade: true },
      },
      primaryKey: ['id'],
    },
  ];
  const statements =
    (...texts) =>
    async (db) => {
      for (const text of texts) await sql.raw(text).execute(db);
    };

  async function open({ DATABASE_URL, PITBOSS_DATA_DIR }) {
    const database = await (DATABASE_URL
      ? openPostgres(DATABASE_URL, readSettings({}))
      : openSqlite(path.join(PITBOSS_DATA_DIR, 'test.sqlite')));
    cleanUp(() => database.close());
    return database;
  }

  async function withRows() {
    const database = await open(await temporaryData());
    await upgrade(database, tables(), []);
    await statements(
      'insert into parents values (1, 7)',
      'insert into children values (1, 1)',
    )(database.writer);
    const all = (table) => database.reader.selectFrom(table).selectAll().execute();
    const state = async () => ({
      format: await readMeta(database.reader, 'format'),
      parents: await all('parents'),
      children: await all('children'),
    });
    return { database, state };
  }

  test('fresh data skips them, and two instances run each later one once, in order', async () => {
    const data = await temporaryData();
    const instances = [await open(data), await open(data)];
    const ran = vi.fn();
    const steps = [1, 2, 3].map((step) => async () => ran(step));
    for (const known of [steps.slice(0, 1), steps]) {
      await Promise.all(instances.map((database) => upgrade(database, tables(), known)));
    }
    expect(ran.mock.calls).toEqual([[2], [3]]);
    await expect(upgrade(instances[0], tables(), [])).rejects.toThrow(
      'format 4, from a newer release',
    );
  });

  test('one can retype a column, and rows that refer to the table stay', async () => {
    const { database, state } = await withRows();
    const retype = statements(
      ...(onPostgres
        ? ['alter table parents alter code type text']
        : [
            'create table rebuilt (id integer, code text, primary key (id))',
            'insert into rebuilt select * from parents',
            'drop table parents',
            'alter table rebuilt rename to parents',
          ]),
      "update sys_columns set definition = 'text' where name = 'parents.code'",
    );
    await upgrade(database, tables('text'), [retype]);
    expect(await state()).toEqual({
      format: '2',
      parents: [{ id: 1, code: '7' }],
      children: [{ id: 1, parentId: 1 }],
    });
    await expect(
      statements('insert into children values (2, 404)')(database.writer),
    ).rejects.toThrow(/foreign key/i);
  });

  test.each([
    ['fails', 'select * from nowhere', /nowhere/],
    ['breaks a reference', 'update children set "parentId" = 404', /children/],
  ])('one that %s changes nothing', async (_, statement, cause) => {
    const { database, state } = await withRows();
    const before = await state();
    const steps = [
      statements('alter table parents add extra text', 'update parents set code = 8'),
      statements(statement),
    ];
    await expect(upgrade(database, tables(), steps)).rejects.toThrow(cause);
    expect(await state()).toEqual(before);
  });
});
