import { describe, expect, it } from 'vitest';
import { Role } from '../../core/access';
import { lastingSessions } from '../identity/sessions';
import { noteGatherer } from '../news';
import { withToken } from '../testing/access';
import { ok } from '../testing/client';
import { letPass } from '../testing/clock';
import { listen } from '../testing/listen';
import { addTable, aProxy } from '../testing/records';
import { startLive } from '../testing/startLive';

const { server, admin, platform } = await startLive();
const hear = ({ token }) => listen(server.url, token);

let count = 0;
const say = (tableId, operatorId = 1, many = 1) =>
  ok(
    platform('/chat-messages', {
      messages: Array.from({ length: many }, () => ({
        id: `m${++count}`,
        at: new Date().toISOString(),
        type: 'user',
        message: 'My secret words',
        playerId: 'p',
        tableId,
        operatorId,
      })),
    }),
  );
const rename = (tableId) => ok(admin.post(`/tables/${tableId}`, { name: `Name ${++count}` }));

/** Everyone hears of the half-pause, and hints keep their order: what has not come by then never will. */
async function allSaid(...listeners) {
  const before = listeners.map((each) => each.about('release-state').length);
  await ok(admin.post('/half-paused-switch', {}));
  for (const [at, each] of listeners.entries())
    await expect.poll(() => each.about('release-state').length).toBeGreaterThan(before[at]);
  return listeners.map(({ hints }) =>
    hints.splice(0).filter(({ resource }) => !['release-state', 'chat-queue'].includes(resource)),
  );
}

async function connect(...clients) {
  const listeners = await Promise.all(clients.map(hear));
  await allSaid(...listeners);
  return listeners;
}

describe('a hint', () => {
  it('has a name and keys, for what was committed and nothing else', async () => {
    const [heard] = await connect(admin);
    expect(Object.fromEntries(heard.headers)).toMatchObject({
      'content-type': 'text/event-stream; charset=utf-8',
      'x-accel-buffering': 'no',
    });
    expect(heard.headers.get('content-encoding')).toBeNull();
    await rename(1);
    await ok(admin.post('/tables/2?dryRun=true', { name: 'Previewed' }));
    expect((await admin.post('/tables/2?digest=stale', { name: 'Undone' })).status).toBe(412);
    await ok(admin.get('/operators/1/secrets/secret'));
    expect(await allSaid(heard)).toEqual([[{ resource: 'tables', keys: ['1'] }]]);
  });

  it('is one for a bulk change, and one for a burst of chat', async () => {
    const [heard] = await connect(admin);
    const rows = Array.from({ length: 600 }, (_, at) => `Game ${at}`);
    const file = new File([['name', ...rows].join('\n')], 'types.csv');
    await ok(admin.multipart('/game-types/import', { file }));
    await say(1, 1, 500);
    expect(await allSaid(heard)).toEqual([
      [{ resource: 'game-types' }, { resource: 'admin-chat', keys: ['1'] }],
    ]);
  });

  it("keeps only the tables and operators of a bulk change's records", () => {
    const gatherer = noteGatherer();
    for (let id = 0; id < 5000; id++)
      gatherer.add({ key: `${id}`, table: [id % 2], operator: [7] });
    expect(gatherer.done()).toEqual([{ many: true, table: [0, 1], operator: [7] }]);
  });
});

describe('a listener', () => {
  it('hears only of their pages, tables and operators', async () => {
    const listeners = await connect(
      await server.as(Role.User, { allowedPages: [] }),
      await server.as(Role.GameProvider, { tables: [2] }),
      await server.as(Role.User, { allowedPages: ['/admin-chat', '/operators'], partners: [2] }),
      await withToken(server, admin, ['/proxies:view']),
    );
    const proxy = await ok(admin.post('/proxies', aProxy()));
    await rename(1);
    await say(1, 1);
    await ok(admin.post('/operators/1', { name: 'First' }));
    expect(await allSaid(...listeners)).toEqual([
      [],
      [],
      [],
      [{ resource: 'proxies', keys: [`${proxy.proxyId}`] }],
    ]);
    await Promise.all([rename(1), rename(2)]);
    await Promise.all([say(1, 2), say(2, 1)]);
    const [none, ofTable, ofOperator] = await allSaid(...listeners);
    expect(none).toEqual([]);
    expect(ofTable).toEqual([
      { resource: 'tables', keys: ['2'] },
      { resource: 'admin-chat', keys: ['2'] },
    ]);
    expect(ofOperator).toEqual([{ resource: 'admin-chat', keys: ['1'] }]);
  });

  it('is told when their rights change, and hears by the new ones', async () => {
    const user = await server.as(Role.User, { allowedPages: ['/tables'] });
    const [heard] = await connect(user);
    await ok(admin.put(`/users/${user.user.id}`, { allowedPages: ['/proxies'] }));
    await addTable(admin, 3);
    await ok(admin.post('/proxies', aProxy()));
    expect((await allSaid(heard))[0].map(({ resource }) => resource)).toEqual([
      'rights',
      'proxies',
    ]);
  });

  it('is cut off by a log-out, by being disabled and by the end of their token', async () => {
    const [leaving, disabled] = [await server.as(Role.User), await server.as(Role.User)];
    const script = await withToken(server, admin, ['/tables:view']);
    const [staying, ...ending] = await connect(admin, leaving, disabled, script);
    await ok(leaving.post('/token/revoke'));
    await ok(admin.put(`/users/${disabled.user.id}`, { disabled: true }));
    for (const { id } of (await ok(admin.get('/api-tokens'))).items)
      await ok(admin.delete(`/api-tokens/${id}`));
    await expect.poll(() => ending.map(({ hasEnded }) => hasEnded)).toEqual([true, true, true]);
    expect(staying.hasEnded).toBe(false);
  });

  it('is let go when the server stops', async () => {
    const heard = await hear(admin);
    await server.restart();
    await expect.poll(() => heard.hasEnded).toBe(true);
  });

  it('is not kept signed in by connecting', async () => {
    const user = await server.as(Role.User);
    const { id, lastSeenAt } = (await server.rows('sys_sessions')).find(
      ({ userId }) => userId === user.user.id,
    );
    letPass({ minutes: 10 });
    const heard = await hear(user);
    // Past its token's time, but not its sign-in's.
    letPass({ minutes: 8 });
    expect((await lastingSessions(server.context, [id])).get(id)).toMatchObject({ lastSeenAt });
    letPass({ minutes: 4 });
    await expect.poll(() => heard.hasEnded).toBe(true);
  });
});
