import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { TOTP } from 'otpauth';
import { expect } from 'vitest';
import { Role } from '../../../core/access';
import { startDemo } from '../../../simulator/testing/startDemo';
import { insertRows, untyped } from '../../db/database';
import { connectSqlite } from '../../db/sqliteDriver.js';
import { flagNewMessages } from '../../features/chat-flags/following';
import { addAll, currency } from '../../features/currencies/testing/currencies';
import { backUp } from '../../maintenance';
import { secretKeyOf } from '../../secretKey';
import { ok } from '../../testing/client';
import { PASSWORD } from '../../testing/startServer';
import { temporaryFolder } from '../../testing/temporaryData';
import { aSignInAlarm, look } from '../../testing/watch';
import { svg } from '../../uploads/testing/sampleFiles';
import { openAt, readableUrls } from './answers';

// A data set is a folder with the same data twice, as stored and as a backup, and the API's answers.

const FILES = ['pitboss.sqlite', 'pitboss-activity.sqlite'];

/** Up to format 3 there is only the first. */
const filesIn = (folder) => FILES.filter((name) => existsSync(path.join(folder, `${name}.gz`)));

const KEY_FILE = 'secret.key';

/** From format 5 on, a set has the key that its first start made. */
export function keyOf(folder: string) {
  const file = path.join(folder, KEY_FILE);
  return existsSync(file) ? secretKeyOf(readFileSync(file, 'utf8').trim()) : undefined;
}

/** Fills the tables that the demo leaves empty, and adds values that are easily mangled. */
async function addRarities(server) {
  const { admin, anonymous } = server;
  const counter = server.context.database.writer.updateTable('sys_counters');
  await counter
    .set({ lastId: 2 ** 40 })
    .where('resource', '=', 'currencies')
    .execute();
  await addAll(server, currency('TINY', 1e-8, { fullName: 'Ёж "🦔" \\ \u2028 \'x\'' }));
  await ok(admin.post('/currencies', currency('GONE', 0.1 + 0.2), { 'idempotency-key': 'once' }));
  const [entry] = (await ok(admin.get('/audit?limit=1'))).items;
  await ok(admin.post(`/audit/${entry.id}/undo`));
  await flagNewMessages(server.context);
  await ok(admin.post('/chat-history/block-user', { playerId: '000417', partnerId: 1 }));
  const [waiting] = (await ok(admin.get('/chat-queue'))).items;
  await ok(admin.post(`/chat-queue/${waiting.id}/take`));

  const why = { 'x-reason': 'Asked for by Nora Lind' };
  await ok(admin.post('/players/1/100377/hold', {}, why));
  await ok(admin.post('/players/1/100640/erase', {}, why));

  // Large enough for its audit items to share their settings.
  const [limit] = (await ok(admin.get('/limits?limit=1&limitType=0&currency=EUR'))).items;
  const [fromTables, fromCurrencies] = [[limit.tableId], ['EUR']];
  await ok(
    admin.post('/limits/copy', {
      fromOperator: limit.partnerId,
      fromTables,
      fromCurrencies,
      toOperators: [limit.partnerId],
      toTables: fromTables,
      toCurrencies: ['EUR', 'TINY'],
      toLimitTypes: Array.from({ length: 55 }, (_, index) => 10 + index),
    }),
  );
  await ok(admin.post('/limits/delete-all', { currency: 'TINY', limitType: 10 }));

  await ok(
    admin.post('/approval-rules', {
      page: '/limits',
      verbs: ['edit'],
      fromRows: 500,
      fromEUR: 1e6,
    }),
  );
  await ok(admin.put(`/limits/${limit.id}`, { limitName: 'Counted' }));

  const unsavedPhoto = { file: new File([svg()], 'photo.svg') };
  await ok(admin.multipart('/dealers/upload-photo', unsavedPhoto));

  await ok(admin.post('/api-tokens', { name: 'Script', rights: ['*:view'] }));
  const careful = await server.as(Role.User, { email: 'careful@example.com' });
  const { secret } = await ok(careful.post('/profile/totp/start', { password: PASSWORD }));
  await ok(careful.post('/profile/totp/confirm', { totp: new TOTP({ secret }).generate() }));
  const { username, email } = careful.user;
  await ok(anonymous.post('/users/reset-password', { username, email }));
  await aSignInAlarm(server, username);
  await look(server);
  const mark = { resource: 'proxies', source: 'a-key-of-the-source', id: 1, entryId: entry.id };
  await insertRows(server.context.database.writer, 'pulled_records', [mark]);
}

