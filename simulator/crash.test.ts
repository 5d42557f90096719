import { expect, test, vi } from 'vitest';
import { cleanUp } from '../server/testing/cleanUp';
import { ok } from '../server/testing/client';
import { startProcess } from '../server/testing/startProcess';
import { startSimulator } from './startSimulator';
import { controlOf } from './testing/startDemo';

/** For each of the two providers. */
const GRANTS = 2500;
const DROP_EVERY = 97;
const IN_FLIGHT = 10;
const KINDS = ['wazdan', 'softswiss'];

const until = (check) => vi.waitFor(check, { timeout: 150_000, interval: 200 });
const forBoth = (act) => Promise.all(KINDS.map(act));
const players = Array.from({ length: GRANTS }, (_, index) => `p${String(index).padStart(4, '0')}`);
const playersOf = (grants) => grants.map(({ playerId }) => playerId).sort();

/** `pitboss serve` in a process of its own, and a simulator that outlives it. */
async function startApart() {
  let server: Awaited<ReturnType<typeof startProcess>> | undefined = undefined;
  const simulator = await startSimulator({ pitbossUrl: () => server?.url ?? '' });
  cleanUp(() => simulator.stop());
  server = await startProcess(simulator.environment);
  return { ...server, control: controlOf(simulator.url) };
}

async function addOperator(admin, systems) {
  const [ssUrl, serviceUrl] = [systems.softswiss, systems.wazdan].map((s) => `${s.url}/simulated`);
  await ok(
    admin.post('/provider-games', { providerId: 'wazdan', gameId: 'lucky-plums', tableId: 9001 }),
  );
  return ok(
    admin.multipart('/operators', {
      name: 'Aurora',
      ssUrl,
      ssBrand: 'aurora',
      ssAuthToken: 'a-token',
      wazdanSettings: { serviceUrl, code: 'aurora', license: 'malta', secret: 'a-secret' },
    }),
  );
}

async function importBoth(admin, { id: operatorId, secret }) {
  const [start, end] = [1, 2].map((days) => new Date(Date.now() + days * 86_400_000).toISOString());
  const wazdan = { secret, table_id: 9001, start_date: start, end_date: end, count: 9, stake: 1 };
  const softswiss = { operatorId, games: ['comet-miner'], freespinsQuantity: 9, betLevel: 1 };
  const user = { firstname: 'Ana', lastname: 'Berg', city: 'Riga', validUntil: end };
  const send = (route, rowOf) => {
    const rows = players.map((player) => ({ ...rowOf(player), currency: 'EUR' }));
    return ok(admin.post(`${route}/import?wait=false`, rows));
  };
  return Promise.all([
    send('/wazdan-freespins', (player_id) => ({ ...wazdan, player_id })),
    send('/softswiss/freespins', (userId) => ({ ...softswiss, ...user, userId })),
  ]);
}

async function listed(admin, kind, delivery) {
  const grants = [];
  for (let offset = 0; offset === grants.length; offset += 1000) {
    const { items } = await ok(admin.get('/grants', { kind, delivery, offset }));
    grants.push(...items.map(({ reference, terms }) => ({ reference, playerId: terms.playerId })));
  }
  return grants;
}

test('a server that is killed during 5,000 grants pays nobody twice', async () => {
  const { start, kill, admin, control } = await startApart();
  const fault = (mode, every) => forBoth((grantor) => control('fault', { grantor, mode, every }));
  const ledgers = () => forBoth((grantor) => control('ledger', { grantor }));
  const untilBoth = (holds) =>
    until(async () => {
      const state = await control('tick', { seconds: 0 });
      for (const kind of KINDS) expect(state.ledgers[kind]).toSatisfy(holds);
    });

  const operator = await addOperator(admin, (await control('tick')).systems);
  await fault('drop', DROP_EVERY);
  const imports = await importBoth(admin, operator);
  await untilBoth(({ total }) => total > 3 * DROP_EVERY);

  // So the kill finds calls that were answered, and calls that are granted only after it.
  await fault('stall', 2);
  await untilBoth((ledger) => ledger.fault.stalled > 0);
  await kill();
  await fault('drop', DROP_EVERY);
  const [wazdanAtKill, softswissAtKill] = await ledgers();
  expect(Math.max(wazdanAtKill.length, softswissAtKill.length)).toBeLessThan(GRANTS);

  await start();
  await until(async () => {
    for (const { batch } of imports)
      expect((await ok(admin.get(`/grants/batches/${batch}`))).counts.pending).toBe(0);
  });
  const [wazdan, softswiss] = await ledgers();
  const pairs = (grants) => grants.map((grant) => `${grant.playerId} ${grant.reference}`).sort();

  expect(softswiss.filter(({ dropped }) => dropped).length).toBeGreaterThan(20);
  expect(playersOf(softswiss)).toEqual(players);
  expect(pairs(await listed(admin, 'softswiss', 'delivered'))).toEqual(pairs(softswiss));

  const delivered = await listed(admin, 'wazdan', 'delivered');
  const unknown = await listed(admin, 'wazdan', 'unknown');
  const inDoubt = new Set(playersOf(unknown));
  const dropped = new Set(playersOf(wazdan.filter((grant) => grant.dropped)));
  expect(new Set(playersOf(wazdan)).size).toBe(wazdan.length);
  expect(playersOf([...delivered, ...unknown])).toEqual(players);
  expect(pairs(delivered)).toEqual(pairs(wazdan.filter(({ playerId }) => !inDoubt.has(playerId))));
  expect(dropped.size).toBeGreaterThan(20);
  expect([...inDoubt]).toEqual(expect.arrayContaining([...dropped]));

  // One that was in flight is among the last that Wazdan got before the restart, or never arrived.
  const inFlight = [...inDoubt].filter((player) => !dropped.has(player));
  const others = playersOf(wazdan.toSpliced(wazdanAtKill.length - IN_FLIGHT, IN_FLIGHT));
  expect(inFlight.length).toBeGreaterThan(0);
  expect(inFlight.length).toBeLessThanOrEqual(IN_FLIGHT);
  expect(inFlight.filter((player) => others.includes(player))).toEqual([]);
}, 180_000);
