import { beforeEach } from 'vitest';
import { ok } from '../../../testing/client';
import { addTable } from '../../../testing/records';
import { activeAlarms, watch } from '../../../testing/watch';
import { startGrants } from '../../grants/testing/startGrants';

export const TABLES = [1, 2, 3, 4];
const ROUND_MS = 30_000;

const usual = () => ({
  isDown: false,
  aggregator: 'running' as 'running' | 'paused' | 'down',
  /** By table, the time at which its round stopped. */
  stalled: {} as Record<number, number>,
  closed: [] as number[],
  empty: [] as number[],
});

/** Four tables, of which the last is automatic, on an engine whose rounds follow the test's clock. */
export async function startFloor() {
  const live = await startGrants();
  const { server, admin, game, provider } = live;
  await addTable(admin, 3);
  await addTable(admin, 4, { gameType: 2 });
  const world = usual();
  const each = (valueOf) => Object.fromEntries(TABLES.map((id) => [id, valueOf(id)]));

  function engine({ path }) {
    if (world.isDown) return 'drop';
    if (path.includes('dealer-names'))
      return { tables: each((id) => (id === 4 || world.empty.includes(id) ? null : 'Ilze')) };
    if (!path.includes('table-statuses')) return { ok: true };
    return {
      tables: each((id) => (world.closed.includes(id) ? 'closed' : 'betting')),
      rounds: each((id) => Math.floor(((world.stalled[id] ?? Date.now()) + id * 7000) / ROUND_MS)),
    };
  }

  beforeEach(async () => {
    Object.assign(world, usual());
    game.answer = engine;
    provider.answer = () =>
      world.aggregator === 'down' ? 'drop' : { paused: world.aggregator === 'paused' };
    const { writer, activity } = server.context.database;
    await activity.deleteFrom('sights').execute();
    for (const table of ['alarms', 'alarm_thresholds']) await writer.deleteFrom(table).execute();
    await ok(admin.post('/alarm-thresholds', { kind: 'stuck', seconds: 60 }));
    await watch(server);
  });

  const named = ({ kind, tableId }) => `${kind} ${tableId ?? ''}`.trim();
  // The machine's own disk may be full.
  const names = (alarms) =>
    alarms
      .map(named)
      .filter((name) => name !== 'disk')
      .sort();
  return {
    ...live,
    world,
    names,
    stall: (...ids: number[]) => {
      for (const id of ids) world.stalled[id] = Date.now();
    },
    /** Lets the time pass, and names the active alarms. */
    after: async (seconds: number) => {
      await watch(server, seconds);
      return names(await activeAlarms(admin));
    },
    everRaised: async () => names(await server.rows('alarms')),
    alarmOf: async (kind: string) => (await ok(admin.get(`/alarms?kind=${kind}`))).items[0],
  };
}
