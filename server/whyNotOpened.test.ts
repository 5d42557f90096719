import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from './createServer';
import { readSettings } from './settings';
import { temporaryFolder } from './testing/temporaryData';
import { whyNotOpened } from './whyNotOpened';

test('a file in the place of the data folder, or of the database, is named as such', async () => {
  const folder = await temporaryFolder();
  const file = path.join(folder, 'pitboss.sqlite');
  await writeFile(file, 'Some text');
  const open = (PITBOSS_DATA_DIR) => openDatabase(readSettings({ PITBOSS_DATA_DIR }));
  await expect(open(file)).rejects.toThrow('not a folder. Check PITBOSS_DATA_DIR');
  await expect(open(folder)).rejects.toThrow('pitboss.sqlite is damaged');
});

test.each([
  [new Error('Could not locate the bindings file. Tried:\n → build'), /npm rebuild better-sqlite3/],
  // What a host with two addresses gives. It has no message.
  [Object.assign(new AggregateError([]), { code: 'ECONNREFUSED' }), /Is PostgreSQL running\?$/],
  [new Error('password authentication failed\nmore'), /^password authentication failed$/],
  [{ code: 'SQLITE_FULL' }, /^SQLITE_FULL$/],
])('a failure to open is one line (%#)', (error, line) => {
  expect(whyNotOpened(error)).toMatch(line);
});
