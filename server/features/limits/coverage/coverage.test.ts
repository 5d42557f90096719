import { strFromU8 } from 'fflate';
import { expect, it } from 'vitest';
import { ok } from '../../../testing/client';
import { addTable } from '../../../testing/records';
import { startFloor } from '../testing/floor';

const floor = await startFloor();
const { admin } = floor;
const TABLES = Array.from({ length: 120 }, (_, index) => 11 + index);
for (const tableId of TABLES) await addTable(admin, tableId);
await ok(floor.add());
const from = { fromOperator: 1, fromTables: [1], fromCurrencies: ['EUR'], toOperators: [2] };
await ok(admin.post('/limits/copy', { ...from, toTables: TABLES, toCurrencies: ['EUR', 'USD'] }));
// Euro amounts in yen are far too low.
await ok(admin.post('/limits/copy', { ...from, toTables: [12, 130], toCurrencies: ['JPY'] }));

const coverage = (query = {}) => ok(admin.get('/limits/coverage', { operator: 2, ...query }));
const gaps = (query) => ok(admin.get('/limits/coverage/gaps', { operator: 2, ...query }));
const idsOf = ({ tables }) => tables.map(({ tableId }) => tableId);

it('gives every cell once, in pages or whole, and the same totals on each page', async () => {
  const pages = [await coverage({ page: 1 }), await coverage({ page: 9 })];
  expect(pages.flatMap(idsOf)).toEqual([1, 2, 3, 4, ...TABLES]);
  for (const [index, page] of pages.entries()) {
    expect(page).toMatchObject({
      tableCount: 124,
      currencies: [
        { code: 'EUR', set: 120 },
        { code: 'JPY', set: 2 },
        { code: 'USD', set: 120 },
      ],
      pagination: { page: index + 1, perPage: 100, totalCount: 124 },
    });
  }
  const ids = (cells) => cells.map(({ id }) => id).sort((a, b) => a - b);
  const { cells } = await coverage();
  expect(cells).toHaveLength(242);
  expect(ids(pages.flatMap((page) => page.cells))).toEqual(ids(cells));
});

it('finds the gaps on every page', async () => {
  const suspicious = await coverage({ page: 1, only: 'suspicious' });
  expect(idsOf(suspicious)).toEqual([12, 130]);
  const cell = suspicious.cells.find(({ currency }) => currency === 'JPY');
  expect([cell.warnings.length, cell.moreWarnings > 0]).toEqual([3, true]);
  expect(await gaps({ kind: 'suspicious' })).toEqual({ total: 2, items: [] });

  expect((await coverage({ page: 1, only: 'missing' })).pagination.totalCount).toBe(122);
  expect(await gaps({ kind: 'missing', limit: 4 })).toEqual({
    total: 124 * 3 - 242,
    items: [
      { tableId: 1, currencies: ['EUR', 'JPY', 'USD'] },
      { tableId: 2, currencies: ['EUR'] },
    ],
  });
  expect(await gaps({ kind: 'missing', table: 12, currency: 'BTC', limit: 9 })).toEqual({
    total: 1,
    items: [{ tableId: 12, currencies: ['BTC'] }],
  });
});

it("gives a VIP type the Default one's columns, and refuses a currency that does not exist", async () => {
  expect((await gaps({ kind: 'missing', limitType: 1 })).total).toBe(124 * 3);
  const refused = await admin.get('/limits/coverage', { operator: 2, page: 1, currency: 'NONE' });
  expect(refused).toMatchObject({
    status: 400,
    body: { errors: { currency: expect.stringContaining('NONE') } },
  });
});

it('exports each of those tables', async () => {
  const files = await floor.exported(2);
  expect(Object.keys(files)).toEqual(TABLES.map((id) => `${id} Table ${id}.csv`));
  expect(strFromU8(files['130 Table 130.csv']).match(/^[A-Z]{3}/gm)).toEqual(['EUR', 'JPY', 'USD']);
});

it('filters and removes by thousands of operators, and refuses more than 10,000', async () => {
  const operators = (count) => Array.from({ length: count }, (_, index) => index + 2);
  const partnerId = operators(10_000);
  const listed = await ok(admin.get(`/limits?partnerId=${partnerId.join()}`));
  expect(listed.pagination.totalCount).toBe(242);
  await ok(admin.get(`/chat-history?partners=${partnerId.join()}`));
  await ok(admin.get(`/limits?partnerId[]=${operators(3000).join('&partnerId[]=')}`));
  expect(await ok(admin.post('/limits/delete-all?dryRun=true', { partnerId }))).toMatchObject({
    removed: 242,
  });
  expect(await admin.get(`/limits?partnerId=${operators(10_001).join()}`)).toMatchObject({
    status: 400,
  });
});
