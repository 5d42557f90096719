import { expect, it } from 'vitest';
import { MAX_BULK_RECORDS } from '../../../core/bulk';
import { widgets } from '../../../resources/testing/widgets';
import { undoLast } from '../../testing/audit';
import { createAll } from '../../testing/changeSets';
import { ok, refusal, refusedAt } from '../../testing/client';
import { startServer } from '../../testing/startServer';

const server = await startServer({ demo: true, resources: [widgets] });
const { admin } = server;
const bulk = (body, path = '/widgets') => admin.post(`${path}/bulk`, body);
const column = async (name) => (await ok(admin.get('/widgets'))).items.map((each) => each[name]);
await createAll(server, 'widgets', [
  { code: 'a', name: 'North 1', rate: 1, operatorId: 1, vendor: { server: 'a', port: 1 } },
  { code: 'b', name: 'North 2', rate: 2, operatorId: 1, vendor: { server: 'b' } },
  { code: 'c', name: 'South', active: false },
]);

it('sets and clears the same fields in many, by keys or by filter, as one change', async () => {
  const set = { rate: 2, note: null, vendor: { port: 9 } };
  expect(await ok(bulk({ filter: { name: 'north' }, set }))).toMatchObject({ updated: 2 });
  expect(await column('vendor')).toEqual([
    { server: 'a', port: 9 },
    { server: 'b', port: 9 },
    null,
  ]);
  expect(await column('note')).toEqual([null, null, 'new']);
  await undoLast(admin);
  expect(await ok(bulk({ keys: ['a', 'b', 'a'], set: { rate: 2 } }))).toMatchObject({
    updated: 1,
    unchanged: 1,
  });
  expect(await ok(bulk({ filter: { active: false }, remove: true }))).toMatchObject({ removed: 1 });
  await undoLast(admin);
  expect(await column('code')).toEqual(['a', 'b', 'c']);
});

it.each([
  ...[
    {},
    [],
    null,
    'a',
    { nmae: 'a' },
    { name: '' },
    { name: ' ' },
    { name: null },
    { name: '\u200b' },
  ]
    .concat([{ kinds: [] }, { kinds: ',' }, { name: 'a', kinds: [''] }, { name: {} }, { limit: 1 }])
    .map((filter) => ({ filter, remove: true })),
  ...[[], 'a', [null], [''], [{}], null].map((keys) => ({ keys, remove: true })),
  ...[{}, [], null, { nmae: 1 }, { id: 5 }, { code: 'z' }, { version: 1 }, { rate: 'x' }]
    .concat([{ vendor: { prot: 1 } }, { name: null }, { tableId: 999 }])
    .map((set) => ({ keys: ['a'], set })),
  { remove: true },
  { keys: ['a'] },
  { keys: ['a'], remove: false },
  { keys: ['a'], remove: 'true' },
  { keys: ['a'], filter: { name: 'a' }, remove: true },
  { keys: ['a'], set: { rate: 1 }, remove: true },
  { keys: ['a'], remove: true, dryRun: true },
])('refuses %j', async (body) => {
  expect((await bulk(body)).status).toBe(400);
});

it('names the records that stand in the way, and changes none', async () => {
  expect(await bulk({ keys: ['a', 'x', 'y'], remove: true })).toMatchObject(refusal(404, 'x, y'));
  expect(await bulk({ keys: ['a', 'c'], set: { vendor: { port: 2 } } })).toMatchObject(
    refusedAt('vendor.server', 'South (c): The Server field is required'),
  );
  expect(await bulk({ keys: ['a', 'b'], set: { launchDay: '2026-01-01' } })).toMatchObject(
    refusedAt('launchDay', 'North 2 (b)', 409),
  );
  const { id } = await ok(admin.post('/game-types', { name: 'Unused' }));
  expect(await bulk({ keys: [id, 1], remove: true }, '/game-types')).toMatchObject(
    refusedAt('keys', 'Roulette (1): ', 409),
  );
  const alike = { keys: [1, 2, 3, 4, 5, 6, 7, 8], set: { name: 'Alike' } };
  expect((await bulk(alike, '/game-types')).body.errors.name).toMatch(
    /^Automatic Roulette \(2\): .* Speed Roulette \(6\): [^:]* \(and 2 more\)$/,
  );
  const locked = await ok(
    admin.post('/config', { key: 'fixed', type: 1, value: 1, isEditable: false }),
  );
  expect(await bulk({ keys: [1, locked.id], set: { type: 2 } }, '/config')).toMatchObject(
    refusal(409, 'not editable'),
  );
  expect(await bulk({ keys: [1], set: { photo: 'none.png' } }, '/dealers')).toMatchObject(
    refusedAt('photo'),
  );
  expect(await bulk({ keys: [1], remove: true }, '/provider-games')).toMatchObject(
    refusal(400, 'removed'),
  );
  expect(await bulk({ filter: { emptyOperators: false }, remove: true }, '/limits')).toMatchObject(
    refusedAt('filter', 'empty'),
  );
  const keys = Array.from({ length: MAX_BULK_RECORDS + 1 }, (_, at) => at);
  expect(await bulk({ keys, remove: true }, '/sources')).toMatchObject(refusal(400, '10,000'));
});

it('takes limits in batches, keeps them unique across those, and can be undone', async () => {
  const toOperators = (await ok(admin.get('/operators', { limit: 8 }))).items.map(({ id }) => id);
  await ok(
    admin.post('/limits/derive', {
      fromOperator: 1,
      fromCurrency: 'EUR',
      toOperators,
      toCurrencies: ['USD', 'GBP', 'JPY', 'NOK', 'SEK', 'CAD', 'BRL', 'PLN'],
    }),
  );
  const filter = { limitType: 0 };
  const count = async (query) => (await ok(admin.get('/limits', query))).pagination.totalCount;
  const all = await count(filter);
  expect(all).toBeGreaterThan(500);
  expect(await ok(bulk({ filter, set: { limitName: 'Usual' } }, '/limits'))).toMatchObject({
    updated: all,
  });
  await ok(bulk({ filter, remove: true }, '/limits'));
  expect(await count(filter)).toBe(0);
  await undoLast(admin);
  expect(await count(filter)).toBe(all);

  const free = (await server.rows('limits')).filter(
    (each) => each.limitType === 0 && !each.templateId,
  );
  const { partnerId, tableId, currency, settings } = await ok(
    admin.get(`/limits/${Number(free[0].id)}`),
  );
  const { id } = await ok(
    admin.post('/limits', { partnerId, tableId, currency, settings, limitType: 8 }),
  );
  const keys = [...free.slice(0, 500).map((each) => each.id), id];
  expect(keys).toHaveLength(501);
  const clash = await admin.post('/limits/bulk?dryRun=true', { keys, set: { limitType: 9 } });
  expect(clash).toMatchObject(refusedAt('limitType', 'already', 409));
});
