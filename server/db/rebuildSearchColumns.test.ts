import path from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { catalog } from '../../resources/catalog';
import { restoreBackup } from '../backup/restoreBackup';
import { recordedIn, storedCopyOf } from '../backup/testing/dataSet';
import { openDatabase } from '../createServer';
import { backUp, restore } from '../maintenance';
import { readSettings } from '../settings';
import { ok, refusedAt } from '../testing/client';
import { startServer } from '../testing/startServer';
import { onPostgres, temporaryData, temporaryFolder } from '../testing/temporaryData';
import { writeMeta } from './database';
import { MIGRATIONS } from './migrations';
import { connectSqlite } from './sqliteDriver.js';

const SET = path.join(import.meta.dirname, '../backup/testing/sets/format-1');
const [PASTED_USD, PASTED_NAME] = ['USD\u200b', 'Rou\u00adlette'];
const MESSAGES = 2100;

/** The format-1 set, with further rows as that format stores them. */
async function withLookAlikes() {
  const data = await storedCopyOf(SET);
  const sqlite = connectSqlite(path.join(data.PITBOSS_DATA_DIR, 'pitboss.sqlite'));
  function copy(table: string, where: string, values, texts = {}) {
    const row = {
      ...sqlite.prepare<[], object>(`select * from ${table} where ${where}`).get(),
      ...values,
    };
    for (const [name, text] of Object.entries<string>(texts))
      Object.assign(row, { [name]: text, [`${name}_folded`]: text.toLowerCase() });
    const names = Object.keys(row);
    const insert = `insert into ${table} ("${names.join('","')}") values (@${names.join(',@')})`;
    sqlite.prepare(insert).run(row);
  }
  sqlite.transaction(() => {
    copy('currencies', "code = 'USD'", { id: 900 }, { code: PASTED_USD });
    copy('currencies', "code = 'USD'", { id: 901 }, { code: 'X\u200bAU' });
    copy('limits', "currency = 'USD'", { id: 90_000, currency: PASTED_USD, templateId: null });
    copy('users', 'id = 1', { id: 900 }, { username: 'ádmin' });
    copy('game_types', 'id = 1', { id: 900 }, { name: PASTED_NAME });
    copy('sys_credentials', '"userId" = 1', { userId: 900 });
    const date = new Date().toISOString();
    for (let id = 90_000; id < 90_000 + MESSAGES; id++) {
      const texts = { dealerName: 'Zoë', message: 'Ёлка ガ' };
      copy('chat_history', "type = 'user'", { id, date, messageId: `${id}` }, texts);
    }
  })();
  sqlite.close();
  return data;
}

async function backedUp() {
  const file = path.join(await temporaryFolder(), 'backup.tar.gz');
  await backUp(file, readSettings(await withLookAlikes()));
  return file;
}

/**
 * PostgreSQL gets the rows with no other migration than the one that retypes chat, without which no
 * restore ends. Then it gets format 1's number and indexes.
 */
async function asStored() {
  if (!onPostgres) return withLookAlikes();
  const [data, skipped] = [await temporaryData(), async () => {}];
  await restoreBackup(await backedUp(), readSettings(data), catalog, [
    skipped,
    skipped,
    MIGRATIONS[2],
  ]);
  const database = await openDatabase(readSettings(data));
  await writeMeta(database.writer, 'format', '1');
  await sql`create unique index users_username_folded_unique on users (username_folded);
    create unique index currencies_code_folded_unique on currencies (code_folded)`.execute(
    database.writer,
  );
  await database.close();
  return data;
}

async function restored() {
  const data = await temporaryData();
  await restore(await backedUp(), readSettings(data));
  return data;
}

test.each([
  ['as it was stored', asStored],
  ['from its backup', restored],
])('format 1 with values that count as one opens %s, and staff can mend it', async (_, prepare) => {
  const { password } = await recordedIn(SET);
  const server = await startServer({ env: await prepare() });
  const { admin } = server;

  for (const query of [{ dealerName: 'zoe' }, { message: 'елка が' }]) {
    const { pagination } = await ok(admin.get('/chat-history', query));
    expect(pagination.totalCount).toBe(MESSAGES);
  }

  for (const username of ['admin', 'ádmin']) {
    const client = await server.signIn(username.toUpperCase(), password);
    expect(await ok(client.get('/users/me'))).toMatchObject({ username });
  }

  for (const [id, name] of Object.entries({ 1: 'Roulette', 900: PASTED_NAME })) {
    const sent = { name, family: 'poker' };
    expect(await ok(admin.put(`/game-types/${id}`, sent))).toMatchObject(sent);
  }
  const clash = await admin.put('/game-types/900', { name: 'Roulette' });
  expect(clash).toMatchObject(refusedAt('name', 'already has', 409));
  await ok(admin.put('/game-types/900', { name: 'Another' }));

  for (const code of ['USD', PASTED_USD]) {
    const sent = { code, fullName: `Is ${code}` };
    expect(await ok(admin.put(`/currencies/${code}`, sent))).toMatchObject(sent);
  }
  const { items } = await ok(admin.get('/limits', { currency: PASTED_USD }));
  expect(items).toMatchObject([{ id: 90_000 }]);
  const renamed = { currency: PASTED_USD, limitName: 'Renamed' };
  expect(await ok(admin.put('/limits/90000', renamed))).toMatchObject(renamed);
  await ok(admin.delete('/limits/90000'));
  expect(await ok(admin.delete(`/currencies/${PASTED_USD}`))).toMatchObject({ id: 900 });
  expect(await ok(admin.get('/currencies/USD'))).toMatchObject({ fullName: 'Is USD' });

  expect(await ok(admin.put('/currencies/XAU', { code: 'XAU', toEUR: 3 }))).toMatchObject({
    id: 901,
  });
  const again = await admin.post('/currencies', { code: 'XAU', fullName: 'Gold', toEUR: 3 });
  expect(again).toMatchObject(refusedAt('code', 'already has', 409));
});
