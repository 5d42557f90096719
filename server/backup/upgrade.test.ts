import path from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { catalog } from '../../resources/catalog';
import { SERVER } from '../context';
import { createServer } from '../createServer';
import { readMeta } from '../db/database';
import { connectSqlite } from '../db/sqliteDriver.js';
import { verifyChain } from '../engine/audit/verify';
import { outbox } from '../engine/outbox/outbox';
import { effectOf } from '../features/grants/delivery';
import { ledger } from '../features/grants/ledger';
import { verifyAudit } from '../maintenance';
import { readSettings } from '../settings';
import { cleanUp } from '../testing/cleanUp';
import { openAt } from './testing/answers';
import { storedCopyOf } from './testing/dataSet';

async function storedSet(name: string) {
  const data = await storedCopyOf(path.join(import.meta.dirname, 'testing/sets', name));
  return { data, sqlite: connectSqlite(path.join(data.PITBOSS_DATA_DIR, 'pitboss.sqlite')) };
}

async function upgraded(data) {
  const { app, context } = await createServer({
    settings: readSettings({ ...data, PITBOSS_LOG_LEVEL: 'silent' }),
    catalog,
    withoutJobs: true,
  });
  cleanUp(() => app.close());
  return context;
}

test('a head hash of audit format 1 verifies before the upgrade, and under entries of format 2', async () => {
  const { data, sqlite } = await storedSet('format-1');
  const kept = sqlite.prepare<[], string>('select hash from sys_audit_head').pluck().get();
  sqlite.close();
  expect(await verifyAudit(kept, readSettings(data))).toContain(`Head: ${kept}`);

  const context = await upgraded(data);
  await context.submit(SERVER, 'operators.create', {
    body: { input: { name: 'Later' }, encoding: 'json' },
    blobs: [],
  });
  expect(await verifyAudit(kept, readSettings(data))).not.toContain(kept);

  // An old entry cannot be given an origin, and a sealed secret cannot be swapped.
  const { writer } = context.database;
  const { encrypt, decrypt } = context.secretKey;
  const sealed = writer
    .selectFrom('sys_audit_items')
    .select('after')
    .where('seals', 'is not', null);
  const { after } = await sealed.executeTakeFirstOrThrow();
  await writer
    .updateTable('sys_audit_items')
    .set({ after: encrypt(decrypt(after).replace('"secret":"', '"secret":"x')) })
    .where('after', '=', after)
    .execute();
  expect(await verifyChain(writer, context.secretKey)).toEqual({
    fault: expect.stringContaining('its records'),
  });
  await writer.updateTable('sys_audit_entries').set({ via: 'token' }).where('id', '=', 1).execute();
  expect(await verifyChain(writer, context.secretKey)).toEqual({ fault: 'Entry 1 was altered.' });
});

test("format 2's queued grants move into the outbox, with their pause", async () => {
  const { data, sqlite } = await storedSet('format-2');
  const grants = sqlite
    .prepare(`select * from grants where kind = 'wazdan' order by id limit 3`)
    .all();
  const states = [
    ['pending', 5],
    ['sending', 6],
    ['pending', null],
  ];
  const update = sqlite.prepare('update grants set status = ?, dueAt = ? where id = ?');
  grants.forEach(({ id }, index) => update.run(...states[index], id));
  sqlite.exec(`insert into sys_meta values ('grants pause wazdan 1', '7')`);
  sqlite.close();

  const db = (await upgraded(data)).database.reader;
  const queued = await outbox(db)
    .selectFrom('sys_outbox')
    .selectAll()
    .orderBy('position')
    .execute();
  expect(queued).toMatchObject(
    grants.slice(0, 2).map((grant, index) => {
      const { id, kind, lane, payload, expiresAt } = effectOf(grant);
      return {
        id,
        kind,
        lane,
        expiresAt,
        payload: JSON.stringify(payload),
        state: states[index][0],
        dueAt: states[index][1],
      };
    }),
  );
  const statuses = ledger(db)
    .selectFrom('grants')
    .select('status')
    .where(
      'id',
      'in',
      grants.map(({ id }) => id),
    );
  expect(await statuses.distinct().execute()).toEqual([{ status: 'pending' }]);
  expect(await readMeta(db, 'pause grants wazdan 1')).toBe('7');
});

test('an upgrade that was cut off after chat and logs were moved is done again, and doubles nothing', async () => {
  const [first, second] = [await storedSet('format-3'), await storedSet('format-3')];
  const count = (table) => first.sqlite.prepare(`select count(*) from ${table}`).pluck().get();
  const [messages, logs] = [count('chat_history'), count('transaction_logs')];
  const lastId = first.sqlite
    .prepare(`select lastId from sys_counters where resource = 'chat-history'`)
    .pluck()
    .get();
  for (const { sqlite } of [first, second]) sqlite.close();
  const { database } = await upgraded(first.data);
  const moved = path.join(second.data.PITBOSS_DATA_DIR, 'pitboss-activity.sqlite');
  await sql`vacuum into ${moved}`.execute(database.activity);

  const again = await openAt(second.data, { time: Date.now(), token: '' });
  expect(await again.rows('chat_history')).toHaveLength(Number(messages));
  expect(await again.logs()).toHaveLength(Number(logs));
  expect(await again.rows('sys_activity_counters')).toContainEqual({
    name: 'chat_history',
    lastId,
  });
  for (const table of ['chat_tallies', 'chat_history__counts']) {
    const { rows } = await sql`select * from ${sql.id(table)}`.execute(database.reader);
    expect(new Set(await again.rows(table))).toEqual(new Set(rows));
  }
});
