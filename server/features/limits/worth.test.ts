import { beforeAll, beforeEach, expect, it } from 'vitest';
import { ok } from '../../testing/client';
import { roulette, rouletteTimes, startFloor } from './testing/floor';

let floor: Awaited<ReturnType<typeof startFloor>>;
const setRate = (code, toEUR) => ok(floor.admin.put(`/currencies/${code}`, { toEUR }));
beforeAll(async () => {
  floor = await startFloor();
});
beforeEach(async () => {
  await floor.clear();
  await setRate('USD', 0.9137);
});

const add = (currency, times, more = {}) =>
  ok(floor.add({ currency, settings: rouletteTimes(times), ...more }));

async function listed(filter) {
  const { items, pagination } = await ok(floor.admin.get('/limits', filter));
  expect(pagination.totalCount).toBe(items.length);
  return items.map(({ currency }) => currency);
}

it("filters by the table max in euros at today's rates, with both ends included", async () => {
  await add('EUR', 5);
  const { id } = await add('USD', 5, { partnerId: 2 });
  await add('JPY', 1000);
  await ok(floor.add({ currency: 'KWD', settings: { timer: { seconds: 5 } } }));
  expect(await listed({ tableMaxFrom: 50_000 })).toEqual(['EUR', 'JPY']);
  expect(await listed({ tableMaxTo: 50_000 })).toEqual(['EUR', 'USD']);
  expect(await listed({ tableMaxFrom: 45_685, tableMaxTo: 45_685 })).toEqual(['USD']);
  expect(await listed({ tableMaxFrom: 61_270, tableMaxTo: 61_270 })).toEqual(['JPY']);
  expect(await listed({ tableMaxFrom: 1, partnerId: [2] })).toEqual(['USD']);
  expect(await listed({ tableMaxFrom: 1, type: 1, currency: 'JPY' })).toEqual(['JPY']);

  // In binary, 50,000 × 1.1 is a little more than 55,000.
  await setRate('USD', 1.1);
  expect(await listed({ tableMaxFrom: 55_000, tableMaxTo: 55_000 })).toEqual(['USD']);
  await ok(floor.admin.put(`/limits/${id}`, { settings: roulette }));
  expect(await listed({ tableMaxFrom: 50_000.01 })).toEqual(['JPY']);
  await ok(floor.admin.put(`/limits/${id}`, { limitName: 'Renamed' }));
  expect(await listed({ tableMaxTo: 11_000 })).toEqual(['USD']);
  await ok(floor.admin.post('/limits/delete-all', { tableMaxTo: 11_000 }));
  expect(await listed({ tableMaxFrom: 0 })).toEqual(['EUR', 'JPY']);
});

it.each([
  [{ tableMaxFrom: 'much' }, 'tableMaxFrom'],
  [{ tableMaxFrom: '50.000' }, 'tableMaxFrom'],
  [{ tableMaxFrom: '1e999' }, 'tableMaxFrom'],
  [{ tableMaxTo: -1 }, 'tableMaxTo'],
  [{ tableMaxFrom: 5, tableMaxTo: 4 }, 'tableMaxTo'],
  [{ driftOver: -5 }, 'driftOver'],
])('refuses the filter %j', async (filter, name) => {
  const { status, body } = await floor.admin.get('/limits', filter);
  expect([status, Object.keys(body.errors)]).toEqual([400, [name]]);
});

it('lists the limits that have drifted from their EUR limit, and derives just those again', async () => {
  await add('EUR', 1);
  await add('USD', 1);
  await add('JPY', 200);
  await add('USD', 1, { tableId: 2 });
  await add('EUR', 2, { limitType: 1 });
  await add('USD', 2.5, { limitType: 1, limitName: 'Salon' });
  const drifts = async (driftOver) =>
    (await floor.limits({ driftOver })).map(({ currency, drift }) => [currency, drift]);
  expect(await drifts(10)).toEqual([
    ['JPY', 22.54],
    ['USD', 14.21],
  ]);
  expect(await drifts(22.54)).toEqual([]);

  await setRate('USD', 0.5);
  expect(await drifts(40)).toEqual([['USD', -50]]);
  const again = (filter) => floor.admin.post('/limits/derive-again', { filter });
  expect(await ok(again({ driftOver: 40 }))).toMatchObject({
    updated: 1,
    multipliers: [{ used: 2 }],
  });
  // The round multiplier of the yen is itself 23% off.
  expect(await ok(again({ driftOver: 10 }))).toMatchObject({
    updated: 2,
    multipliers: [{ used: 160 }, { used: 2 }],
  });
  expect(await drifts(10)).toEqual([]);
  expect((await floor.limits()).map(({ settings, limitName }) => [settings, limitName])).toEqual(
    [1, 2, 160, 1, 2, 4].map((times, at) => [rouletteTimes(times), at === 5 ? 'Salon' : null]),
  );
  expect((await again({ tableId: 2 })).body.message).toMatch(
    /None of these limits has a EUR limit/,
  );
  expect((await again({})).status).toBe(400);
});

it('derives only where a limit exists', async () => {
  for (const tableId of [1, 2]) await add('EUR', 1, { tableId });
  await add('JPY', 100);
  const request = {
    fromCurrency: 'EUR',
    toOperators: [1],
    toCurrencies: ['JPY'],
    onlyExisting: true,
  };
  expect(await ok(floor.admin.post('/limits/derive', request))).toMatchObject({
    created: 0,
    updated: 1,
    absent: 1,
  });
  expect(await floor.limits({ currency: 'JPY' })).toMatchObject([{ settings: rouletteTimes(200) }]);
});
