import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { catalog } from '../resources/catalog';
import { createServer, openDatabase } from './createServer';
import { SqliteWriter } from './db/sqliteThreads';
import { readSettings } from './settings';
import { onPostgres, temporaryData, temporaryFolder } from './testing/temporaryData';
import { whyNotOpened } from './whyNotOpened';

test('a file in the place of the data folder, or of the database, is named as such', async () => {
  const folder = await temporaryFolder();
  const file = path.join(folder, 'pitboss.sqlite');
  await writeFile(file, 'Some text');
  const open = (PITBOSS_DATA_DIR) => openDatabase(readSettings({ PITBOSS_DATA_DIR }));
  await expect(open(file)).rejects.toThrow('not a folder. Check PITBOSS_DATA_DIR');
  await expect(open(folder)).rejects.toThrow('pitboss.sqlite is damaged');
  // A cause that has no advice of ours needs SQLite's own words.
  const first = new SqliteWriter({ file, setUp: 'pragma journal_mode = wal' }).executeQuery({
    sql: 'select 1',
    parameters: [],
  });
  await expect(first).rejects.toThrow('file is not a database');
});

test.runIf(onPostgres)('a database that cannot hold every script is refused', async () => {
  const settings = readSettings(
    await temporaryData("encoding LATIN1 locale 'C' template template0"),
  );
  await expect(openDatabase(settings)).rejects.toThrow('its encoding is LATIN1');
});

test.runIf(onPostgres)("someone else's database is named as such", async () => {
  const data = await temporaryData();
  // A built-in role, which owns nothing.
  const DATABASE_URL = `${data.DATABASE_URL}?options=-c role=pg_monitor`;
  const settings = readSettings({ ...data, DATABASE_URL });
  await expect(createServer({ settings, catalog })).rejects.toThrow('must own the database');
});

test.each([
  // What a host with two addresses gives. It has no message.
  [Object.assign(new AggregateError([]), { code: 'ECONNREFUSED' }), /Is PostgreSQL running\?$/],
  [new Error('password authentication failed\nmore'), /^password authentication failed$/],
  [new Error('unable to verify the first certificate'), /certificate\. .* sslrootcert=/],
  [{ code: 'SQLITE_FULL' }, /^SQLITE_FULL$/],
])('a failure to open is one line (%#)', (error, line) => {
  expect(whyNotOpened(error)).toMatch(line);
});
