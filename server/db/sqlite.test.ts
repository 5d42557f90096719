import { statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { cleanUp } from '../testing/cleanUp';
import { ok } from '../testing/client';
import { startServer } from '../testing/startServer';
import { temporaryFolder } from '../testing/temporaryData';
import { openSqlite } from './sqlite';
import { WAL_BYTES } from './sqliteLog';

async function open() {
  const file = path.join(await temporaryFolder(), "it's.sqlite");
  const database = await openSqlite(file);
  cleanUp(() => database.close());
  return { file, ...database };
}

test.each([
  ['writer', '.sqlite-wal'],
  ['activity', '-activity.sqlite-wal'],
])(
  "the %s's log shrinks back after a large change, with no further write",
  async (name, ending) => {
    const database = await open();
    const log = database.file.replace('.sqlite', ending);
    await sql`create table large as select zeroblob(20000000) as bytes`.execute(database[name]);
    expect(statSync(log).size).toBeGreaterThan(20_000_000);
    await expect.poll(() => statSync(log).size, { timeout: 20_000 }).toBe(WAL_BYTES);
    const { rows } = await sql`select length(bytes) as size from large`.execute(database.reader);
    expect(rows).toEqual([{ size: 20_000_000 }]);
  },
  30_000,
);

test('a reader cannot write', async () => {
  const { reader } = await open();
  await expect(sql`create table own (id)`.execute(reader)).rejects.toThrow('readonly');
});

test('what is queued behind a statement that ends the transaction is not written', async () => {
  const { writer, reader } = await open();
  await sql`create table once (id unique on conflict rollback)`.execute(writer);
  const changing = writer.transaction().execute(async (db) => {
    const results = await Promise.allSettled(
      [1, 1, 2].map((id) => sql`insert into once values (${id})`.execute(db)),
    );
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected']);
  });
  await expect(changing).rejects.toThrow('rolled back');
  await sql`insert into once values (3)`.execute(writer);
  expect((await sql`select id from once`.execute(reader)).rows).toEqual([{ id: 3 }]);
});

test('the start names a missing activity file, and goes on with an empty one', async () => {
  const server = await startServer({ env: { DATABASE_URL: undefined } });
  const file = path.join(server.data.PITBOSS_DATA_DIR, 'pitboss-activity.sqlite');
  await server.app.close();
  await rm(file);
  await expect(server.restart()).rejects.toThrow(
    'pitboss-activity.sqlite, which holds chat and logs, is missing',
  );
  await writeFile(file, '');
  await server.restart();
  expect((await ok(server.admin.get('/chat-history'))).items).toEqual([]);
});
