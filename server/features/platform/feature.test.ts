import { expect, it } from 'vitest';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { ok, refusedAt } from '../../testing/client';
import { PLATFORM_KEY, startLive } from '../../testing/startLive';
import { PUBLISHED } from './feature';

const { server, admin, platform, atRoot } = await startLive();

async function readEverything() {
  const records = new Map();
  for (const kind of Object.keys(PUBLISHED)) {
    for (let after = 0; after !== null;) {
      const page = await ok(platform(`/${kind}?limit=2&after=${after}`));
      for (const record of page.items) records.set(`${kind} ${record.id}`, record);
      after = page.next;
    }
  }
  return records;
}

it("takes the platform key, which opens nothing else, and no user's token", async () => {
  expect((await atRoot(admin.token, '/platform/v1/tables')).status).toBe(401);
  expect((await server.withToken(PLATFORM_KEY).get('/tables')).status).toBe(401);
  expect((await platform('/users')).status).toBe(404);
});

it('has a feed that keeps a copy equal to what a fresh read gives', async () => {
  let { cursor } = await ok(platform('/tables'));
  const copy = await readEverything();

  const limit = { partnerId: 1, tableId: 1, currency: 'EUR', settings: FAMILY_DEFAULTS.roulette };
  const { id } = await ok(admin.post('/limits', limit));
  const from = { fromOperator: 1, fromTables: [1], fromCurrencies: ['EUR'] };
  await ok(
    admin.post('/limits/copy', {
      ...from,
      toOperators: [1, 2],
      toTables: [1, 2],
      toCurrencies: ['EUR'],
    }),
  );
  await ok(admin.delete(`/limits/${id}`));
  await ok(admin.put('/tables/2/closeHand'));
  await ok(admin.post('/tables/cancel-round/1'));
  await ok(admin.post('/half-paused-switch'));
  await ok(admin.post('/chat-history/block-user', { playerId: 417, partnerId: 1 }));
  await ok(admin.post('/dealers', { name: 'Ilze', password: '0042', viewer: 1, tables: [2, 1] }));
  await ok(admin.multipart('/operators', { name: 'Third' }));
  await server.addUser();

  for (let more = true; more;) {
    const page = await ok(platform(`/changes?limit=2&cursor=${cursor}`));
    for (const { kind, removed, record } of page.changes) {
      if (removed) copy.delete(`${kind} ${record.id}`);
      else copy.set(`${kind} ${record.id}`, record);
    }
    ({ cursor, more } = page);
  }
  expect(copy).toEqual(await readEverything());
  expect(copy.get('blocks 1')).toMatchObject({ playerId: '417' });
  expect(await ok(platform(`/changes?cursor=${cursor}`))).toEqual({
    changes: [],
    cursor,
    more: false,
  });
});

it('refuses a cursor that it never gave', async () => {
  expect(await platform('/changes?cursor=99999')).toMatchObject(refusedAt('cursor', 'ahead', 409));
  expect(await platform('/changes?cursor=x')).toMatchObject(refusedAt('cursor'));
});

it('describes both directions, and none of the rest', async () => {
  const { paths, webhooks } = await ok(platform('/openapi.json'));
  expect(Object.keys(paths).filter((path) => !path.startsWith('/platform/v1/'))).toEqual([]);
  expect(paths['/platform/v1/logs'].post.security).toEqual([{ platformKey: [] }]);
  expect(Object.keys(webhooks)).toContain('game /commands/cancel-round');
});
