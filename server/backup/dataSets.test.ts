import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { sortForm } from '../../core/dictionary';
import { catalog } from '../../resources/catalog';
import { verifyChain } from '../engine/audit/verify';
import { openDatabase } from '../createServer';
import { insertRows } from '../db/database';
import { MIGRATIONS } from '../db/migrations';
import { tend, watchOf } from '../features/alarms/tending';
import { backUp, restore } from '../maintenance';
import { readSettings } from '../settings';
import { tableOf } from '../store/storage';
import { temporaryData, temporaryFolder } from '../testing/temporaryData';
import { openAt } from './testing/answers';
import { keyOf, makeDataSet, recordedIn, storedCopyOf, tablesIn } from './testing/dataSet';

const SETS = path.join(import.meta.dirname, 'testing/sets');
const CURRENT = `format-${MIGRATIONS.length + 1}`;

/** A restore ends sign-ins, as its own test shows. They are put back, for the set's token. */
async function restored(folder: string, file = path.join(folder, 'backup.tar.gz'), data?) {
  data ??= await temporaryData();
  await restore(file, readSettings(data));
  const [tables, database] = [await tablesIn(folder), await openDatabase(readSettings(data))];
  for (const table of ['sys_sessions', 'sys_tokens', 'sys_mailed_secrets', 'sys_api_tokens'])
    await insertRows(database.writer, table, tables.find(({ name }) => name === table)?.rows ?? []);
  await database.close();
  return data;
}

/** Each restore adds an audit entry, which the Overview lists and which moves the feed's cursor. */
function withoutRestores(answers) {
  const kept = Object.entries(answers).filter(([url]) => !/\/audit(\/filters)?$/.test(url));
  const text = JSON.stringify(kept, (name, value) => (name === 'cursor' ? undefined : value));
  const copy = Object.fromEntries(JSON.parse(text));
  delete copy['/api/v1/overview'].body.changes;
  return copy;
}

// With SAVE_DATA_SET=1, this test's data becomes the stored set of the current format.
test("the demo's data moves from SQLite to this database and back, with identical answers", async () => {
  const folder = process.env.SAVE_DATA_SET ? path.join(SETS, CURRENT) : await temporaryFolder();
  await makeDataSet(folder);
  const { answers, ...moment } = await recordedIn(folder);
  const urls = Object.keys(answers);
  expect(urls.length).toBeGreaterThan(90);
  expect(urls.filter((url) => answers[url].status !== 200)).toEqual([]);

  const there = await restored(folder);
  const answersAt = async (data) =>
    withoutRestores(await (await openAt(data, moment)).answersTo(urls));
  expect(await answersAt(there)).toEqual(withoutRestores(answers));

  const again = path.join(await temporaryFolder(), 'again.tar.gz');
  await backUp(again, readSettings(there));
  const back = await restored(folder, again, {
    PITBOSS_DATA_DIR: await temporaryFolder(),
    PITBOSS_SECRET_KEY: there.PITBOSS_SECRET_KEY,
  });
  expect(await answersAt(back)).toEqual(withoutRestores(answers));
});

/** A later release may add first records, and so audit entries, and has more capabilities. */
const GROWING_TABLES = ['sys_audit_head', 'sys_counters'];
const GROWING_ANSWERS = /\/audit(\/filters)?$|\/users\/me$|^\/platform\//;

/** Since format 5, these are alarms. */
const OLD_ALERTS = '/api/v1/sign-in-alerts';

/** It may also give the fixed roles further pages. The stored ones are compared as rows. */
const withMorePages = (answer) =>
  JSON.parse(JSON.stringify(answer), (name, value) =>
    name === 'allowedPages' && value ? expect.arrayContaining(value) : value,
  );

/** It may also add steps to the first hour. */
function withMoreSteps(url: string, answer) {
  if (url !== '/api/v1/overview') return answer;
  return { ...answer, body: { ...answer.body, steps: expect.arrayContaining(answer.body.steps) } };
}

/** An upgrade to format 5 adds the first roles, which is then the latest of the Overview's changes. */
function withFirstRoles(set: string, answer) {
  const { changes } = answer.body;
  if (!changes || keyOf(path.join(SETS, set))) return answer;
  const latest = { resource: 'roles', action: 'create' };
  return { ...answer, body: { ...answer.body, changes: [latest, ...changes.slice(0, -1)] } };
}

/** Format 2 searches and sorts by another form. These are the columns where that shows in the set. */
const REBUILT_TWINS = {
  'format-1': {
    chat_history: ['dealerName', 'message', 'playerName'],
    currencies: ['fullName'],
    dealers: ['name', 'shortName'],
    help_texts: ['markdown'],
    translations: ['text'],
  },
};

function migrated(set: string, table: string, row) {
  const columns = (REBUILT_TWINS[set]?.[table] ?? []).filter((column) => row[column] !== null);
  const twins = columns.map((column) => [`${column}_folded`, sortForm(row[column])]);
  // Since format 4, a message's date is a number, and a log entry lies in a block with its details.
  const date = table === 'chat_history' && typeof row.date === 'string' && Date.parse(row.date);
  const details = table === 'transaction_logs' && { details: JSON.parse(row.details) };
  return { ...row, ...Object.fromEntries(twins), ...(date && { date }), ...details };
}

