import fc from 'fast-check';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { amountsOf } from '../../../../domain/limits/amounts';
import { refusalsOf } from '../../../../domain/limits/readSettings';
import { withRights } from '../../../testing/access';
import { undoLast } from '../../../testing/audit';
import { createAll } from '../../../testing/changeSets';
import { ok } from '../../../testing/client';
import { IN_AN_HOUR, requestsOn, stored as storing } from '../../change-requests/testing/requests';
import { baccarat, roulette, rouletteTimes, startFloor } from '../testing/floor';

let floor: Awaited<ReturnType<typeof startFloor>>;
beforeAll(async () => {
  floor = await startFloor();
});
beforeEach(() => floor.clear());

const MAXIMA = ['table.max', 'max.*'];
const adjust = (request, query = '', client = floor.admin) =>
  client.post(`/limits/adjust${query}`, {
    filter: { partnerId: [1] },
    amounts: MAXIMA,
    ...request,
  });
const maxima = async (filter = {}) =>
  (await floor.limits(filter)).map(({ settings }) => settings.table.max);
const contents = (limits) => limits.map((limit) => ({ ...limit, version: 0 }));

it("raises a partner's maxima and nothing else, and an undo takes that back", async () => {
  await ok(floor.add());
  await ok(floor.add({ partnerId: 2, tableId: 4, settings: baccarat }));
  await ok(floor.add({ partnerId: 3 }));
  const before = await floor.limits();
  const done = await ok(adjust({ filter: { partnerGroupId: 1 }, multiply: 1.2 }));
  expect(done).toMatchObject({ created: 0, updated: 2, removed: 0 });
  const [first, second, third] = await floor.limits();
  expect(first.settings).toEqual({
    ...roulette,
    table: { min: 1, max: 12_000 },
    max: {
      straight: 120,
      split: 240,
      street: 360,
      corner: 480,
      line: 720,
      dozen: 1440,
      column: 1440,
      evenMoney: 2160,
    },
  });
  expect(second.settings.max).toEqual({ player: 6000, banker: 6000, tie: 600, pairs: 480 });
  expect(third).toEqual(before[2]);
  await undoLast(floor.admin);
  expect(contents(await floor.limits())).toEqual(contents(before));
});

it('sets and caps in euros, to the digits of each currency or to tidy figures', async () => {
  const filter = { partnerId: [1] };
  for (const [currency, times] of [
    ['EUR', 1],
    ['USD', 10],
    ['JPY', 1000],
    ['BTC', 0.0001],
  ] as const)
    await ok(floor.add({ currency, settings: rouletteTimes(times) }));
  expect(await ok(adjust({ filter, capEUR: 50_000 }))).toMatchObject({ updated: 3, unchanged: 1 });
  expect(await maxima()).toEqual([10_000, 54_722.55, 8_160_600, 0.63734456]);
  expect(await maxima({ tableMaxFrom: 50_000.01 })).toEqual([]);
  await ok(adjust({ amounts: ['table.max'], setEUR: 60_000 }));
  expect(await maxima()).toEqual([60_000, 65_667.07, 9_792_721, 0.76481348]);
  await ok(adjust({ capEUR: 50_000, round: true }));
  expect(await maxima()).toEqual([50_000, 54_000, 8_100_000, 0.63]);
});

it('changes nothing if one result would break a rule, and names that limit', async () => {
  await ok(floor.add({ settings: { ...roulette, table: { min: 1, max: 100_000 } } }));
  await ok(floor.add({ tableId: 2 }));
  const before = await floor.limits();
  for (const query of ['', '?dryRun=true']) {
    const { status, body } = await adjust({ amounts: ['max.*'], multiply: 10 }, query);
    expect(status).toBe(400);
    expect(body.message).toMatch(/EUR limit of First on .*\(2\).*12000 is above Table max 10000/);
  }
  expect(await floor.limits()).toEqual(before);
});

it.each([
  [{ filter: {}, multiply: 2 }, /filter/i],
  [{ filter: undefined, multiply: 2 }, /filter/i],
  [{ filter: { currency: '', emptyOperators: false }, multiply: 2 }, /Choose a filter/],
  [{ filter: { partnerId: [] }, multiply: 2 }, /list is empty/],
  [{ filter: { operator: 1 }, multiply: 2 }, /no filter "operator"/],
  [{ filter: { partnerId: 1, asOf: '2020-01-01T00:00:00Z' }, multiply: 2 }, /can only be read/],
  [{}, /exactly one/],
  [{ multiply: 2, capEUR: 5 }, /exactly one/],
  [{ multiply: 0 }, /multiply/],
  [{ capEUR: '50.000' }, /capEUR/],
  [{ multiply: 1e12 }, /more digits than can be stored/],
  [{ multiply: 1e-9 }, /is above Table max 0/],
  [{ multiply: 2, amounts: [] }, /Amounts/],
  [{ multiply: 2, amounts: ['timer.*'] }, /"timer.\*" is no amount/],
  [{ multiply: 2, amounts: ['table.max', 'max.straigth'] }, /has the amount max.straigth/],
  [{ multiply: 2, rounded: true }, /rounded/],
])('refuses %j', async (request, cause) => {
  await ok(floor.add());
  const { status, body } = await adjust(request);
  expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  expect(body.message.length).toBeLessThan(300);
  expect(await maxima()).toEqual([10_000]);
});

