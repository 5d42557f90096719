import { expect, it } from 'vitest';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { ok, refusal } from '../../testing/client';
import { aCurrency, aLimit, anOperator, aTable, startMove } from './testing/oldBackEnd';

it('leaves Pitboss working on limits and rates that it would refuse', async () => {
  const odd = {
    table: { min: 1, max: null },
    sign: '€',
    chips: [null, 5],
    flags: { on: true },
    none: null,
  };
  const { admin, run, server } = await startMove({
    '/currencies': [
      aCurrency(1, 'EUR'),
      aCurrency(2, 'NIL', { toEUR: 0 }),
      aCurrency(3, 'SEK', { toEUR: 0.1 }),
    ],
    '/operators': [anOperator(7), anOperator(8)],
    '/tables': [aTable(101), aTable(102)],
    '/limits': [
      aLimit(1, { settings: odd }),
      aLimit(2, { tableId: 102 }),
      aLimit(3, { tableId: 102, currency: 'NIL' }),
    ],
  });
  expect((await run()).isWhole).toBe(true);
  expect((await ok(admin.get('/limits/1'))).settings).toEqual(odd);

  const derive = (tables, toCurrencies) =>
    admin.post('/limits/derive', { fromCurrency: 'EUR', toOperators: [7], tables, toCurrencies });
  const copy = {
    fromOperator: 7,
    fromTables: [101],
    fromCurrencies: ['EUR'],
    toOperators: [8],
    toTables: [101],
    toCurrencies: ['EUR'],
  };
  const headers = { authorization: `Bearer ${admin.token}` };
  const exported = await fetch(`${server.url}/api/v1/limits/export/7`, { headers });
  expect((await exported.arrayBuffer()).byteLength).toBeGreaterThan(0);
  const answers = {
    oddSource: await derive([101], ['SEK']),
    noRate: await derive([102], ['NIL']),
    copy: await admin.post('/limits/copy?dryRun=true', copy),
    defaults: await admin.get('/limits/type/1', { currency: 'NIL' }),
    coverage: await admin.get('/limits/coverage', { operator: 7 }),
    checker: await admin.get('/table-limits', { operatorId: 7, tableId: 101, currency: 'EUR' }),
    renamed: await admin.put('/limits/3?dryRun=true', {
      settings: FAMILY_DEFAULTS.roulette,
      limitName: 'A',
    }),
    mended: await admin.put('/limits/1?dryRun=true', { settings: FAMILY_DEFAULTS.roulette }),
    removed: await admin.post('/limits/delete-all?dryRun=true', { partnerId: 7 }),
    rate: await admin.put('/currencies/NIL?dryRun=true', { toEUR: 2 }),
    history: await admin.get('/audit', { resource: 'limits' }),
  };
  const failed = Object.entries(answers).filter(([, { status }]) => status !== 200);
  expect(Object.fromEntries(failed)).toMatchObject({
    oddSource: refusal(400, 'Table 101 (101)'),
    noRate: refusal(409, 'NIL has no rate above 0'),
    copy: refusal(400, 'Table max'),
    defaults: refusal(409, 'NIL has no rate above 0'),
  });
  expect(failed).toHaveLength(4);
});

it('lets staff edit a record whose fault lies in a field that nobody can change', async () => {
  const game = { id: 1, providerId: 'unheard-of', gameId: 'g', tableId: 1, rtp: 120 };
  const { admin, run } = await startMove({
    '/provider-games': [game],
    '/limits': [aLimit(1, { type: 2 })],
  });
  await run();
  expect(await admin.put('/provider-games/1', game)).toMatchObject(refusal(400, 'RTP'));
  expect(await admin.put('/provider-games/1', { providerId: 'other', rtp: 96 })).toMatchObject(
    refusal(400, 'Provider'),
  );
  expect(await ok(admin.put('/provider-games/1', { ...game, rtp: 96 }))).toMatchObject({
    providerId: 'unheard-of',
    rtp: 96,
  });
  await ok(admin.put('/limits/1', { limitName: 'Named' }));
});
