import { beforeAll, beforeEach, expect, it } from 'vitest';
import { EDITED_IN_TEMPLATE } from '../../../domain/limits/limit';
import { ok, refusedAt } from '../../testing/client';
import { baccarat, roulette, rouletteTimes, startFloor } from './testing/floor';

const ROWS = [
  { tableId: 1, currency: 'EUR', type: 1, settings: roulette },
  { tableId: 4, currency: 'EUR', type: 4, settings: baccarat },
];

let floor: Awaited<ReturnType<typeof startFloor>>;
let [templateId, path] = [0, ''];
beforeAll(async () => {
  floor = await startFloor();
});
beforeEach(async () => {
  await floor.clear();
  const name = `Template ${templateId}`;
  templateId = (await ok(floor.admin.post('/limits-templates', { name, limits: ROWS }))).id;
  path = `/limits-templates/${templateId}`;
  await ok(floor.admin.post('/limits', { partnerId: 1, templateId }));
});

it('makes one Default limit for each row, or none if one exists', async () => {
  expect(await floor.limits()).toMatchObject(
    ROWS.map((row) => ({ ...row, templateId, limitType: 0 })),
  );
  await ok(floor.add({ partnerId: 2 }));
  expect(await floor.admin.post('/limits', { partnerId: 2, templateId })).toMatchObject({
    status: 409,
  });
  expect(await floor.admin.post('/limits', { templateId })).toMatchObject(refusedAt('partnerId'));
  expect(await floor.limits()).toHaveLength(3);
});

it('previews an edit, updates its limits, and unlinks those whose row is gone', async () => {
  const edit = { limits: [{ ...ROWS[0], settings: rouletteTimes(2) }] };
  const preview = await ok(floor.admin.put(`${path}?dryRun=true`, edit));
  expect(preview.limits).toMatchObject({ created: 0, updated: 2, removed: 0 });
  expect(await ok(floor.admin.put(`${path}?digest=${preview.digest}`, edit))).toMatchObject({
    limitsCount: 1,
  });
  expect(await floor.limits()).toMatchObject([
    { settings: rouletteTimes(2), templateId, version: 2 },
    { settings: baccarat, templateId: null },
  ]);
});

it('lets a linked limit be renamed, but edited only once it is unlinked', async () => {
  const [limit] = await floor.limits();
  const put = (fields) => floor.admin.put(`/limits/${limit.id}`, fields);
  await ok(put({ ...limit, limitName: 'Main' }));
  expect(await put({ settings: rouletteTimes(2) })).toMatchObject(
    refusedAt('settings', EDITED_IN_TEMPLATE),
  );
  expect(await ok(put({ templateId: null }))).toMatchObject({ settings: roulette });
  await ok(put({ settings: rouletteTimes(2) }));
  expect(await ok(put({ templateId }))).toMatchObject({ settings: roulette });
});

it('cannot be renamed, nor removed while in use', async () => {
  expect(await floor.admin.put(path, { name: 'Other' })).toMatchObject(refusedAt('name'));
  expect((await floor.admin.delete(path)).body.message).toContain('used by Limits (2).');
});

it('holds its rows to the rules, and gives a bare row the scaled defaults', async () => {
  const put = (...limits) => floor.admin.put(path, { limits });
  expect(await put(ROWS[0], ROWS[0])).toMatchObject(refusedAt('limits.1.currency'));
  expect(await put({ ...ROWS[0], type: 2 })).toMatchObject(refusedAt('limits.0.type'));
  expect(await put({ ...ROWS[0], settings: rouletteTimes(0.001) })).toMatchObject(
    refusedAt('limits.0.settings.table.min', 'Table 1 (1), EUR: Table min 0.001 has more decimals'),
  );
  const { limits } = await ok(put({ tableId: 1, currency: 'JPY', type: 1 }));
  expect(limits[0].settings).toEqual(rouletteTimes(200));
});

it('fills chosen cells, linked to it', async () => {
  const cells = [1, 2].map((tableId) => ({ tableId, currency: 'EUR' }));
  expect(
    await ok(floor.admin.post('/limits/fill', { operator: 2, cells, templateId })),
  ).toMatchObject({
    created: 1,
    missing: 1,
  });
  expect(await floor.limits({ partnerId: 2 })).toMatchObject([{ tableId: 1, templateId }]);
});

it('loses a limit that a bulk call overwrites with other amounts', async () => {
  await ok(floor.add({ partnerId: 2, settings: rouletteTimes(2) }));
  const cells = [{ tableId: 1, currency: 'EUR' }];
  await ok(
    floor.admin.post('/limits/fill', {
      operator: 1,
      cells,
      fromOperator: 2,
      rewriteExisting: true,
    }),
  );
  expect(await floor.limits({ partnerId: 1, tableId: 1 })).toMatchObject([
    { settings: rouletteTimes(2), templateId: null },
  ]);
});
