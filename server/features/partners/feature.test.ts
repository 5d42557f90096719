import { expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { addOperator } from '../../testing/records';
import { startServer } from '../../testing/startServer';

test("a partner's list and its operators' group are one link", async () => {
  const { admin } = await startServer();
  for (const name of ['Aurora', 'Fjord', 'Polar']) await addOperator(admin, name);
  const groups = async () =>
    (await ok(admin.get('/operators'))).items.map(({ partnerName }) => partnerName);

  expect(
    await ok(admin.post('/partners', { displayName: 'North', partners: [1, 2] })),
  ).toHaveProperty('partners', [1, 2]);
  await ok(admin.post('/partners', { displayName: 'South', partners: [2, 3] }));
  expect(await groups()).toEqual(['North', 'South', 'South']);

  await ok(admin.put('/partners/2', { displayName: 'East' }));
  expect(await groups()).toEqual(['North', 'East', 'East']);
  expect(await admin.put('/partners/2', { partners: [3, 99] })).toMatchObject(
    refusedAt('partners', 'no operator 99'),
  );
  await ok(admin.put('/partners/2', { partners: [3] }));
  expect(await groups()).toEqual(['North', null, 'East']);

  expect((await admin.delete('/partners/1')).body.message).toContain('Operators (1: Aurora)');
  await ok(admin.put('/partners/1', { partners: null }));
  await ok(admin.delete('/partners/1'));
  expect(await groups()).toEqual([null, null, 'East']);
});
