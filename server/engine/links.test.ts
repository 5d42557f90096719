import { beforeEach, expect, test } from 'vitest';
import { ok } from '../testing/client';
import { addOperator, addPartner, addTable, aSource } from '../testing/records';
import { startServer } from '../testing/startServer';

let admin;

beforeEach(async () => {
  ({ admin } = await startServer());
});

const newest = async () => (await ok(admin.get('/audit'))).items[0];
const undoLast = async () => ok(admin.post(`/audit/${(await newest()).id}/undo`, {}));

/** Opens each record, lets `meanwhile` happen, and gives those whose save is then refused as stale. */
async function staleAfter(paths: string[], meanwhile: () => Promise<unknown>) {
  const opened = await Promise.all(paths.map((path) => ok(admin.get(path))));
  await meanwhile();
  const saves = opened.map((record, index) => {
    const save = paths[index].startsWith('/partners') ? admin.put : admin.post;
    return save(`${paths[index]}?dryRun=true`, record, { 'if-match': `"${record.version}"` });
  });
  const statuses = (await Promise.all(saves)).map(({ status }) => status);
  expect(statuses.filter((status) => status !== 200 && status !== 412)).toEqual([]);
  return paths.filter((_, index) => statuses[index] === 412);
}

test("a partner's open form is stale once its operators have changed, from either side", async () => {
  const [north, south, other] = ['/partners/1', '/partners/2', '/partners/3'];
  for (const name of ['North', 'South', 'Other']) await addPartner(admin, name);
  const stale = (meanwhile) => staleAfter([north, south, other], meanwhile);
  const edit = (fields) => () => ok(admin.post('/operators/1', fields));

  expect(await stale(() => addOperator(admin, 'Aurora', { partnerGroupId: 1 }))).toEqual([north]);
  expect(await stale(edit({ apiId: 7 }))).toEqual([]);
  expect(await stale(edit({ partnerGroupId: 2 }))).toEqual([north, south]);
  expect(await newest()).toMatchObject({ resource: 'operators', itemCount: 1 });
  expect(await stale(undoLast)).toEqual([north, south]);
  expect(await stale(() => ok(admin.put(south, { partners: [1] })))).toEqual([north, south]);
  expect(await stale(undoLast)).toEqual([north, south]);
  expect(await stale(() => ok(admin.delete('/operators/1')))).toEqual([north]);
  expect(await stale(undoLast)).toEqual([north]);
  expect(await staleAfter(['/operators/1'], () => ok(admin.put(north, { partners: [] })))).toEqual([
    '/operators/1',
  ]);
});

test("a table's open form is stale once its sources have changed", async () => {
  const [first, second] = ['/tables/101', '/tables/102'];
  for (const tableId of [101, 102]) await addTable(admin, tableId);
  const stale = (meanwhile) => staleAfter([first, second], meanwhile);
  const link = (tables) => () => ok(admin.put('/sources/1', { tables }));

  expect(await stale(() => ok(admin.post('/sources', aSource({ tables: [101] }))))).toEqual([
    first,
  ]);
  expect(await stale(link([101, 102]))).toEqual([second]);
  expect(await stale(link([102, 101]))).toEqual([]);
  expect(await stale(() => ok(admin.delete('/sources/1')))).toEqual([first, second]);
  expect(await stale(undoLast)).toEqual([first, second]);
});

test("a partner's own edit can be undone after an operator joined, who stays", async () => {
  await addPartner(admin, 'North');
  await ok(admin.put('/partners/1', { notes: 'Monthly' }));
  const { id } = await newest();
  await addOperator(admin, 'Aurora', { partnerGroupId: 1 });
  await ok(admin.post(`/audit/${id}/undo`, {}));
  expect(await ok(admin.get('/partners/1'))).toMatchObject({ notes: null, partners: [1] });
});

test('a form is stale although its record was removed and brought back', async () => {
  await addPartner(admin, 'North');
  const stale = await staleAfter(['/partners/1'], async () => {
    await ok(admin.put('/partners/1', { notes: 'Monthly' }));
    await ok(admin.delete('/partners/1'));
    await undoLast();
  });
  expect(stale).toEqual(['/partners/1']);
});
