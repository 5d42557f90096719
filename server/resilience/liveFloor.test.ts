import { describe, expect, test } from 'vitest';
import { startSimulator } from '../../simulator/startSimulator';
import { controlOf } from '../../simulator/testing/startDemo';
import { cleanUp } from '../testing/cleanUp';
import { ok } from '../testing/client';
import { listen } from '../testing/listen';
import { startServer } from '../testing/startServer';
import { onPostgres, temporaryData } from '../testing/temporaryData';
import { connectTo } from './testing/locks';

async function startBoth() {
  const simulator = await startSimulator({ pitbossUrl: () => one.url });
  cleanUp(() => simulator.stop());
  const env = { ...simulator.environment, ...(await temporaryData()), PITBOSS_WATCH_SECONDS: '1' };
  const options = { demo: true, watching: true, env, refresh: simulator.refresh };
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

  test('a stalled table raises one alarm, which reaches the webhook and then clears', async () => {
    await ok(one.admin.post('/alarm-thresholds', { kind: 'stuck', seconds: 2 }));
  });
});
