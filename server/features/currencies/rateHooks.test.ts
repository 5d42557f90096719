import { expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { startServer } from '../../testing/startServer';
import { addAll, currency, listOf, multiplier, ratesOf } from './testing/currencies';

test('starts with the euro, which stays, and whose rate is fixed', async () => {
  const server = await startServer();
  expect(await listOf(server)).toMatchObject([
    { code: 'EUR', toEUR: 1, type: 3, fractionDigits: 2, updated: expect.any(String) },
  ]);
  expect(await server.admin.put('/currencies/EUR', { toEUR: 2 })).toMatchObject(refusedAt('toEUR'));
  expect((await server.admin.delete('/currencies/EUR')).status).toBe(409);
});

test('keeps the digits of a rate, or refuses it', async () => {
  const server = await startServer();
  const { admin } = server;
  await addAll(server, currency('A', '2,5'), currency('B', 143.48), currency('C', 0.00000001));
  for (const rate of ['1,000', 0, -1, '9007199254740993']) {
    expect(await admin.post('/currencies', currency('D', rate))).toMatchObject(refusedAt('toEUR'));
  }
  const long = '{"code": "D", "fullName": "D", "toEUR": 9007199254740993}';
  const json = { 'content-type': 'application/json' };
  expect((await admin.raw('POST', '/currencies', long, json)).body.message).toMatch('lose digits');
  expect(await admin.post('/currencies', currency('BTC/2', 1))).toMatchObject(refusedAt('code'));
  expect(await ratesOf(server)).toEqual({ A: 2.5, B: 143.48, C: 0.00000001, EUR: 1 });
});

test('sets the time of the last update when the rate changes, and only then', async () => {
  const { admin } = await startServer();
  const { updated } = await ok(admin.post('/currencies', currency('USD', 0.9)));
  letPass({ minutes: 5 });
  const renamed = { fullName: 'Dollar', toEUR: 0.9, updated: '2001-01-01T00:00:00Z' };
  expect(await ok(admin.put('/currencies/USD', renamed))).toMatchObject({ updated });
  expect(await ok(admin.put('/currencies/USD', { toEUR: 0.8 }))).toMatchObject({
    updated: new Date().toISOString(),
  });
});

test('moves every descendant in the same change set, and refuses a cycle', async () => {
  const server = await startServer();
  const { admin } = server;
  await addAll(server, currency('A', 1), multiplier('B', 'A', 3), multiplier('C', 'B', 0.001));
  const entries = (await server.rows('sys_audit_entries')).length;
  letPass({ minutes: 1 });
  await ok(admin.put('/currencies/A', { toEUR: 1.1 }));
  expect(await server.rows('sys_audit_entries')).toHaveLength(entries + 1);
  expect(await ok(admin.put('/currencies/C', { toEUR: 7 }))).toMatchObject({
    toEUR: 0.0033,
    version: 2,
    updated: new Date().toISOString(),
  });

  for (const [base, text] of Object.entries({
    C: 'cycle',
    A: 'its own base',
    Z: 'no currency Z',
  })) {
    expect(await admin.put('/currencies/A', multiplier('A', base, 2))).toMatchObject(
      refusedAt('parentCode', text),
    );
  }
  expect(await ratesOf(server)).toEqual({ A: 1.1, B: 3.3, C: 0.0033, EUR: 1 });
});

test('a base currency cannot be removed until nothing follows it', async () => {
  const server = await startServer();
  await addAll(server, currency('BTC', 60_000), multiplier('mBTC', 'BTC', 0.001));
  expect(await server.admin.delete('/currencies/BTC')).toMatchObject({
    status: 409,
    body: { message: 'This currency cannot be removed. It is used by Currencies (1: mBTC).' },
  });
  await ok(server.admin.put('/currencies/mBTC', { updateType: 0 }));
  expect((await server.admin.delete('/currencies/BTC')).status).toBeLessThan(300);
  expect(await ratesOf(server)).toEqual({ EUR: 1, mBTC: 60 });
});

test('filters and sorts the demo by the specified parameters', async () => {
  const { admin } = await startServer({ demo: true });
  const found = async (path, key) => (await ok(admin.get(path))).items.map((item) => item[key]);
  expect(
    await found('/currencies?code=btc&types[]=2&updateTypes[]=1&updateTypes[]=2', 'toEUR'),
  ).toEqual([78.4505, 0.0784505]);
  expect(
    await found('/softswiss-currencies?searchQuery=dollar&orderBy=code&direction=asc', 'symbol'),
  ).toEqual(['AUD', 'CAD', 'USD']);
});

test('a preview names the large moves, also those that only follow', async () => {
  const server = await startServer();
  await addAll(server, currency('A', 2), multiplier('B', 'A', 3));
  const movesTo = async (toEUR) =>
    (await ok(server.admin.put('/currencies/A?dryRun=true', { toEUR }))).largeMoves;
  expect(await movesTo(2.4)).toBeUndefined();
  expect(await movesTo(1)).toEqual(['A', 'B'].map((code) => ({ code, move: -0.5 })));
});
