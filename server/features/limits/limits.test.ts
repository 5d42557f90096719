import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok, refusedAt } from '../../testing/client';
import { baccarat, roulette, rouletteTimes, startFloor } from './testing/floor';

let floor: Awaited<ReturnType<typeof startFloor>>;
beforeAll(async () => {
  floor = await startFloor();
});
beforeEach(() => floor.clear());

describe('one limit', () => {
  it("gets its table's game type, and amounts as numbers", async () => {
    const settings = { ...roulette, table: { min: '0,5', max: '10000' } };
    expect(await ok(floor.add({ tableId: 3, settings }))).toMatchObject({
      type: 2,
      limitType: 0,
      settings: { table: { min: 0.5, max: 10_000 } },
    });
    expect(await floor.add({ type: 4 })).toMatchObject(refusedAt('type', "its table's game type"));
  });

  it('is unique on operator, table, currency and type', async () => {
    await ok(floor.add());
    const vip = await ok(floor.add({ limitType: 1 }));
    const taken = refusedAt('limitType', 'Default EUR limit of First on Table 1 (1)', 409);
    expect(await floor.add()).toMatchObject(taken);
    expect(await floor.admin.put(`/limits/${vip.id}`, { limitType: 0 })).toMatchObject(taken);
  });

  it.each([
    [{ settings: null }, 'settings', 'Settings must be configured'],
    [{ settings: {} }, 'settings', 'Settings must be configured'],
    [{ settings: { ...roulette, chips: [] } }, 'settings.chips', 'at least one chip'],
    [{ currency: 'JPY', settings: rouletteTimes(0.5) }, 'settings.table.min', 'more decimals'],
    [{ tableId: 4 }, 'settings.min', 'the table plays baccarat'],
    [{ currency: 'XXX' }, 'currency', 'There is no currency XXX'],
  ])('refuses %j', async (fields, path, text) => {
    expect(await floor.add(fields)).toMatchObject(refusedAt(path, text));
    expect(await floor.limits()).toEqual([]);
  });

  it('keeps its table and currency from being removed', async () => {
    await ok(floor.add({ currency: 'USD' }));
    for (const path of ['/tables/1', '/currencies/USD', '/operators/1']) {
      expect(await floor.admin.delete(path)).toMatchObject({ status: 409 });
    }
  });
});

describe('reading', () => {
  beforeEach(async () => {
    await ok(floor.add());
    await ok(floor.add({ limitType: 2, settings: rouletteTimes(2) }));
    await ok(floor.add({ tableId: 4, currency: 'IDR', settings: baccarat }));
    await ok(floor.add({ partnerId: 3 }));
  });

  it.each([
    ['partnerGroupId=1', 3],
    ['partnerId[]=2&partnerId[]=3', 1],
    ['emptyOperators=true', 0],
    ['emptyOperators=false', 4],
    ['limitType=0&type=1', 2],
    ['currency=IDR&tableId=4', 1],
  ])('filters by %s', async (query, count) => {
    expect((await ok(floor.admin.get(`/limits?${query}`))).pagination.totalCount).toBe(count);
  });

  it('scales defaults to the currency', async () => {
    expect(await ok(floor.admin.get('/limits/type/4'))).toEqual(baccarat);
    expect(await ok(floor.admin.get('/limits/type/1?currency=JPY'))).toEqual(rouletteTimes(200));
    expect(await floor.admin.get('/limits/type/77')).toMatchObject({ status: 404 });
  });

  it('names what an operator can be copied from', async () => {
    expect(await ok(floor.admin.get('/limits/filter?operator=1&tables[]=1'))).toEqual({
      tables: [
        { value: 1, label: 'Table 1', gameType: 1 },
        { value: 4, label: 'Table 4', gameType: 4 },
      ],
      currencies: [
        { value: 'EUR', label: 'EUR', limitType: 0, limitTypeName: 'Default' },
        { value: 'EUR', label: 'EUR', limitType: 2, limitTypeName: 'VIPlimit2' },
      ],
    });
  });

  it('checks Default with the VIP types beside it', async () => {
    const check = (currency) =>
      ok(floor.admin.get('/table-limits', { operatorId: 1, tableId: 1, currency }));
    expect(await check('EUR')).toEqual({ ...roulette, VIPlimit2: rouletteTimes(2) });
    expect(await check('USD')).toEqual({});
  });

  it('marks suspicious cells in the coverage', async () => {
    const { cells } = await ok(floor.admin.get('/limits/coverage?operator=1'));
    expect(cells).toMatchObject([
      { tableId: 1, currency: 'EUR', min: 1, max: 10_000, warnings: [] },
      { tableId: 4, currency: 'IDR' },
    ]);
    expect(cells[1].warnings).toContain('Table max is €0.56, but the baccarat default has €10,000');
  });

  it('lets the Limits page read the names that its selects need, and no more', async () => {
    const { id } = await ok(floor.server.admin.post('/partners', { displayName: 'Zulu' }));
    const user = await floor.server.as(Role.User, { allowedPages: ['/limits'] });
    expect((await ok(user.get('/partners?q=zulu'))).items).toEqual([{ id, displayName: 'Zulu' }]);
    for (const name of ['operators', 'tables', 'limits-templates'])
      await ok(user.get(`/${name}?view=select`));
    const partner = await floor.server.as(Role.Partner, { partners: [3] });
    expect(await partner.get('/partners?view=select')).toMatchObject({ status: 403 });
  });

  it('shows a partner only the checker, for its own operators', async () => {
    const partner = await floor.server.as(Role.Partner, { partners: [3] });
    const check = (operatorId) =>
      ok(partner.get('/table-limits', { operatorId, tableId: 1, currency: 'EUR' }));
    expect([await check(1), await check(3)]).toEqual([{}, roulette]);
    expect(await ok(partner.get('/limits/operators-for-select'))).toMatchObject([{ value: 3 }]);
    for (const path of ['/limits', '/limits/export/3', '/limits/coverage?operator=3']) {
      expect(await partner.get(path)).toMatchObject({ status: 403 });
    }
  });

  it("keeps a manager's bulk calls to their own tables", async () => {
    const manager = await floor.server.as(Role.GameProviderExtended, { tables: [4] });
    const copy = {
      fromOperator: 1,
      fromTables: [1],
      fromCurrencies: ['EUR'],
      toOperators: [2],
      toTables: [1],
      toCurrencies: ['EUR'],
    };
    expect(await manager.post('/limits/copy', copy)).toMatchObject(refusedAt('fromTables'));
    const derive = { fromCurrency: 'EUR', toOperators: [1], toCurrencies: ['USD'] };
    expect(await manager.post('/limits/derive', derive)).toMatchObject({ status: 400 });
    expect(await ok(manager.post('/limits/delete-all', { partnerId: 1 }))).toMatchObject({
      removed: 1,
    });
    expect(await floor.limits()).toHaveLength(3);
  });
});
