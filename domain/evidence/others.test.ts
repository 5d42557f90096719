import { expect, it } from 'vitest';
import { othersBlanker } from './others';

const others = othersBlanker(
  [{ operatorId: 1, ids: ['417'], names: ['Tom'] }],
  [{ operatorId: 1, ids: ['100', '900431'], names: ['Red'] }],
);

it("keeps a player's own words about a bet, whatever the others are called", () => {
  expect(others.inChat.details('I bet 100 on red, and Red (900431) won')).toBe(
    'I bet 100 on red, and [another player] ([another player]) won',
  );
});

it('keeps an answer to the player, and none to another', () => {
  const said = ['Tom, your bet on red was refused', 'red, your card was declined', '@Red ask Tom'];
  expect(said.map(others.concernOthers)).toEqual([false, true, true]);
});

it("takes no host after a blanked password for a player's name", () => {
  const details = { url: 'https://[secret]@wallet.example/credit' };
  expect(others.details(details)).toEqual(details);
});
