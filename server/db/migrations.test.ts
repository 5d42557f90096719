import path from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { readSettings } from '../settings';
import { cleanUp } from '../testing/cleanUp';
import { onPostgres, temporaryData } from '../testing/temporaryData';
import { readMeta } from './database';
import { upgrade } from './migrations';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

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

  test('an index gives way to a wider one that begins like it', async () => {
    const { database } = await withRows();
    const [parents, children] = tables();
    async function indexesAfter(...indexes) {
      await upgrade(database, [{ ...parents, indexes }, children], []);
      const { rows } = await sql.raw(database.indexNames).execute(database.reader);
      return rows.map(({ name }) => name).filter((name) => /^parents_.*_index$/.test(name));
    }
    expect(await indexesAfter(['code'])).toEqual(['parents_code_index']);
    expect(await indexesAfter(['code'], ['code', 'id'])).toEqual(['parents_code_id_index']);
  });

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