/** Makes a data set from the demo, on SQLite. */
export async function makeDataSet(folder: string) {
  const demo = await startDemo({ DATABASE_URL: undefined, PITBOSS_SECRET_KEY: undefined });
  const { server } = demo;
  await demo.makeSampleGrants();
  await addRarities(server);
  await demo.makeSampleRequests();
  // A restore changes those.
  const unsent = async () =>
    (await server.rows('grants')).filter(({ status }) => status === 'pending');
  await expect.poll(unsent).toEqual([]);
  await expect.poll(() => server.rows('sys_outbox')).toEqual([]);
  await demo.stopSimulator();
  // A few logs show as much as all, and keep the set small.
  const { activity, keys } = server.context.database;
  const spare = (await server.rows('log_blocks')).slice(3).map(({ id }) => Number(id));
  await untyped(activity)
    .deleteFrom('log_blocks')
    .where('id', 'in', [0, ...spare])
    .execute();
  await keys.remove(activity, 'log_blocks__search', [0, ...spare]);
  await server.app.close();

  const { settings } = server.context;
  await mkdir(folder, { recursive: true });
  await backUp(path.join(folder, 'backup.tar.gz'), settings);
  const pack = (name, bytes) => writeFile(path.join(folder, name), gzipSync(bytes, { level: 9 }));
  for (const name of FILES) {
    const compact = path.join(await temporaryFolder(), name);
    const sqlite = connectSqlite(path.join(settings.dataDir, name));
    sqlite.prepare('vacuum into ?').run(compact);
    sqlite.close();
    await pack(`${name}.gz`, await readFile(compact));
  }
  await cp(path.join(settings.dataDir, 'files'), path.join(folder, 'files'), { recursive: true });
  await cp(path.join(settings.dataDir, KEY_FILE), path.join(folder, KEY_FILE));

  const moment = { time: Date.now(), token: server.admin.token };
  const stored = await openAt({ PITBOSS_DATA_DIR: settings.dataDir }, moment);
  const answers = await stored.answersTo(await readableUrls(stored));
  await pack('answers.json.gz', JSON.stringify({ ...moment, password: PASSWORD, answers }));
}

const unpack = async (folder, name) => gunzipSync(await readFile(path.join(folder, name)));

export const recordedIn = async (folder: string) =>
  JSON.parse(String(await unpack(folder, 'answers.json.gz')));

/** The settings of a new data folder that holds the set as it was stored. */
export async function storedCopyOf(folder: string) {
  const copy = await temporaryFolder();
  for (const name of filesIn(folder))
    await writeFile(path.join(copy, name), await unpack(folder, `${name}.gz`));
  await cp(path.join(folder, 'files'), path.join(copy, 'files'), { recursive: true });
  if (keyOf(folder)) await cp(path.join(folder, KEY_FILE), path.join(copy, KEY_FILE));
  return { PITBOSS_DATA_DIR: copy };
}

/** Each table's key and rows, read without any of the server's code. */
export async function tablesIn(folder: string) {
  const files = filesIn(folder).map((name) => unpack(folder, `${name}.gz`));
  return (await Promise.all(files)).flatMap(tablesOfFile);
}

function tablesOfFile(bytes: Buffer) {
  const sqlite = connectSqlite(bytes);
  const column = (query) => sqlite.prepare<[], string>(query).pluck().all();
  const names = column(`select distinct substr(name, 1, instr(name, '.') - 1) from sys_columns`);
  const tables = names.map((name) => ({
    name,
    key: column(`select name from pragma_table_info('${name}') where pk`),
    rows: sqlite.prepare(`select * from "${name}"`).all(),
  }));
  sqlite.close();
  return tables;
}
