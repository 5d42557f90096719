import type { Engine } from '../engine/engine';
import { PLAYERS, REGULAR } from '../engine/players';
import type { Mishap } from '../engine/wallet';
import type { SampleTools } from './sampleGrants';

export const SAMPLE_ROUNDS = {
  unanswered: 'demo-unanswered',
  repeated: 'demo-repeated',
  canceled: 'demo-canceled',
};

const { tableId } = REGULAR;
const SEATED = PLAYERS.filter((player) => player.tableId === tableId);

/**
 * Plays three rounds that go wrong, in an instant. They are played now and not backdated, because
 * Pitboss has no dealer, command or limit on record for any time before its first start.
 */
export async function makeSampleRounds(engine: Engine, api: SampleTools['api']): Promise<void> {
  const { wallet, chat, floor } = engine;
  const betsIn = (roundId: string, mishap?: Mishap) =>
    SEATED.flatMap((player, seat) =>
      wallet.bet(player, roundId, seat + 1, new Date(), player === REGULAR ? mishap : undefined),
    );
  async function play(roundId: string, mishap: Mishap, complaint: string) {
    const bets = await engine.exchange(() => betsIn(roundId, mishap));
    await engine.exchange(() => {
      const taken = bets.filter(({ uid }) => mishap !== 'no-reply' || uid !== REGULAR.uid);
      taken.forEach((bet, seat) => wallet.settle(bet, seat));
      chat.speak(REGULAR, complaint);
    });
  }
  await play(
    SAMPLE_ROUNDS.unanswered,
    'no-reply',
    'My bet left my balance but is not on the table',
  );
  await play(SAMPLE_ROUNDS.repeated, 'twice', 'And now I was charged twice');

  // A real command, so that the audit has it. The table's own round then goes on.
  const [table, roundId] = [floor.get(tableId), SAMPLE_ROUNDS.canceled];
  if (!table) return;
  const { round, breakLeft, cancelled } = table;
  await engine.exchange(
    () => (table.round = { id: roundId, secondsLeft: 30, bets: betsIn(roundId) }),
  );
  await api(`/tables/cancel-round/${tableId}`, { roundId }, { reason: 'The ball left the wheel' });
  await engine.exchange(() => Object.assign(table, { round, breakLeft, cancelled }));
}
