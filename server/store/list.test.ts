import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sortForm } from '../../core/dictionary';
import { widgets } from '../../resources/testing/widgets';
import { ok, refusedAt } from '../testing/client';
import { createAll } from '../testing/changeSets';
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

test.each([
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
