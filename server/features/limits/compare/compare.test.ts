import { beforeAll, beforeEach, expect, it } from 'vitest';
import { withRights } from '../../../testing/access';
import { ok } from '../../../testing/client';
import { roulette, rouletteTimes, startFloor } from '../testing/floor';

let floor: Awaited<ReturnType<typeof startFloor>>;
let templateId: number;
beforeAll(async () => {
  floor = await startFloor();
  const limits = [1, 2].map((tableId) => ({
    tableId,
    currency: 'EUR',
    type: 1,
    settings: rouletteTimes(tableId),
  }));
  templateId = (await ok(floor.admin.post('/limits-templates', { name: 'Usual', limits }))).id;
});

beforeEach(async () => {
  await floor.clear();
  const reordered = Object.fromEntries(Object.entries(roulette).reverse());
  for (const limit of [
    {},
    { tableId: 2 },
    { tableId: 3, limitType: 1 },
    { partnerId: 2, settings: reordered },
    { partnerId: 2, tableId: 2, settings: rouletteTimes(3) },
    { partnerId: 2, currency: 'USD', limitName: 'Dollars' },
  ])
    await ok(floor.add(limit));
});

const TWO = { operator: 1, fromOperator: 2 };
const compare = (query, client = floor.admin) => ok(client.get('/limits/compare', query));
const match = (request) => ok(floor.admin.post('/limits/match', request));
const kinds = async (query) =>
  (await compare(query)).items.map(({ kind, tableId }) => `${kind} ${tableId}`);

it("lists only two operators' differences, with both sides", async () => {
  const { items, counts } = await compare(TWO);
  expect(counts).toEqual({ same: 1, different: 1, missing: 1, extra: 1 });
  expect(items).toMatchObject([
    {
      kind: 'different',
      tableId: 2,
      own: { settings: roulette },
      other: { settings: rouletteTimes(3) },
    },
    { kind: 'missing', tableId: 1, currency: 'USD', own: null, other: { limitName: 'Dollars' } },
    { kind: 'extra', tableId: 3, limitType: 1, other: null },
  ]);
  expect(await kinds({ ...TWO, kind: 'extra' })).toEqual(['extra 3']);
  expect(await kinds({ ...TWO, limit: 1, offset: 1 })).toEqual(['missing 1']);
});

it('makes the chosen ones the same, and removes a limit only when asked to', async () => {
  const theirs = await floor.limits({ partnerId: [2] });
  await match({
    ...TWO,
    places: [{ tableId: 2, currency: 'EUR', limitType: 0 }],
    removeExtraLimits: true,
  });
  expect(await kinds(TWO)).toEqual(['missing 1', 'extra 3']);
  expect((await floor.server.rows('sys_audit_entries')).at(-1)).toMatchObject({ action: 'match' });
  expect(await match({ ...TWO, kind: 'extra' })).toMatchObject({
    created: 0,
    removed: 0,
    missing: 1,
  });
  expect(await match({ ...TWO, removeExtraLimits: true })).toMatchObject({
    created: 1,
    removed: 1,
  });
  expect((await compare(TWO)).counts).toEqual({ same: 3, different: 0, missing: 0, extra: 0 });
  expect(await floor.limits({ partnerId: [2] })).toEqual(theirs);
});

it('compares a template with Default limits alone, and links those that it makes the same', async () => {
  const sides = { operator: 1, templateId };
  expect(await kinds(sides)).toEqual(['different 2']);
  await match({ ...sides, removeExtraLimits: true });
  expect(await floor.limits({ partnerId: [1] })).toMatchObject([
    { templateId: null },
    { templateId, settings: rouletteTimes(2) },
    { limitType: 1 },
  ]);
});

it('shows nothing that the viewer may not read', async () => {
  const viewer = await withRights(floor.server, ['/limits:view'], {
    partners: [1, 2],
    tables: [2],
  });
  expect((await compare(TWO, viewer)).counts).toEqual({
    same: 0,
    different: 1,
    missing: 0,
    extra: 0,
  });
  expect((await viewer.get('/limits/compare', { operator: 1, fromOperator: 3 })).status).toBe(400);
  expect((await viewer.get('/limits/compare', { operator: 1, templateId })).status).toBe(403);
});

it.each([
  [{ operator: 1 }, /either an operator or a template/],
  [{ operator: 1, fromOperator: 1 }, /with itself/],
  [{ operator: 1, fromOperator: 99 }, /99/],
  [{ operator: 1, templateId: 99 }, /99/],
])('refuses the sides %j', async (sides, cause) => {
  for (const { status, body } of [
    await floor.admin.get('/limits/compare', sides),
    await floor.admin.post('/limits/match', sides),
  ])
    expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
});
