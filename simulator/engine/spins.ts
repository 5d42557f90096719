import type { Grant } from '../controls';
import type { Ledgers } from '../providers/ledgers';
import type { Outbox } from './outbox';
import { PLAYERS } from './players';

const SPINS_AT_A_SITTING = 5;

/** Tom Horn is never told a player's reference, so nothing can be reported about one. */
function isPlayable({ grantor, state, start, end }: Grant) {
  const now = new Date().toISOString();
  return grantor !== 'tomhorn' && state === 'active' && (start ?? now) <= now && now < end;
}

/** Players use what they were granted, and Pitboss hears of it. */
export function createSpins(ledgers: Ledgers, outcomes: Outbox) {
  function play(grant: Grant | undefined, spins = Infinity): boolean {
    if (!grant || !isPlayable(grant)) return false;
    const roundsLeft = Math.max(0, grant.roundsLeft - spins);
    const ending = grant.id % 3 === 0 ? 'finishedNoPrize' : 'finished';
    const state = roundsLeft > 0 ? 'active' : ending;
    ledgers.change(grant, { state, roundsLeft });
    outcomes.add({ reference: grant.reference, state, roundsLeft });
    return true;
  }

  return {
    play: (reference: string, spins?: number) =>
      play(ledgers.withReference(reference).find(isPlayable), spins),
    /** Each of the engine's own players takes a few spins of their oldest grant. */
    sitting() {
      const grants = ledgers.all().filter(isPlayable);
      for (const { uid, operatorId } of PLAYERS) {
        const own = grants.find((each) => each.playerId === uid && each.operatorId === operatorId);
        play(own, SPINS_AT_A_SITTING);
      }
    },
  };
}
