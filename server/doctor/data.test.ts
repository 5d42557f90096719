import { execFileSync } from 'node:child_process';
import { cp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { storedCopyOf } from '../backup/testing/dataSet';
import { openDatabase } from '../createServer';
import { writeMeta } from '../db/database';
import { noteBackup } from '../db/lastBackup';
import { sha256 } from '../digest';
import { preparedData } from '../testing/preparedData';
import { backupOf, open, RELEASED, settingsOf } from '../testing/storedData';
import { onPostgres, temporaryData, temporaryFolder } from '../testing/temporaryData';
import { doctor } from './doctor';
import { linesOf } from './testing/examined';

/** Every file with its time and content, and the dump of a PostgreSQL database. */
async function stateOf({ PITBOSS_DATA_DIR: folder, DATABASE_URL: url }: Record<string, string>) {
  const names = await readdir(folder, { recursive: true }).catch(() => undefined);
  const files = (names ? ['', ...names] : []).map(async (name) => {
    const file = path.join(folder, name);
    const found = await stat(file);
    return [name, found.mtimeMs, found.isFile() && sha256(await readFile(file, 'latin1'))];
  });
  const dump = url ? String(execFileSync('pg_dump', [url], { maxBuffer: 1e8 })) : '';
  // A dump has a random word in a backslash command.
  return [await Promise.all(files), sha256(dump.replace(/^\\(un)?restrict .*/gm, ''))];
}

async function unchanged(data, more = {}) {
  const before = await stateOf(data);
  const lines = await linesOf({ ...data, ...more });
  expect(await stateOf(data)).toEqual(before);
  return lines;
}

async function change(data, write) {
  const database = await openDatabase(settingsOf(data));
  await write(database.writer).finally(() => database.close());
}

const data = await preparedData();
await (await open(data)).app.close();

test('before the first start nothing is a fault, and no folder, key or table is made', async () => {
  const empty = await temporaryData();
  const missing = { ...empty, PITBOSS_DATA_DIR: path.join(empty.PITBOSS_DATA_DIR, 'a/b') };
  expect((await unchanged(empty)).database).toMatch(/^warning: There is no Pitboss data/);
  const lines = await unchanged(missing);
  expect(lines.storage).toMatch(/^fine/);
  expect(lines.key).toMatch(onPostgres ? /^fine: The next start/ : /^warning: .*secret\.key/);
});

test('it tells the age of the last backup', async () => {
  expect(await unchanged(data)).toMatchObject({
    database: expect.stringMatching(/^fine/),
    migrations: expect.stringMatching(/^fine/),
    backup: expect.stringMatching(/^warning: No backup/),
  });
  await backupOf(data);
  expect((await linesOf(data)).backup).toMatch(/^fine: The last one is 0 h old/);
  for (const [hours, line] of [
    [27, /^warning: .* 27 h old/],
    [8 * 24, /^fault: .* 8 days old/],
  ] as const) {
    await change(data, (db) => noteBackup(db, new Date(Date.now() - hours * 3.6e6).toISOString()));
    expect((await linesOf(data)).backup).toMatch(line);
  }
});

test('every bad setting is named, hides only its own check, and is not repeated', async () => {
  const { report, hasFault } = await doctor({
    ...data,
    SMTP_URL: 'mail://user:hunter2@127.0.0.1',
    PITBOSS_S3_URL: 'hunter2',
    PITBOSS_S3_KEY_ID: 'id',
    PITBOSS_SECRET_KEY: 'ab'.repeat(32),
    PITBOSS_GAME_ULR: 'hunter2',
  });
  expect(hasFault).toBe(true);
  expect(report.match(/^\w+ +settings +\w+/gm).map((line) => line.replace(/ +/g, ' '))).toEqual([
    'fault settings PITBOSS_S3_URL',
    'fault settings SMTP_URL',
    'warning settings PITBOSS_GAME_ULR',
  ]);
  expect(report).toMatch(/^warning +mail +Not checked\. Mend SMTP_URL first/m);
  expect(report).toMatch(/^fault +key .*pitboss key rotate/m);
  expect(report).toMatch(/^fine +migrations/m);
  expect(report).not.toMatch(/hunter2|abab/);
  const { database } = await linesOf({ ...data, DATABASE_URL: 'mysql://x' });
  expect(database).toBe('warning: Not checked. Mend DATABASE_URL first.');
});

test('it foresees what a start would add or refuse', async () => {
  await change(data, (db) => sql`delete from sys_columns where name = 'roles.name'`.execute(db));
  expect((await unchanged(data)).migrations).toMatch(/^warning: .*: 1, such as roles\.name/);
  await change(data, (db) =>
    sql`insert into sys_columns values ('roles.name', 'real')`.execute(db),
  );
  expect((await linesOf(data)).migrations).toMatch(/^fault: roles\.name is stored as real/);
  await change(data, (db) => writeMeta(db, 'format', '99'));
  expect((await unchanged(data)).migrations).toMatch(/^fault: .*format 99, from a newer release/);
});

describe.skipIf(onPostgres)('on SQLite', () => {
  test("the first release's data stays as it is, and a lost upload is found", async () => {
    const released = await storedCopyOf(RELEASED);
    const lines = await unchanged(released);
    expect(lines.migrations).toMatch(/^warning: The data is in format 1,/);
    expect(lines.storage).toMatch(/^fine: .*The newest uploads are there/);
    await rm(path.join(released.PITBOSS_DATA_DIR, 'files'), { recursive: true });
    expect((await linesOf(released)).storage).toMatch(/^fault: The records name an upload/);
  });

  test.each([[''], ['pitboss.sqlite-shm']])(
    'a killed server’s log is read without %j',
    async (lost) => {
      const [live, PITBOSS_DATA_DIR] = [await temporaryData(), await temporaryFolder()];
      const database = await openDatabase(settingsOf(live));
      await sql`create table sys_meta (name text primary key, value text)`.execute(database.writer);
      await writeMeta(database.writer, 'format', '99');
      const filter = (file: string) => path.basename(file) !== lost;
      await cp(live.PITBOSS_DATA_DIR, PITBOSS_DATA_DIR, { recursive: true, filter });
      await database.close();
      expect((await unchanged({ PITBOSS_DATA_DIR })).migrations).toMatch(/format 99/);
    },
  );

  test('a missing or damaged file is a fault of the database alone', async () => {
    const fileOf = (name: string) => path.join(data.PITBOSS_DATA_DIR, name);
    await rm(fileOf('pitboss-activity.sqlite'));
    expect((await unchanged(data)).database).toMatch(/^fault: .*holds chat and logs, is missing/);
    await writeFile(fileOf('pitboss.sqlite'), 'no database '.repeat(100));
    const lines = await unchanged(data);
    expect(lines.database).toMatch(/^fault: .*is damaged/);
    expect(lines.backup).toMatch(/^warning: Not checked/);
    expect(lines.storage).toMatch(/^fine/);
    const { database } = await linesOf({ PITBOSS_DATA_DIR: fileOf('pitboss.sqlite') });
    expect(database).toMatch(/^fault: .*not a folder/);
  });
});
