import { expect, it } from 'vitest';
import { ok } from '../server/testing/client';
import { startDemo } from './testing/startDemo';

const { admin, control, tick } = await startDemo();

/** Table 101 has one player each of operators 1, 2, 5 and 9. */
async function whoBets() {
  const { transactions } = await control('round', { tableId: 101 });
  return transactions.filter(({ type }) => type === 'debit').map(({ operatorId }) => operatorId);
}
const rotate = (id, overlapHours) =>
  ok(admin.post(`/operators/${id}/rotate-secret`, { overlapHours }));

it("stops a suspended operator's players, and no others", async () => {
  await ok(admin.post('/operators/1/suspend', {}, { 'x-reason': 'Unpaid' }));
  expect(await whoBets()).toEqual([2, 5, 9]);
  expect(await control('speak', { uid: '000417' })).toEqual({ spoke: false });
  await ok(admin.post('/operators/1/resume'));
  expect(await whoBets()).toEqual([1, 2, 5, 9]);
});

it('plays on through a rotation with an overlap, and not through one without', async () => {
  await rotate(1, 1);
  await rotate(2, 0);
  expect((await tick(0)).operators).toMatchObject({
    1: { signsWith: 'previousSecret' },
    2: { signsWith: null },
  });
  expect(await whoBets()).toEqual([1, 5, 9]);

  // By then the casinos have installed their new secrets.
  await tick(120);
  await ok(admin.post('/operators/1/end-overlap'));
  expect(await whoBets()).toEqual([1, 2, 5, 9]);
});

it('has operators that are ready, not ready and suspended, and a wallet that answers', async () => {
  const isReady = async (id) => (await ok(admin.get(`/operators/${id}/readiness`))).ready;
  expect([await isReady(1), await isReady(19)]).toEqual([true, false]);
  const { operators, systems } = await tick(0);
  expect(operators[20].suspended).toBe(true);
  const { items: all } = await ok(admin.get('/operators?limit=1'));
  for (const name of ['credit', 'debit', 'getBalance', 'rollback', 'auth'])
    expect(all[0][`${name}Url`]).toContain(systems.wallet.url);
  const { items } = await ok(admin.post(`/operators/${all[0].id}/check-wallet`));
  expect(items.map(({ state }) => state)).toEqual(Array(5).fill('reached'));
});
