// What goes on beside one person's long work. How quickly is the benchmark's business.
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Role } from '../../core/access';
import { CANCELED } from '../../core/wire';
import { READS_FOR_ONE } from '../db/readers';
import { roulette } from '../features/limits/testing/floor';
import { ok } from '../testing/client';
import { startLive } from '../testing/startLive';
import { startServer } from '../testing/startServer';
import { onPostgres } from '../testing/temporaryData';
import { bulkChangeBegan } from './audit/chain';

const { server, admin, platform } = await startLive();
const { context } = server;
const colleague = await server.as(Role.Admin);
await ok(admin.post('/limits', { partnerId: 1, tableId: 1, currency: 'EUR', settings: roulette }));

const COPY = {
  fromOperator: 1,
  fromTables: [1],
  fromCurrencies: ['EUR'],
  toOperators: [2],
  toTables: [1, 2],
  toCurrencies: ['EUR'],
  toLimitTypes: Array.from({ length: 20 }, (_, type) => type),
};

/** Starts a Copy that stops once it has written its limits, until `finish` is called. */
async function startCopy(id: string) {
  let [release, isHeld] = [() => {}, false];
  const held = new Promise<void>((resolve) => (release = resolve));
  const hooks = context.hooksOf(context.catalog.get('limits'));
  hooks.applied = () => ((isHeld = true), held);
  onTestFinished(() => {
    delete hooks.applied;
  });
  onTestFinished(() => release());
  const answer = admin.post('/limits/copy', COPY, {
    'x-progress-id': id,
    'idempotency-key': 'copy',
  });
  await expect.poll(() => isHeld && bulkChangeBegan(context.database)).toBeTruthy();
  return { finish: () => (release(), answer) };
}

const copied = async () => (await ok(admin.get('/limits?partnerId=2'))).pagination.totalCount;

test('long work says how far it is, and a cancel before its commit leaves nothing', async () => {
  // On PostgreSQL, the question may reach another instance.
  const other = onPostgres ? await startServer({ env: server.data }) : undefined;
  const entries = (await server.rows('sys_audit_entries')).length;
  const { finish } = await startCopy('first');
  await expect
    .poll(() => ok(admin.get('/progress/first')))
    .toEqual({ stage: 'saving', done: 40, total: 40 });
  expect(await ok(colleague.get('/progress/first'))).toMatchObject({ stage: null });

  await ok((other?.admin ?? admin).post('/progress/first/cancel'));
  expect(await finish()).toMatchObject({ status: 409, body: { code: CANCELED } });
  expect(await copied()).toBe(0);
  expect(
    (await server.rows('sys_audit_entries'))
      .slice(entries)
      .filter(({ action }) => action === 'copy'),
  ).toEqual([]);
  await expect.poll(() => ok(admin.get('/progress/first'))).toMatchObject({ stage: null });
}, 30_000);

test("chat, logs, reads and commands go on during a bulk change, and another's cancel does nothing", async () => {
  const { finish } = await startCopy('second');
  await ok(colleague.post('/progress/second/cancel'));
  const at = new Date().toISOString();
  await ok(
    platform('/chat-messages', {
      messages: [{ id: '1', at, tableId: 1, type: 'system', message: 'Spin' }],
    }),
  );
  await ok(
    platform('/logs', {
      logs: [{ id: '1', at, operatorId: 1, uid: 'u', roundId: 'r', message: 'Bet' }],
    }),
  );
  await ok(colleague.post('/admin-chat', { tableIds: [1], type: 2, message: 'Welcome' }));
  expect(await ok(colleague.put('/tables/1/closeHand'))).toMatchObject({ closed: true });
  expect(await ok(colleague.put('/tables/1/openHand'))).toMatchObject({ closed: false });

  const { messages } = await ok(colleague.get('/admin-chat-by-id?tableId=1'));
  expect(messages.map(({ message }) => message)).toEqual(['Spin', 'Welcome']);
  expect(await ok(colleague.get('/logger?operator=1&uid=u&roundId=r'))).toHaveLength(1);
  expect(await copied()).toBe(0);

  // Tokens that expire now cannot be renewed until it is over.
  vi.setSystemTime(Date.now() + 16 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  await ok(colleague.get('/users/me'));
  expect(await finish()).toMatchObject({ status: 200, body: { created: 40 } });
  expect((await colleague.get('/users/me')).status).toBe(401);
  vi.useRealTimers();

  const actions = async () =>
    (await server.rows('sys_audit_entries')).slice(-4).map(({ action }) => action);
  await expect.poll(actions).toEqual(['copy', 'chat-message', 'close', 'open']);
  expect(await server.rows('chat_history')).toHaveLength(2);
});

test("one person's slow reads hold up neither the server nor another's reads", async () => {
  const { readerFor } = context.database;
  // Each counts for as long as it takes the others to be answered, many times over.
  const slow = (number: number) =>
    sql`with recursive counted (n) as (select 1 union all select n + 1 from counted where n < 1500000)
      select max(n) + ${sql.lit(number)} from counted`;
  let ended = 0;
  const reads = Array.from({ length: 2 * READS_FOR_ONE }, (_, number) =>
    slow(number)
      .execute(readerFor('somebody'))
      .then(() => ended++),
  );
  await ok(colleague.get('/tables'));
  // In one queue, it would have had to wait for more of them.
  expect(ended).toBeLessThanOrEqual(READS_FOR_ONE);
  await Promise.all(reads);
}, 30_000);
