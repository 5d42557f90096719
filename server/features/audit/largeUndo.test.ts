// Entries of several batches, whose items share their nested values.
import { expect, test } from 'vitest';
import { itemReader } from '../../engine/audit/sharedValues';
import { verifyChain } from '../../engine/audit/verify';
import { ok } from '../../testing/client';
import { PLATFORM_KEY } from '../../testing/startLive';
import { roulette, rouletteTimes, startFloor } from '../limits/testing/floor';

const { server, admin, add, limits } = await startFloor();
await server.restart({ env: { PITBOSS_PLATFORM_KEY: PLATFORM_KEY } });
const { writer } = server.context.database;

const CURRENCIES = ['EUR', 'USD', 'JPY', 'KWD'];
const COUNT = 3 * CURRENCIES.length * 100;
await ok(add());
await ok(add({ tableId: 2, settings: rouletteTimes(2) }));

const copyFrom = (table: number) =>
  ok(
    admin.post('/limits/copy', {
      fromOperator: 1,
      fromTables: [table],
      fromCurrencies: ['EUR'],
      toOperators: [2],
      toTables: [1, 2, 3],
      toCurrencies: CURRENCIES,
      toLimitTypes: Array.from({ length: 100 }, (_, type) => type),
      rewriteExisting: true,
    }),
  );
const lastEntry = async () => (await ok(admin.get('/audit?resource=limits&limit=1'))).items[0];
const stored = async () => (await server.rows('limits')).map((row) => ({ ...row, version: 0 }));

async function undo({ id }) {
  const { digest } = await ok(admin.post(`/audit/${id}/undo?dryRun=true`));
  return ok(admin.post(`/audit/${id}/undo?digest=${digest}`));
}

test('a large change is recorded whole, and taken back and forth exactly', async () => {
  const empty = await stored();
  await copyFrom(1);
  const [first, created] = [await stored(), await lastEntry()];
  await copyFrom(2);
  const [second, overwritten] = [await stored(), await lastEntry()];

  const { items } = await ok(admin.get(`/audit/${overwritten.id}/items?offset=${COUNT - 1}`));
  expect(items).toMatchObject([
    { before: { settings: roulette }, after: { settings: rouletteTimes(2) } },
  ]);
  // The two settings, and the names of a limit's fields.
  expect(
    (await server.rows('sys_audit_values')).filter(({ entryId }) => entryId === overwritten.id),
  ).toHaveLength(3);
  const feed = await fetch(
    `${server.url}/platform/v1/changes?cursor=${overwritten.id}-${COUNT - 2}`,
    {
      headers: { authorization: `Bearer ${PLATFORM_KEY}` },
    },
  );
  expect((await feed.json()).changes).toEqual([
    { kind: 'limits', removed: false, record: items[0].after },
  ]);

  expect(await undo(overwritten)).toMatchObject({ updated: COUNT });
  expect(await stored()).toEqual(first);
  await undo(await lastEntry());
  expect(await stored()).toEqual(second);
  await undo(await lastEntry());
  // Their versions have moved on, but their values are those that the first Copy left.
  expect(await undo(created)).toMatchObject({ removed: COUNT });
  expect(await stored()).toEqual(empty);
  expect(await undo(await lastEntry())).toMatchObject({ created: COUNT });
  expect(await stored()).toEqual(first);
  expect((await ok(admin.get('/limits?partnerId=2'))).pagination.totalCount).toBe(COUNT);
}, 60_000);

test('what stands in the way in its last batch refuses all of it', async () => {
  await ok(admin.post('/limits/delete-all', { partnerId: [2] }));
  const removal = await lastEntry();
  const [{ before }] = (await ok(admin.get(`/audit/${removal.id}/items?offset=${COUNT - 1}`)))
    .items;
  const taken = await ok(add({ ...before, id: undefined }));
  for (const query of ['?dryRun=true', ''])
    expect(await admin.post(`/audit/${removal.id}/undo${query}`)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('already') },
    });
  expect(await limits({ partnerId: 2 })).toHaveLength(1);

  await ok(admin.delete(`/limits/${taken.id}`));
  await undo(removal);
  const restoring = await lastEntry();
  await ok(admin.put(`/limits/${before.id}`, { limitName: 'Edited' }));
  expect(await admin.post(`/audit/${restoring.id}/undo`)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining(`${before.id}`) },
  });
  expect((await ok(admin.get('/limits?partnerId=2'))).pagination.totalCount).toBe(COUNT);
}, 60_000);

test("a template's edit is undone with all its limits, and those linked since follow it", async () => {
  const rows = (settings) => [{ tableId: 1, currency: 'EUR', type: 1, settings }];
  const { id } = await ok(
    admin.post('/limits-templates', { name: 'Wide', limits: rows(roulette) }),
  );
  // No call links so many with three operators.
  await server.context.database.writer
    .updateTable('limits')
    .set({ templateId: id })
    .where('partnerId', '=', 2)
    .execute();
  const linked = await stored();
  await ok(admin.put(`/limits-templates/${id}`, { limits: rows(rouletteTimes(5)) }));
  const edit = await lastEntry();
  expect(edit.itemCount).toBe(COUNT + 1);
  const late = await ok(add({ partnerId: 3, templateId: id, settings: null }));

  expect(await undo(edit)).toMatchObject({ updated: COUNT + 2 });
  expect((await stored()).filter((row) => row.id !== late.id)).toEqual(linked);
  expect(await ok(admin.get(`/limits/${late.id}`))).toMatchObject({ settings: roulette });
}, 60_000);

test('an item that was stored with its names is read as well', async () => {
  const { entryId, number, value } = (await server.rows('sys_audit_values')).find((row) =>
    row.value.startsWith('{'),
  );
  const after = JSON.stringify([{ id: 7, limitName: null, settings: [Number(number)] }]);
  const read = itemReader({ db: writer, context: server.context });
  const item = { resource: 'limits', key: '7', before: null };
  expect(await read([{ ...item, entryId: Number(entryId), after }])).toEqual([
    { ...item, after: { id: 7, limitName: null, settings: JSON.parse(value) } },
  ]);
});

test('a shared value cannot be altered or removed unnoticed', async () => {
  expect(await verifyChain(writer, server.context.secretKey)).toHaveProperty('head');
  const [{ entryId, number, value }] = await server.rows('sys_audit_values');
  const altered = {
    fault: `Entry ${Number(entryId)} was altered: its records are not those that were written.`,
  };
  const same = (eb) => eb.and({ entryId, number });
  await writer
    .updateTable('sys_audit_values')
    .set({ value: value.replace('i', 'j') })
    .where(same)
    .execute();
  expect(await verifyChain(writer, server.context.secretKey)).toEqual(altered);
  await writer.deleteFrom('sys_audit_values').where(same).execute();
  expect(await verifyChain(writer, server.context.secretKey)).toEqual(altered);
});
