import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { ok, refusedAt } from '../../../testing/client';
import { baccarat, roulette, rouletteTimes, startFloor } from '../testing/floor';

let floor: Awaited<ReturnType<typeof startFloor>>;
beforeAll(async () => {
  floor = await startFloor();
});
beforeEach(async () => {
  await floor.clear();
  await ok(floor.add({ limitName: 'Main' }));
  await ok(floor.add({ tableId: 4, settings: baccarat }));
});

const copy = (fields = {}, query = '') =>
  floor.admin.post(`/limits/copy${query}`, {
    fromOperator: 1,
    fromTables: [1],
    fromCurrencies: ['EUR'],
    fromLimitTypes: [0],
    toOperators: [2],
    toTables: [1],
    toCurrencies: ['EUR'],
    toLimitTypes: [0],
    ...fields,
  });

describe('Copy', () => {
  it('fans one source out, as one audit entry', async () => {
    const entries = (await floor.server.rows('sys_audit_entries')).length;
    const fanned = { toOperators: [2, 3], toTables: [1, 2, 3], toCurrencies: ['EUR', 'USD'] };
    expect(await ok(copy(fanned))).toMatchObject({ created: 12, warnings: [] });
    expect(await floor.limits({ partnerId: 3, tableId: 3, currency: 'USD' })).toMatchObject([
      { type: 2, limitName: 'Main', settings: roulette },
    ]);
    expect((await floor.server.rows('sys_audit_entries')).slice(entries)).toMatchObject([
      { action: 'copy', itemCount: 12 },
    ]);
  });

  it('mirrors several sources, and counts those that are missing', async () => {
    const tables = { fromTables: [1, 2, 4], toTables: [4, 2, 1] };
    expect(await ok(copy(tables))).toMatchObject({ created: 2, missing: 1 });
    expect(await floor.limits({ partnerId: 2, tableId: 4 })).toMatchObject([
      { settings: baccarat },
    ]);
  });

  it('overwrites only when told to, and shows the differing values', async () => {
    await ok(floor.add({ partnerId: 2, settings: rouletteTimes(2) }));
    expect(await ok(copy())).toMatchObject({ updated: 0, kept: 1 });
    const { limits } = await ok(copy({ rewriteExisting: true }, '?dryRun=true'));
    expect(limits.groups).toMatchObject([
      { count: 1, before: { settings: rouletteTimes(2) }, after: { settings: roulette } },
    ]);
    expect(await ok(copy({ rewriteExisting: true }))).toMatchObject({ updated: 1 });
    expect(await ok(copy({ rewriteExisting: true }))).toMatchObject({ updated: 0, unchanged: 1 });
  });

  it('removes extra currencies, but not from a table that gets nothing', async () => {
    for (const tableId of [1, 2]) await ok(floor.add({ partnerId: 2, tableId, currency: 'USD' }));
    await ok(copy({ fromTables: [1, 2], toTables: [1, 2], removeExtraLimits: true }));
    expect(await floor.limits({ partnerId: 2, orderBy: 'tableId' })).toMatchObject([
      { tableId: 1, currency: 'EUR' },
      { tableId: 2, currency: 'USD' },
    ]);
  });

  it('warns when the value changes with the currency', async () => {
    const { warnings, limits } = await ok(copy({ toCurrencies: ['IDR'] }, '?dryRun=true'));
    expect(warnings).toEqual([expect.stringContaining('EUR 100 (€100) becomes IDR 100 (€0.0056)')]);
    expect(limits.warned).toBe(1);
  });

  it('changes nothing if the data has changed since the preview', async () => {
    const { digest } = await ok(copy({ toTables: [1, 2] }, '?dryRun=true'));
    await ok(floor.add({ partnerId: 2, settings: rouletteTimes(2) }));
    expect(await copy({ toTables: [1, 2] }, `?digest=${digest}`)).toMatchObject({ status: 412 });
    expect(await floor.limits({ partnerId: 2 })).toHaveLength(1);
  });

  it.each([
    [{ toTables: [1, 4] }, 'Table 4 (4) plays baccarat'],
    [{ fromTables: [1, 2], toTables: [3] }, '3 is not among them'],
    [{ toOperators: [2, 99] }, 'There is no operator 99'],
    [{ toOperators: [] }, 'To operators'],
    [{ fromOperator: 3 }, 'has no limits'],
    [{ removeExtraLimit: true }, 'There is no field "removeExtraLimit"'],
    [{ fromCurrencies: ['USD'], toCurrencies: ['EUR', 'JPY'] }, 'more decimals than JPY has'],
  ])('refuses %j whole', async (fields, text) => {
    await ok(floor.add({ currency: 'USD', settings: rouletteTimes(0.5) }));
    expect(await copy(fields)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(text) },
    });
    expect(await floor.limits({ partnerId: 2 })).toEqual([]);
  });
});

