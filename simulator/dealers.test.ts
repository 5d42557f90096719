import { expect, it } from 'vitest';
import { ok } from '../server/testing/client';
import { startDemo } from './testing/startDemo';

const { admin, tick } = await startDemo();

it('lets two croupiers change places', async () => {
  const [before, after] = [(await tick(0)).tables, (await tick(15)).tables];
  const moved = Object.keys(after).filter((id) => after[id].dealer !== before[id].dealer);
  expect(moved).toHaveLength(2);
  expect(moved.map((id) => after[id].dealer)).toEqual(
    moved.map((id) => before[id].dealer).reverse(),
  );
});

it('unseats a croupier who is disabled, also at a closed table', async () => {
  const seated = async () => (await tick(1)).tables[201].dealer;
  const idOf = async (name) => (await ok(admin.get(`/dealers?name=${name}`))).items[0].id;
  const id = await idOf('Maria');
  await ok(admin.put('/tables/201/closeHand'));
  expect(await seated()).toBe('Maria');
  await ok(admin.post(`/dealers/${id}/disable`));
  expect(await seated()).toBeNull();
  await ok(admin.post(`/dealers/${id}/enable`));
  expect(await seated()).toBeNull();
  await ok(admin.put('/tables/201/openHand'));
  expect(await seated()).toBe('Elena');
  await ok(admin.post(`/dealers/${await idOf('Elena')}/disable`));
  expect(await seated()).toBe('Maria');
});
