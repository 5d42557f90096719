import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { untyped } from '../../db/database';
import { withRights } from '../../testing/access';
import { newestEntry } from '../../testing/audit';
import { ok } from '../../testing/client';
import { GONE, takeOverGone } from './past';
import { roulette, rouletteTimes, startFloor } from './testing/floor';

let floor: Awaited<ReturnType<typeof startFloor>>;
let templateId: number;
const templateRows = (times) =>
  [1, 2].map((tableId) => ({ tableId, currency: 'USD', type: 1, settings: rouletteTimes(times) }));
beforeAll(async () => {
  floor = await startFloor();
  templateId = (
    await ok(floor.admin.post('/limits-templates', { name: 'Usual', limits: templateRows(1) }))
  ).id;
});

/** A time after all changes so far, and before any to come. */
function moment() {
  const now = Date.now();
  while (Date.now() === now);
  return new Date(now).toISOString();
}

const one = fc.constantFrom(1, 2);
const times = fc.constantFrom(1, 2, 5);
const post = (path, body = {}) => floor.admin.post(path, body);
const ofAny = (change) =>
  fc.tuple(fc.nat(), times).map(([at, by]) => async () => {
    const limits = await floor.limits();
    return limits[0] && change(limits[at % limits.length], by);
  });

/** Some are refused, as a second limit in one place is. */
const steps = fc.oneof(
  fc
    .record({
      partnerId: one,
      tableId: one,
      currency: fc.constantFrom('EUR', 'USD'),
      settings: times.map(rouletteTimes),
    })
    .map((limit) => () => floor.add(limit)),
  ofAny(({ id }, by) =>
    floor.admin.put(`/limits/${id}`, { settings: rouletteTimes(by), templateId: null }),
  ),
  ofAny(({ id }, by) => floor.admin.put(`/limits/${id}`, { limitType: by })),
  ofAny(({ id }) => floor.admin.delete(`/limits/${id}`)),
  one.map((partnerId) => () => post('/limits', { partnerId, templateId })),
  times.map(
    (by) => () => floor.admin.put(`/limits-templates/${templateId}`, { limits: templateRows(by) }),
  ),
  one.map(
    (tableId) => () =>
      post('/limits/adjust', { filter: { tableId }, amounts: ['table.max'], multiply: 1.5 }),
  ),
  one.map(
    (operator) => () =>
      post('/limits/match', { operator, fromOperator: 3 - operator, removeExtraLimits: true }),
  ),
  one.map((tableId) => () => post('/limits/delete-all', { tableId })),
  fc.constant(async () => post(`/audit/${(await newestEntry(floor.admin)).id}/undo`)),
);

const VIEWS = [
  { partnerId: [1] },
  { partnerId: [1, 2], orderBy: 'currency', direction: 'DESC', limit: 2, offset: 1 },
  { partnerId: [2], tableMaxFrom: 15_000, limitType: 0, partnerGroupId: 1 },
];

async function snapshot(more = {}) {
  const lists = VIEWS.map((view) => ok(floor.admin.get('/limits', { ...view, ...more })));
  const checked = ok(
    floor.admin.get('/table-limits', { operatorId: 1, tableId: 1, currency: 'USD', ...more }),
  );
  return Promise.all([...lists, checked]);
}

it('equals a snapshot taken at that time, after any sequence of changes', async () => {
  let changed = 0;
  const property = fc.asyncProperty(
    fc.array(steps, { minLength: 8, maxLength: 14 }),
    async (all) => {
      await floor.clear();
      await ok(floor.add());
      const taken = [{ seen: await snapshot(), asOf: moment() }];
      for (const step of all) {
        changed += Number((await step())?.status === 200);
        taken.push({ seen: await snapshot(), asOf: moment() });
      }
      for (const { seen, asOf } of taken) expect(await snapshot({ asOf })).toEqual(seen);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 8 });
  expect(changed).toBeGreaterThan(50);
});

it('finds limits that a large change removed, also if an earlier release made it', async () => {
  await floor.clear();
  await ok(floor.add());
  const toLimitTypes = Array.from({ length: 100 }, (_, type) => type);
  await ok(
    post('/limits/copy', {
      fromOperator: 1,
      fromTables: [1],
      fromCurrencies: ['EUR'],
      toOperators: [1],
      toTables: [1, 2, 3],
      toCurrencies: ['EUR', 'USD'],
      toLimitTypes,
    }),
  );
  const [before, asOf] = [await floor.limits(), moment()];
  await ok(post('/limits/adjust', { filter: { tableId: 1 }, amounts: ['table.max'], multiply: 2 }));
  await floor.clear();
  expect(before).toHaveLength(600);
  expect(await floor.limits({ partnerId: [1], asOf })).toEqual(before);

  const { writer: db } = floor.server.context.database;
  await untyped(db).deleteFrom(GONE.name).execute();
  await db.deleteFrom('sys_meta').where('name', '=', GONE.name).execute();
  await takeOverGone({ db, secretKey: floor.server.context.secretKey });
  expect(await floor.limits({ partnerId: [1], asOf })).toEqual(before);
});

it("keeps to the viewer's operators and tables", async () => {
  await floor.clear();
  for (const [partnerId, tableId] of [
    [1, 1],
    [2, 1],
    [2, 2],
  ])
    await ok(floor.add({ partnerId, tableId }));
  const asOf = moment();
  await floor.clear();
  const viewer = await withRights(floor.server, ['/limits:view', '/table-limits:view'], {
    partners: [2],
    tables: [1],
  });
  const { items } = await ok(viewer.get('/limits', { partnerId: [1, 2], asOf }));
  expect(items).toMatchObject([{ partnerId: 2, tableId: 1 }]);
  const check = (operatorId) =>
    ok(viewer.get('/table-limits', { operatorId, tableId: 1, currency: 'EUR', asOf }));
  expect([await check(1), await check(2)]).toEqual([{}, roulette]);
});

it.each([
  [{ asOf: '2020-01-01T00:00:00Z' }, /Choose an operator/],
  [{ partnerId: [1], asOf: 'yesterday' }, /asOf/],
  [{ partnerId: [1], asOf: '2020-02-30T00:00:00Z' }, /asOf/],
  [{ partnerId: [1], asOf: '2999-01-01T00:00:00Z' }, /still to come/],
  [{ partnerId: [1], asOf: '2020-01-01', driftOver: 5 }, /cannot be filtered by Drift/],
])('refuses %j', async (query, cause) => {
  const { status, body } = await floor.admin.get('/limits', query);
  expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
});

it('is no filter for a change', async () => {
  await floor.clear();
  await ok(floor.add());
  const filter = { partnerId: [1], asOf: moment() };
  const answers = [
    await post('/limits/delete-all', filter),
    await post('/limits/bulk', { filter, remove: true }),
  ];
  for (const { status, body } of answers)
    expect([status, body.message]).toEqual([400, expect.stringMatching(/can only be read/)]);
  expect(await floor.limits()).toHaveLength(1);
});
