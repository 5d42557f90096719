import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Role } from '../../core/access';
import { sortForm } from '../../core/dictionary';
import { widgets } from '../../resources/testing/widgets';
import { createAll } from '../testing/changeSets';
import { ok, refusedAt } from '../testing/client';
import { startServer } from '../testing/startServer';

const server = await startServer({ resources: [widgets] });
const { admin } = server;

// Few distinct values, so that most rows tie, and a third are null.
const NAMES = ['Same', 'same', 'Иван', 'émile', 'Zed', '50% off', 'a_b', 'axb', '500!', '東京'];
const rows = await createAll(
  server,
  'widgets',
  Array.from({ length: 61 }, (_, index) => ({
    code: `c${(index * 37) % 61}`,
    name: NAMES[index % NAMES.length],
    rate: [null, -1.5, 0, null, 0.00000001, 10, 9][index % 7],
    active: [true, false, null][index % 3],
    token: index % 4 === 0 ? null : `t${index % 3}`,
    ...(index % 4 === 1 && { kind: 'variable', value: 1 }),
  })),
);

const list = (query?) => ok(admin.get('/widgets', query));
const namesFound = async (query) => [
  ...new Set((await list({ limit: 100, ...query })).items.map(({ name }) => name)),
];

describe('paging', () => {
  const FILTERS = [
    { query: {}, matches: () => true },
    { query: { name: 'SAME' }, matches: (row) => /same/i.test(row.name) },
    { query: { kinds: 'variable' }, matches: (row) => row.kind === 'variable' },
    { query: { minRate: 0, maxRate: 9 }, matches: (row) => [0, 0.00000001, 9].includes(row.rate) },
    { query: { active: 'false' }, matches: (row) => row.active === false },
    {
      query: { search: 'C1', active: '1' },
      matches: (row) => row.code.includes('c1') && row.active === true,
    },
  ];
  const comparable = (value) => (typeof value === 'string' ? sortForm(value) : value);
  const ascending = (field) => (first, second) => {
    const [a, b] = [comparable(first[field]), comparable(second[field])];
    if (a === b) return first.id - second.id;
    return a === null ? -1 : b === null || a > b ? 1 : -1;
  };

  test('any filter, sort and page size give each row once, in order, nulls first', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...FILTERS),
        fc.constantFrom('id', 'code', 'name', 'rate', 'kind', 'active', 'token', 'launchDay'),
        fc.constantFrom('ASC', 'desc'),
        fc.integer({ min: 3, max: 70 }),
        async ({ query, matches }, orderBy, direction, limit) => {
          const expected = rows.filter(matches).toSorted(ascending(orderBy));
          if (direction === 'desc') expected.reverse();
          const seen = [];
          for (let offset = 0; offset < expected.length; offset += limit) {
            const page = await list({ ...query, orderBy, direction, limit, offset });
            expect(page.pagination).toEqual({ limit, offset, totalCount: expected.length });
            seen.push(...page.items.map(({ id }) => id));
          }
          expect(seen).toEqual(expected.map(({ id }) => id));
        },
      ),
      { seed: 1, numRuns: 80 },
    ));

  test.each([
    [{}, 25],
    [{ limit: '', offset: '', orderBy: '', direction: '', name: ' ' }, 25],
    [{ limit: 1000 }, 61],
    [{ offset: 60 }, 1],
    [{ offset: 61 }, 0],
    [{ offset: Number.MAX_SAFE_INTEGER }, 0],
  ])('%j gives %i rows and the whole count', async (query, length) => {
    const { items, pagination } = await list(query);
    expect([items.length, pagination.totalCount]).toEqual([length, 61]);
  });
});

describe('filters', () => {
  test.each([
    ['50%', ['50% off']],
    ['%', ['50% off']],
    ['a_b', ['a_b']],
    ['!', ['500!']],
    ['иВАН', ['Иван']],
    ['ÉMILE', ['émile']],
    ['e\u0301mile', ['émile']],
    [' zed ', ['Zed']],
    ['\\', []],
    ["' or 1=1 --", []],
  ])('%s is matched literally and in any case', async (name, found) => {
    expect(await namesFound({ name })).toEqual(found);
  });

  test.each([
    'kinds=regular,variable',
    'kinds=regular&kinds=variable',
    'kinds[]=regular&kinds[]=variable',
  ])('%s matches either value', async (query) =>
    expect((await list(query)).pagination.totalCount).toBe(61),
  );

  test('a filter on several fields matches any of them', async () => {
    expect(await namesFound({ search: '東' })).toEqual(['東京']);
    expect((await list({ search: 'c60' })).items).toMatchObject([{ code: 'c60' }]);
  });
});

