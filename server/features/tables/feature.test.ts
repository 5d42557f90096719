import { beforeAll, expect, test } from 'vitest';
import { png } from '../../../core/testing/images';
import { ok, refusedAt } from '../../testing/client';
import { addTable } from '../../testing/records';
import { startServer } from '../../testing/startServer';

let admin;

beforeAll(async () => {
  ({ admin } = await startServer());
});

test.each([1, 2, 3, 5, 6])('game type %i needs isLeft to be true or false', async (gameType) => {
  const table = { tableId: gameType, name: 'Wheel', gameType };
  const text =
    'Please provide "isLeft" key with value true or false since Game type is one of [1,2,3,5,6]';
  for (const options of [null, {}, { isLeft: 'true' }]) {
    expect(await admin.multipart('/tables', { ...table, options })).toMatchObject(
      refusedAt('options', text),
    );
  }
  await ok(admin.multipart('/tables', { ...table, options: { isLeft: false } }));
});

test('options must be JSON, and a card table needs none', async () => {
  const table = { tableId: 40, name: 'Cards', gameType: 4 };
  expect(await admin.multipart('/tables', { ...table, options: '{a' })).toMatchObject(
    refusedAt('options', 'The Options must be a valid json string'),
  );
  expect(await ok(admin.multipart('/tables', table))).toMatchObject({ options: {}, closed: false });
});

test('a picture and Active Mod go into the options, beside what is there', async () => {
  await addTable(admin, 50, { options: { isLeft: true, own: 1 } });
  const pictureMobile = new File([png(1920, 600)], 'wide.png');
  expect(
    (await ok(admin.multipart('/tables/50', { pictureMobile, activeMod: true }))).options,
  ).toEqual({
    isLeft: true,
    own: 1,
    pictureMobile: expect.stringMatching(/^pictures\/\w{64}\.png$/),
    isCroupierTable: true,
    timer: 20,
    cancelDelay: 3,
  });
  const { options } = await ok(admin.multipart('/tables/50', { activeMod: false }));
  expect(Object.keys(options)).toEqual(['isLeft', 'own', 'pictureMobile']);
});
