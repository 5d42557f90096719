import { expect, it } from 'vitest';
import { ok } from '../server/testing/client';
import { startDemo } from './testing/startDemo';

const { admin, makeSampleRounds } = await startDemo();

it('plays a sample round for each finding', async () => {
  await makeSampleRounds();
  const told = async (id) => (await ok(admin.get(`/rounds/demo-${id}`))).occurrences[0];
  const findings = async (id) =>
    (await told(id)).players.flatMap((player) => player.findings.map(({ kind }) => kind));
  expect(await findings('unanswered')).toEqual(['unanswered-debit']);
  expect(await findings('repeated')).toEqual(['repeated']);
  expect(await findings('canceled')).toEqual(Array(4).fill('rollback'));
  expect((await told('canceled')).commands.items.at(-1)).toMatchObject({
    roundId: 'demo-canceled',
    confirmed: true,
  });
});