it('says which limits would leave their template, and which have none of the amounts', async () => {
  const limits = [1, 2].map((tableId) => ({
    tableId,
    currency: 'EUR',
    type: 1,
    settings: rouletteTimes(tableId),
  }));
  const { id: templateId } = await ok(
    floor.admin.post('/limits-templates', { name: 'Usual', limits }),
  );
  await ok(floor.admin.post('/limits', { partnerId: 1, templateId }));
  await ok(floor.add({ tableId: 3, settings: { timer: { seconds: 20_000 } } }));
  const preview = await ok(adjust({ capEUR: 15_000 }, '?dryRun=true'));
  expect(preview).toMatchObject({ updated: 1, unchanged: 1, lacking: 1 });
  expect(preview.limits.leavingTemplate).toEqual({
    count: 1,
    groups: [{ templateId, count: 1, operators: [1], tables: [2], currencies: ['EUR'] }],
  });
  await ok(adjust({ capEUR: 15_000 }, `?digest=${preview.digest}`));
  const links = async () => (await floor.limits()).map((limit) => limit.templateId);
  expect(await links()).toEqual([templateId, null, null]);
  await undoLast(floor.admin);
  expect(await links()).toEqual([templateId, templateId, null]);
});

it("needs the right to edit, and keeps to the caller's operators", async () => {
  for (const partnerId of [1, 2]) await ok(floor.add({ partnerId }));
  const request = { filter: { currency: 'EUR' }, multiply: 2 };
  const creator = await withRights(floor.server, ['/limits:view', '/limits:create']);
  expect((await adjust(request, '', creator)).status).toBe(403);
  const narrowed = await withRights(floor.server, ['/limits:view', '/limits:edit'], {
    partners: [2],
  });
  await ok(adjust(request, '', narrowed));
  expect(await maxima()).toEqual([10_000, 20_000]);
});

it('warns whoever would spoil a scheduled raise, which can then be proposed afresh', async () => {
  const { until, step } = requestsOn(floor.server);
  for (const tableId of [1, 2]) await ok(floor.add({ tableId }));
  const request = await storing(adjust({ multiply: 1.2 }, `?runAt=${IN_AN_HOUR}`));
  const lowering = { filter: { tableId: 1 }, multiply: 0.5 };
  const alike = floor.admin.post('/operators/1/set-up-like?dryRun=true', { name: 'Alike' });
  expect((await ok(alike)).warnings).toEqual([
    expect.stringMatching(/revert 2 of the limits to copy/),
  ]);
  const { warnings } = await ok(adjust(lowering, '?dryRun=true'));
  expect(warnings).toEqual([expect.stringMatching(/revert 1 of these records/)]);

  const unmatched = await ok(adjust({ ...lowering, filter: { tableId: 3 } }));
  expect(unmatched.warnings).toEqual(['No limit matches the filter.']);

  await ok(adjust(lowering));
  await until(request, 'stale');
  const renewed = await storing(step(floor.admin, request, 'renew'));
  expect(renewed).toMatchObject({ state: 'scheduled', updated: 2 });
  await ok(step(floor.admin, renewed, 'withdraw'));
  expect((await ok(adjust(lowering, '?dryRun=true'))).warnings).toEqual([]);
});

it('applies exactly its preview within the rules, or refuses whole', async () => {
  const DIGITS = { EUR: 2, JPY: 0, KWD: 3 };
  const requests = fc.record({
    filter: fc.constantFrom({ partnerId: [1] }, { currency: 'JPY' }, { tableMaxFrom: 20_000 }),
    amounts: fc.subarray([...MAXIMA, 'table.min', 'min.*', 'chips.*'], { minLength: 1 }),
    round: fc.boolean(),
    way: fc.oneof(
      fc.record({ multiply: fc.integer({ min: 30, max: 300 }).map((percent) => percent / 100) }),
      fc.record({ capEUR: fc.integer({ min: 500, max: 30_000 }) }),
      fc.record({ setEUR: fc.integer({ min: 1, max: 90_000 }) }),
    ),
  });
  const stored = [1, 2].flatMap((partnerId) =>
    Object.keys(DIGITS).map((currency) => ({
      partnerId,
      tableId: 1,
      currency,
      settings: rouletteTimes(currency === 'JPY' ? 200 * partnerId : partnerId),
    })),
  );
  const statuses = new Set();
  const property = fc.asyncProperty(requests, async ({ way, ...rest }) => {
    await floor.clear();
    const before = await createAll(floor.server, 'limits', stored);
    const matched = new Set((await floor.limits(rest.filter)).map(({ id }) => id));
    const preview = await adjust({ ...rest, ...way }, '?dryRun=true');
    const { status } = await adjust({ ...rest, ...way });
    statuses.add(status);
    expect(status).toBe(preview.status);
    const planned = new Map(preview.body.items?.map(({ after }) => [after.id, after]));
    const after = await floor.limits();
    expect(after).toEqual(before.map((limit) => planned.get(limit.id) ?? limit));
    for (const [at, { id, currency, settings }] of after.entries()) {
      expect(refusalsOf(settings, { money: { code: currency, digits: DIGITS[currency] } })).toEqual(
        {},
      );
      const isFree = ([path]) =>
        !matched.has(id) ||
        ![path, path.replace(/\w+$/, '*')].some((each) => rest.amounts.includes(each));
      expect([...amountsOf(settings)].filter(isFree)).toEqual(
        [...amountsOf(before[at].settings)].filter(isFree),
      );
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
  expect(statuses).toEqual(new Set([200, 400]));
});