/** Since format 5, secrets are encrypted, and their search columns are empty. */
function inTheClear(key, table: string, row) {
  const fields = catalog.resources.find((each) => tableOf(each) === table)?.fields ?? [];
  const twins = fields.flatMap(({ name, secret }) => (secret ? `${name}_folded` : []));
  const columns = Object.entries(row).filter(([name]) => !twins.includes(name));
  return Object.fromEntries(columns.map(([name, value]) => [name, key?.decrypt(value) ?? value]));
}

/** The drivers give them in different classes. */
const withPlainBytes = (row) => (row.entries ? { ...row, entries: [...row.entries] } : row);

/** A restore empties the outbox, and progress is kept only while work runs. */
const EMPTY_TABLES = ['sys_outbox', 'sys_progress'];

/** Since format 2, a grant that was not delivered has a state of its own. Nothing stored differs. */
function withTrueStates(url: string, answer) {
  const names = {
    '/api/v1/wazdan-freespins': { refused: 'refused', unknown: 'unknown' },
    '/api/v1/tomhorn-freespins': { refused: 'Refused' },
  }[url];
  if (!names) return answer;
  const items = answer.body.items.map((row) => ({
    ...row,
    state: names[row.delivery] ?? row.state,
  }));
  return { ...answer, body: { ...answer.body, items } };
}

// Never remake a released set. When a migration changes a value on purpose, say so in `migrated`.
describe.each([...new Set([CURRENT, ...readdirSync(SETS)])])('the data set %s', (name) => {
  const folder = path.join(SETS, name);

  test.each([
    ['as it was stored', () => storedCopyOf(folder), false],
    ['from its backup', () => restored(folder), true],
  ])('opens whole %s', async (_, prepare, isRestored) => {
    const { answers, password, ...moment } = await recordedIn(folder);
    const [server, storedKey] = [await openAt(await prepare(), moment), keyOf(folder)];

    for (const { name: table, key, rows } of await tablesIn(folder)) {
      expect(rows.length > 0, table).toBe(!EMPTY_TABLES.includes(table));
      if (GROWING_TABLES.includes(table)) continue;
      const byKey = (all) =>
        Object.fromEntries(all.map((row) => [key.map((k) => row[k]), withPlainBytes(row)]));
      const found = await (table === 'transaction_logs' ? server.logs() : server.rows(table));
      expect(
        byKey(found.map((row) => inTheClear(server.context.secretKey, table, row))),
        table,
      ).toMatchObject(
        byKey(rows.map((row) => inTheClear(storedKey, table, migrated(name, table, row)))),
      );
    }
    const expected = isRestored ? withoutRestores(answers) : answers;
    for (const url of Object.keys(answers).filter((each) => !GROWING_ANSWERS.test(each))) {
      if (url === OLD_ALERTS) continue;
      expect(await server.answerTo(url), url).toMatchObject(
        withMoreSteps(url, withFirstRoles(name, withMorePages(withTrueStates(url, expected[url])))),
      );
    }
    await tend(server.context, watchOf('sign-in'));
    const alarms = (await server.answerTo('/api/v1/alarms?kind=sign-in')).body.items;
    expect(alarms).not.toEqual([]);
    for (const { username: user, failures, address } of answers[OLD_ALERTS]?.body.items ?? [])
      expect(alarms.map(({ fault }) => fault.params)).toContainEqual({ user, failures, address });

    const { body } = await server.answerTo('/api/v1/limits?currency=EUR&limit=1000');
    const high = body.items.filter(({ settings }) => settings.table.max >= 10_000);
    expect(high.length).toBeGreaterThan(0);
    const filtered = await server.answerTo(
      '/api/v1/limits?currency=EUR&limit=1000&tableMaxFrom=10000',
    );
    expect(filtered.body.items).toEqual(high);

    const { items: operators } = (await server.answerTo('/api/v1/operators')).body;
    // Where the stored answers know nothing of it, none is suspended.
    expect(operators.map(({ suspended }) => suspended)).toEqual(
      answers['/api/v1/operators'].body.items.map(({ suspended = false }) => suspended),
    );

    const post = (url, payload, headers?) =>
      server.app.inject({ method: 'POST', url: `/api/v1${url}`, payload, headers });
    const { token } = (await post('/token/get', { username: 'admin', password })).json();
    const added = { code: 'NEW', fullName: 'New', toEUR: 2 };
    const answer = await post('/currencies', added, { authorization: `Bearer ${token}` });
    // The set's last two currencies were numbered from 2^40, and the second was removed.
    expect(answer.json().id).toBeGreaterThan(2 ** 40 + 2);
    expect(
      await verifyChain(server.context.database.reader, server.context.secretKey),
    ).toHaveProperty('head');
  });
});
