import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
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

/** As a bulk change does. Gives what ends it. */
async function holdAudit() {
  let bulkChange;
  const end = await new Promise<() => void>((held) => {
    bulkChange = auditedTransaction(
      server.context.database,
      () => new Promise<void>((done) => held(done)),
    );
  });
  onTestFinished(end);
  return () => (end(), bulkChange);
}

test('open, close, cancel round and pause are answered while a bulk change holds the audit', async () => {
  await ok(admin.put('/tables/1/openHand'));
  arrived.length = 0;
  const release = await holdAudit();

  await ok(admin.put('/tables/1/openHand'));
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

  await release();
  const actions = async () =>
    (await ok(admin.get('/audit?limit=4'))).items.map(({ action }) => action);
  await expect.poll(actions).toEqual(['pause', 'cancel-round', 'close', 'open']);
  expect((await flags()).get(1)).toBe(true);
});

/** The next audit entry stops in its middle, with the lock. */
function stopAudit() {
  let goOn;
  const slow = new Promise((resolve) => (goOn = resolve));
  const applied = vi.fn(() => slow);
  const hooks = vi.spyOn(server.context, 'hooksOf').mockReturnValue({ applied });
  onTestFinished(() => (hooks.mockRestore(), goOn()));
  return { applied, goOn };
}

test('a close is answered while the disk is busy with a bulk change that has ended', async () => {
  await ok(admin.put('/tables/4/openHand'));
  const settling = vi.spyOn(server.context.database, 'isSettling').mockReturnValue(true);
  onTestFinished(() => settling.mockRestore());
  const { goOn } = stopAudit();
  expect(await ok(admin.put('/tables/4/closeHand'))).toMatchObject({ closed: true });
  goOn();
  await expect.poll(async () => (await flags()).get(4)).toBe(true);
});

test('a close is answered while the commands that gathered during a bulk change are being audited', async () => {
  for (const id of [2, 3]) await ok(admin.put(`/tables/${id}/openHand`));
  const release = await holdAudit();
  await ok(admin.put('/tables/2/closeHand'));

  // The audit has its lock again, and is in the middle of that first close.
  const { applied, goOn } = stopAudit();
  await release();
  await expect.poll(() => applied).toHaveBeenCalled();

  expect(await ok(admin.put('/tables/3/closeHand'))).toMatchObject({ closed: true });
  goOn();
  await expect.poll(async () => (await flags()).get(3)).toBe(true);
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