describe('what selects ask', () => {
  const codesFound = async (query) => (await list(query)).items.map(({ code }) => code).sort();
  const keys = (codes) => codes.map((code) => ['ids[]', code]);

  test('ids[] gives all the records with these keys, and narrows a filter', async () => {
    expect(await codesFound(keys(['c1', 'c10', 'c2,c3', 'none']))).toEqual(['c1', 'c10']);
    expect(await codesFound([...keys(['c0', 'c1']), ['search', 'c0']])).toEqual(['c0']);
    const many = Array.from({ length: 1000 }, (_, index) =>
      `c${index}`.padEnd(index > 60 ? 20 : 0, 'x'),
    );
    expect(await codesFound(keys(many))).toHaveLength(61);
    expect(await admin.get('/widgets', keys([...many, 'c']))).toMatchObject(refusedAt('ids'));
    expect(await admin.get('/tables?ids[]=one')).toMatchObject(refusedAt('ids'));
  });

  test('q matches a part of the label or the key, and view=select gives only those', async () => {
    expect(await namesFound({ q: 'иВА' })).toEqual(['Иван']);
    expect(await namesFound({ q: '%' })).toEqual(['50% off']);
    const { items } = await list({ q: 'C60', view: 'select' });
    expect(items).toEqual([{ id: expect.any(Number), code: 'c60', name: expect.any(String) }]);
  });

  test("inGroup[] keeps to some of a select's groups, also for one who may read only names", async () => {
    const tables = [1, 4, 9].map((gameType) => ({
      tableId: 800 + gameType,
      name: 'Hall',
      gameType,
      options: { isLeft: true },
    }));
    await createAll(server, 'tables', tables);
    const reader = await server.as(Role.User, { allowedPages: ['/widgets'] });
    const { items, pagination } = await ok(reader.get('/tables', 'q=hall&inGroup[]=1&inGroup[]=9'));
    expect([items.map(({ tableId }) => tableId), pagination.totalCount]).toEqual([[809, 801], 2]);
    expect(await admin.get('/tables?inGroup[]=poker')).toMatchObject(refusedAt('inGroup'));
    expect(await admin.get('/users?inGroup[]=1')).toMatchObject(refusedAt('inGroup'));
  });

  test('all keep to the rows and the fields that the caller may read', async () => {
    const tables = [701, 702].map((tableId) => ({ tableId, name: 'Salon', gameType: 4 }));
    await createAll(server, 'tables', tables);
    const provider = await server.as(Role.GameProviderExtended, { tables: [701] });
    const reader = await server.as(Role.User, { allowedPages: ['/widgets'] });
    for (const query of ['ids[]=701&ids[]=702', 'q=70']) {
      expect((await ok(provider.get('/tables', query))).items).toMatchObject([{ tableId: 701 }]);
      expect((await ok(reader.get('/tables', query))).items).toEqual(
        tables.map((table) => ({ id: expect.any(Number), ...table })).reverse(),
      );
    }
  });
});

test.each([
  ['ids[]=', 'ids'],
  ['ids[]=%00', 'ids'],
  ['q=a&q=b', 'q'],
  ['minRate=low', 'minRate'],
  ['view=all', 'view'],
  ['limit=0', 'limit'],
  ['limit=1001', 'limit'],
  ['limit=ten', 'limit'],
  ['limit=1&limit=2', 'limit'],
  ['offset=-1', 'offset'],
  ['offset=99999999999999999999', 'offset'],
  ['direction=up', 'direction'],
  ['orderBy=nothing', 'orderBy'],
  ['orderBy=extras', 'orderBy'],
  ['orderBy=gameTypes', 'orderBy'],
  ['kinds=other', 'kinds'],
  ['active=perhaps', 'active'],
  ['name=a&name=b', 'name'],
  ['name=%00', 'name'],
])('?%s is refused at %s', async (query, parameter) => {
  expect(await admin.get(`/widgets?${query}`)).toMatchObject(refusedAt(parameter));
});
