import { beforeAll, expect, it, vi } from 'vitest';
import { readMeta, writeMeta } from '../../db/database';
import { letPass } from '../../testing/clock';
import { startServer } from '../../testing/startServer';
import { alarmsOf } from '../../testing/watch';
import { STORAGE_GAUGES, storageJob } from './storage';

const [GB, HOUR_MS, NAME] = [1e9, 3_600_000, 'storage samples'];
const server = await startServer({ env: { PITBOSS_DATABASE_ROOM_GB: '0.001' } });
const stored = async () =>
  JSON.parse((await readMeta(server.context.database.reader, NAME)) ?? 'null');
// The job's first run must not overwrite a test's samples.
beforeAll(() => vi.waitUntil(stored, { timeout: 20_000 }));

/** The alarm after so many hours, in each of which the data grew by `grown(hour)` GB. */
async function warningAfter(
  hours: number,
  free: number | null,
  grown: (hour: number) => number,
  { afresh = true } = {},
) {
  let used = 500 * GB;
  const samples = Array.from({ length: hours + 1 }, (_, hour) => [
    hour * HOUR_MS,
    (used += grown(hour) * GB),
  ]);
  const state = { kind: 'disk', used, free: free && free * GB, samples };
  await writeMeta(server.context.database.writer, NAME, JSON.stringify(state));
  if (afresh) await server.context.database.writer.deleteFrom('alarms').execute();
  return (await alarmsOf(server, 'disk'))[0];
}

const eveningsOnly = (hour: number) => (hour % 24 >= 18 ? 5 : 0);

it('warns Admins a month ahead, by whole days, and urgently in the last week', async () => {
  expect(await warningAfter(120, 1000, eveningsOnly)).toBeUndefined();
  const early = await warningAfter(120, 600, eveningsOnly);
  expect(early.message).toMatch(/600 GB free.+30 GB a day.+rate: 20\. Keep chat/);
  expect(await STORAGE_GAUGES[0].read(server.context)).toBe(20);
  const later = (free) => warningAfter(120, free, eveningsOnly, { afresh: false });
  // Just over the line it stands, so that it does not flap.
  expect(await later(960)).toMatchObject({ id: early.id });
  expect(await later(100)).toMatchObject({ id: early.id + 1, state: 'open' });
  expect(await later(2000)).toBeUndefined();
});

it('takes two one-off changes for no growth, however few samples there are', async () => {
  const twice = (hour: number) => (hour === 1 || hour === 30 ? 40 : 0);
  for (const hours of [1, 4, 5, 9, 31, 120])
    expect(await warningAfter(hours, 50, twice), `${hours} hours`).toBeUndefined();
});

it('warns of little space without any growth, and of growth where the room is not known', async () => {
  expect((await warningAfter(0, 9, () => 0)).message).toMatch(/9 GB free\. Keep chat/);
  expect((await warningAfter(120, null, eveningsOnly)).message).toMatch(
    /set PITBOSS_DATABASE_ROOM_GB/,
  );
  expect(await warningAfter(120, null, () => 0.01)).toBeUndefined();
});

it('keeps one sample an hour, over a restart and whoever takes it', async () => {
  await writeMeta(server.context.database.writer, NAME, 'null');
  await storageJob(server.context).run();
  const { samples, used, free } = await stored();
  expect(used).toBeGreaterThan(0);
  expect(free).toBe(Math.max(0, 0.001 * GB - used));
  expect((await alarmsOf(server, 'disk'))[0].message).toMatch(/^The database is running out/);
  letPass({ hours: 1 });
  await Promise.all([1, 2].map(() => storageJob(server.context).run()));
  await server.restart();
  await storageJob(server.context).run();
  expect((await stored()).samples).toEqual([...samples, [Date.now(), expect.any(Number)]]);
});
