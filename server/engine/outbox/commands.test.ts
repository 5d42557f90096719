import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createAll } from '../../testing/changeSets';
import { ok } from '../../testing/client';
import { startOutside } from '../../testing/startOutside';
import { startServer } from '../../testing/startServer';
import { auditedTransaction } from '../audit/chain';

/** A game back end that takes its time over each command, and knows which tables are closed. */
const closed = new Map<number, boolean>();
const arrived: string[] = [];
const url = await startOutside((request, response) => {
  void text(request).then(async (raw) => {
    const { tableId } = JSON.parse(raw);
    arrived.push(request.url);
    closed.set(
      tableId,
      request.url.endsWith('close') || (!request.url.endsWith('open') && closed.get(tableId)),
    );
    await setTimeout((arrived.length * 7) % 20);
    response.end(JSON.stringify({ ok: true, paused: true }));
  });
});
const env = { PITBOSS_GAME_URL: url, PITBOSS_AGGREGATOR_URLS: url };
const server = await startServer({ env });
const { admin } = server;
const TABLES = Array.from({ length: 40 }, (_, index) => index + 1);
await createAll(
  server,
  'tables',
  TABLES.map((tableId) => ({
    tableId,
    name: `Table ${tableId}`,
    gameType: 1,
    options: { isLeft: true },
  })),
);

const flags = async () =>
  new Map(
    (await ok(admin.get('/tables?limit=100'))).items.map((table) => [table.tableId, table.closed]),
  );

test('an open and a close that are sent together, also to two instances, leave the flag as the engine has it', async () => {
  const other = (await startServer({ env: { ...server.data, ...env } })).admin;
  await Promise.all(
    TABLES.flatMap((id) => [
      ok(admin.put(`/tables/${id}/closeHand`)),
      ok((id % 2 ? admin : other).put(`/tables/${id}/openHand`)),
    ]),
  );
  expect(arrived).toHaveLength(80);
  await expect
    .poll(async () => (await ok(admin.get('/audit?resource=tables'))).pagination.totalCount)
    .toBe(81);
  expect(await flags()).toEqual(closed);
});

test('close, cancel round and pause are answered while a bulk change holds the audit', async () => {
  await ok(admin.put('/tables/1/openHand'));
  arrived.length = 0;
  let bulkChange: Promise<unknown>;
  const release = await new Promise<() => void>((held) => {
    bulkChange = auditedTransaction(
      server.context.database,
      () => new Promise<void>((end) => held(end)),
    );
  });
  onTestFinished(release);

  // An open waits for its entry, but neither that nor its place in the order holds up the close.
  const opening = ok(admin.put('/tables/1/openHand'));
  await expect.poll(() => arrived).toHaveLength(1);
  expect(await ok(admin.put('/tables/1/closeHand'))).toMatchObject({ closed: true });
  await ok(admin.post('/tables/cancel-round/1'));
  await ok(admin.get('/aggregator-admin/pause-all'));
  expect(arrived).toEqual([
    '/commands/open',
    '/commands/close',
    '/commands/cancel-round',
    '/pause',
  ]);
  expect((await flags()).get(1)).toBe(false);

  release();
  await Promise.all([bulkChange, opening]);
  const actions = async () =>
    (await ok(admin.get('/audit?limit=4'))).items.map(({ action }) => action);
  await expect.poll(actions).toEqual(['pause', 'cancel-round', 'close', 'open']);
  expect((await flags()).get(1)).toBe(true);
});

test('calls with one key that overlap send one command', async () => {
  arrived.length = 0;
  const cancel = () =>
    ok(admin.post('/tables/cancel-round/2', undefined, { 'idempotency-key': 'twice' }));
  await Promise.all([cancel(), cancel(), cancel()]);
  expect(arrived).toHaveLength(1);
});

test('a dry run says what would be sent', async () => {
  expect(
    await ok(admin.post('/tables/cancel-round/2?dryRun=true', { roundId: 'r7' })),
  ).toMatchObject({
    effects: [{ kind: 'cancel-round', payload: { tableId: 2, roundId: 'r7' } }],
    effectCount: 1,
  });
});
