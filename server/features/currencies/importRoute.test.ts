import { expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { startServer } from '../../testing/startServer';
import { addAll, currency, listOf, multiplier, ratesOf, upload } from './testing/currencies';

const [RATES, AGGREGATOR] = ['/currencies/import', '/softswiss-currencies/import'];

test('imports a file as one change set, and accounts for every entry', async () => {
  const server = await startServer();
  await addAll(server, currency('USD', 0.9), currency('JPY', 0.006), multiplier('USDT', 'USD', 1));
  const entries = (await server.rows('sys_audit_entries')).length;
  const file = [
    { code: 'mBTC', parentCode: 'btc', parentMultiplier: 0.001 },
    { code: 'BTC', fullName: 'Bitcoin', toEUR: 61_000.7, type: 'crypto', fractionDigits: 8 },
    { code: 'usd', toEUR: '0,95' },
    { code: 'USD', toEUR: '0,95' },
    { code: 'JPY', name: 'Yen', fractionDigits: 0, type: 2 },
    { code: 'GBP', name: 'Pound' },
    { name: 'Nothing' },
    { code: 'CHF', toEUR: 1.06, type: '3.0' },
  ];
  expect(await ok(upload(server.admin, RATES, file))).toEqual({
    message: 'Import completed',
    counts: { new: 3, changed: 3, unchanged: 0, skipped: 3, rejected: 0 },
    skipped: [
      {
        line: 4,
        code: 'USD',
        cause: 'It repeats line 3',
        fault: { key: 'rates.repeated', params: { line: 3 } },
      },
      { line: 6, code: 'GBP', cause: 'A new currency needs a rate', fault: expect.any(Object) },
      { line: 7, code: '', cause: 'It has no code', fault: expect.any(Object) },
    ],
  });
  expect(await listOf(server)).toMatchObject([
    { code: 'BTC', type: 2, fractionDigits: 8 },
    { code: 'CHF', fullName: 'Swiss Franc', fractionDigits: 2, updateType: 0 },
    { code: 'EUR' },
    { code: 'JPY', fullName: 'Yen', fractionDigits: 0, toEUR: 0.006, type: 3 },
    { code: 'mBTC', parentCode: 'BTC', toEUR: 61.0007 },
    { code: 'USD', fullName: 'USD', toEUR: 0.95 },
    { code: 'USDT', toEUR: 0.95 },
  ]);
  await ok(upload(server.admin, RATES, file));
  await ok(upload(server.admin, RATES, await listOf(server)));
  expect(await server.rows('sys_audit_entries')).toHaveLength(entries + 1);
});

test('a bad file is refused with its line and cause, and changes nothing', async () => {
  const server = await startServer();
  const good = currency('USD', 0.9);
  const cases: [unknown, string][] = [
    [[good, currency('A', -1)], 'Line 2: The In Euro field must be more than 0'],
    [[good, currency('USD', 0.8)], 'Line 2: Line 1 gives USD other values'],
    [[good, currency('EUR', 2)], 'Line 2: One euro is always 1'],
    [[good, multiplier('A', 'B', 1), multiplier('B', 'A', 1)], 'Line 2: A cannot follow B'],
    ['[{"code": "A", "toEUR": 0.123456789012345678901}]', 'Line 1: The In Euro field'],
    [`[${JSON.stringify(good)},\n{"code"`, 'Line 2: The JSON is not valid'],
  ];
  for (const [file, message] of cases) {
    expect(await upload(server.admin, RATES, file)).toMatchObject(refusedAt('file', message));
  }
  expect(await server.admin.post(RATES, {})).toMatchObject(refusedAt('file'));
  expect(await ratesOf(server)).toEqual({ EUR: 1 });
});

test('applies what was previewed, once, unless the list has changed since', async () => {
  const server = await startServer();
  const { admin } = server;
  await addAll(server, currency('USD', 0.9));
  const file = [currency('USD', 0.95)];
  const previewed = async () =>
    `${RATES}?digest=${(await ok(upload(admin, `${RATES}?dryRun=true`, file))).digest}`;
  const stale = await previewed();
  await ok(admin.put('/currencies/USD', { toEUR: 0.5 }));
  expect((await upload(admin, stale, file)).status).toBe(412);

  const fresh = await previewed();
  letPass({ minutes: 1 });
  const send = () => ok(upload(admin, fresh, file, { 'Idempotency-Key': 'one' }));
  expect(await send()).toEqual(await send());
  expect(await ratesOf(server)).toEqual({ EUR: 1, USD: 0.95 });
});

test("imports the aggregator's list, for those who may open it", async () => {
  const server = await startServer();
  const file = '<list><c symbol="mBTC" name="Milli" baseSymbol="BTC" number="008"/></list>';
  const user = await server.as(4, { allowedPages: ['/currencies'] });
  expect((await upload(user, AGGREGATOR, file)).status).toBe(403);
  await ok(upload(server.admin, AGGREGATOR, file));
  await ok(upload(server.admin, AGGREGATOR, [{ symbol: 'MBTC', units: 5 }]));
  expect(await listOf(server, '/softswiss-currencies')).toMatchObject([
    { symbol: 'mBTC', name: 'Milli', baseSymbol: 'BTC', number: 8, units: 5 },
  ]);
});
