import { expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { startServer } from '../../testing/startServer';

const { admin } = await startServer();
await ok(
  admin.post('/provider-name', {
    name: 'Low',
    tableIdMin: 100,
    tableIdMax: 199,
    gameTypes: [1, 4],
  }),
);
await ok(admin.post('/provider-name', { name: 'High', tableIdMin: 200, tableIdMax: 299 }));

test.each([
  [{}, ['Low', 'High']],
  [{ table: 100 }, ['Low']],
  [{ table: 199 }, ['Low']],
  [{ table: 250 }, ['High']],
  [{ table: 300 }, []],
  [{ gameType: 4 }, ['Low']],
  [{ name: 'hig', table: 150 }, []],
  [{ id: 2 }, ['High']],
])('answers a bare list for %o', async (query, names) => {
  expect((await ok(admin.get('/provider-name', query))).map(({ name }) => name)).toEqual(names);
});

test('refuses a range that ends before it starts', async () => {
  expect(await admin.put('/provider-name/1', { tableIdMax: 99 })).toMatchObject(
    refusedAt('tableIdMax', 'must not be below'),
  );
});

test("keeps a game's provider and its wire spellings, and never removes it", async () => {
  const game = { providerId: 'rfranko', category: 'POCKER', gameId: '007', tableId: 100 };
  const { id } = await ok(admin.post('/provider-games', game));
  const { items } = await ok(admin.get('/provider-games', { providerId: 'rfranko' }));
  expect(items).toMatchObject([{ ...game, hidden: false, opened: true }]);
  expect(await admin.put(`/provider-games/${id}`, { providerId: 'ajz' })).toMatchObject(
    refusedAt('providerId'),
  );
  expect(await admin.delete(`/provider-games/${id}`)).toMatchObject({ status: 404 });
});
