import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { atOnce } from '../../../core/steps';
import { readCurrencyFile } from '../../../domain/currencies/readCurrencyFile';
import { ok } from '../../testing/client';
import { startServer } from '../../testing/startServer';
import { listOf, ratesOf, upload } from './testing/currencies';

const sample = (name) => readFileSync(path.join(process.env.SAMPLES_DIR, name));
const [RATES, AGGREGATOR] = ['/currencies/import', '/softswiss-currencies/import'];

const aggregatorOf = async (server) =>
  Object.fromEntries((await listOf(server, '/softswiss-currencies')).map((c) => [c.symbol, c]));

test("the ECB's daily rates are inverted, and ISO 4217 then gives names and digits", async () => {
  const server = await startServer();
  const ecb = sample('ecb/eurofxref-daily.xml');
  expect(atOnce(readCurrencyFile(String(ecb))).day).toBe('2018-06-11');
  expect((await ok(upload(server.admin, RATES, ecb))).counts).toMatchObject({ new: 32 });
  const rates = await ratesOf(server);
  expect(rates.USD).toBeCloseTo(1 / 1.179, 9);

  await ok(upload(server.admin, RATES, sample('iso4217/list-one.xml')));
  expect(await ratesOf(server)).toEqual(rates);
  expect(await ok(server.admin.get('/currencies/JPY'))).toMatchObject({
    fullName: 'Yen',
    fractionDigits: 0,
  });
});

test('ISO 4217 has 179 codes in 280 entries', async () => {
  const server = await startServer();
  const iso = sample('iso4217/list-one.xml');
  const values = atOnce(readCurrencyFile(String(iso))).entries.map((entry) => entry.values);
  expect(values).toHaveLength(280);
  expect(values.filter(({ code }) => !code)).toHaveLength(3);
  expect(values.filter(({ code, digits }) => code && !digits)).toHaveLength(13);
  const { counts } = await ok(upload(server.admin, AGGREGATOR, iso));
  expect(counts).toMatchObject({ new: 179, skipped: 101 });
  expect(await aggregatorOf(server)).toMatchObject({ ALL: { number: 8 }, KWD: { units: 3 } });
});

test("RubyMoney's ratios become digits", async () => {
  const server = await startServer();
  const file = sample('rubymoney/currency_iso.json');
  expect((await ok(upload(server.admin, AGGREGATOR, file))).counts).toMatchObject({ new: 173 });
  expect(await aggregatorOf(server)).toMatchObject({
    USD: { units: 2, number: 840 },
    JPY: { units: 0 },
    MRU: { units: 2 },
    CLF: { units: 4 },
  });
  expect((await ok(upload(server.admin, RATES, file))).counts).toMatchObject({ skipped: 172 });
});
