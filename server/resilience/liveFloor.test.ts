import { describe, expect, test } from 'vitest';
import { startSimulator } from '../../simulator/startSimulator';
import { controlOf } from '../../simulator/testing/startDemo';
import { floorWatcher } from '../features/floor/watchers';
import { cleanUp } from '../testing/cleanUp';
import { ok } from '../testing/client';
import { letPass } from '../testing/clock';
import { listen } from '../testing/listen';
import { startServer } from '../testing/startServer';
import { onPostgres, temporaryData } from '../testing/temporaryData';
import { watch } from '../testing/watch';
import { connectTo } from './testing/locks';

async function startBoth() {
  const simulator = await startSimulator({ pitbossUrl: () => one.url });
  cleanUp(() => simulator.stop());
  const env = { ...simulator.environment, ...(await temporaryData()) };
  const options = { demo: true, env, refresh: simulator.refresh };
  const [one, other] = [await startServer(options), await startServer(options)];
  const control = controlOf(simulator.url);
  await control('tick');
  return { one, other, control, env };
}

// SQLite serves one instance.
const { one, other, control, env } = onPostgres ? await startBoth() : {};

describe.runIf(onPostgres)('the floor on two instances', () => {
  test("one tells of the other's change and chat", async () => {
    const heard = await listen(other.url, other.admin.token);
    await ok(one.admin.put('/partners/1', { displayName: 'Ёж 🦔' }));
    await control('speak', { uid: '000417', message: 'Good evening' });
    expect(await heard.until('partners')).toEqual([{ resource: 'partners', keys: ['1'] }]);
    await expect.poll(() => heard.about('admin-chat').flatMap(({ keys }) => keys)).toContain('101');
  });

  test('notes of any size get across', async () => {
    const operator = Array.from({ length: 5000 }, (_, at) => 100_000 + at);
    const notes = [{ many: true, table: [], operator }];
    const got = [];
    other.context.news.events.on('notes', (all) => got.push(...all));
    one.context.news.tell('large', notes);
    await expect.poll(() => got).toContainEqual(['large', notes]);
  });

  test('one that loses its connection ends its streams, and the other then says that there was a gap', async () => {
    const streams = await Promise.all(
      [one, other].map(({ url, admin }) => listen(url, admin.token)),
    );
    const client = await connectTo(env.DATABASE_URL);
    await client.query(`select pg_terminate_backend(min(pid)) from pg_stat_activity
      where datname = current_database() and application_name = 'pitboss listener'`);
    const fates = () => streams.map(({ hasEnded, readies }) => `${hasEnded} ${readies}`).sort();
    await expect.poll(fates).toEqual(['false 2', 'true 1']);
  });

  test('only one asks the engine, and the other takes over when it stops', async () => {
    const [first, second] = [one, other].map(({ context }) => floorWatcher(context));
    const lastAsked = async () => (await second.recent()).askedAt;
    letPass({});
    await second.look();
    await first.look();
    const asked = Date.now();
    letPass({ seconds: 3 });
    await second.job.run();
    expect(await lastAsked()).toBe(asked);
    await first.job.run();
    expect(await lastAsked()).toBe(asked + 3000);
    letPass({ seconds: 10 });
    await second.job.run();
    expect(await lastAsked()).toBe(asked + 13_000);
  });

  test('a stalled table raises one alarm, which reaches the webhook and then clears', async () => {
    async function play(seconds: number) {
      for (let left = seconds; left > 0; left -= 10) {
        letPass({ seconds: 10 });
        await control('tick', { seconds: 10 });
        await Promise.all([watch(one), watch(other)]);
      }
    }
    const stuck = async () => (await ok(other.admin.get('/alarms?kind=stuck'))).items;
    const received = async () =>
      (await control('tick', { seconds: 0 })).systems.receiver.messages
        .filter(({ service, body }) => service === 'webhook' && body.data.kind === 'stuck')
        .map(({ body }) => body.type);
    await control('table', { tableId: 101, trouble: 'stall' });
    await play(80);
    expect(await stuck()).toMatchObject([{ tableId: 101, state: 'open' }]);
    await expect.poll(received).toEqual(['alarm.raised']);

    await control('table', { tableId: 101, trouble: 'none' });
    await play(70);
    expect(await stuck()).toMatchObject([{ tableId: 101, state: 'cleared' }]);
    await expect.poll(received).toEqual(['alarm.raised', 'alarm.cleared']);
  });
});