describe('Derive', () => {
  const derive = (fields = {}) =>
    floor.admin.post('/limits/derive', { fromCurrency: 'EUR', toOperators: [1], ...fields });

  it('uses one round multiplier for each currency', async () => {
    const toCurrencies = ['EUR', 'JPY', 'KWD', 'BTC', 'IDR'];
    const answer = await ok(derive({ fromOperator: 1, toOperators: [2], toCurrencies }));
    expect(answer.multipliers.map(({ used }) => used)).toEqual([1, 200, 0.25, 0.00001, 20_000]);
    expect(answer).toMatchObject({ created: 10, missing: 0, warnings: [] });
    expect(await floor.limits({ partnerId: 2, tableId: 1, currency: 'BTC' })).toMatchObject([
      { settings: { table: { min: 0.00001, max: 0.1 }, max: { street: 0.003 } } },
    ]);
  });

  it("takes each operator's own limits, and counts operators that have none", async () => {
    expect(await ok(derive({ toOperators: [1, 2], toCurrencies: ['JPY'] }))).toMatchObject({
      created: 2,
      missing: 2,
    });
  });

  it('takes an override, warns of one far off, and refuses one that does not fit', async () => {
    const withJpy = (JPY) => derive({ toCurrencies: ['JPY'], multipliers: { JPY } });
    expect(await withJpy(0)).toMatchObject(refusedAt('multipliers.JPY', 'above 0'));
    expect((await withJpy(162.5)).body.message).toContain('more decimals than JPY has');
    expect(await ok(withJpy(15))).toMatchObject({
      warnings: [expect.stringContaining('JPY, 15, is over three times off')],
    });
    expect(await floor.limits({ tableId: 1, currency: 'JPY' })).toMatchObject([
      { settings: rouletteTimes(15) },
    ]);
  });

  it('does not multiply numbers that may not be money', async () => {
    await ok(floor.add({ tableId: 2, settings: { ...roulette, timers: { betting: 20 } } }));
    expect((await derive({ toCurrencies: ['JPY'] })).body.message).toContain('may not be money');
  });
});

describe('Remove All', () => {
  it.each([
    {},
    { limit: 10, offset: 0 },
    { currency: ' ', type: null },
    { emptyOperators: false },
    { partnerId: [], currency: 'EUR' },
    { partnerId: [null], currency: 'EUR' },
    { operator: 2, currency: 'EUR' },
    { partnerId: { a: 1 } },
  ])('refuses %j', async (filter) => {
    expect(await floor.admin.post('/limits/delete-all', filter)).toMatchObject({ status: 400 });
    expect(await floor.limits()).toHaveLength(2);
  });

  it.each([
    [{ partnerId: 1, type: 4 }, 1],
    [{ limitType: 0 }, 2],
    [{ partnerGroupId: 1, limit: 1 }, 2],
    [{ emptyOperators: true, currency: 'EUR' }, 0],
  ])('removes what %j matches', async (filter, removed) => {
    expect(await ok(floor.admin.post('/limits/delete-all', filter))).toMatchObject({ removed });
    expect(await floor.limits()).toHaveLength(2 - removed);
  });
});
