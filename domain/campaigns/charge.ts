import type { Decimal } from 'decimal.js';
import { Exact } from '../../core/exact';

/** What is known of a canceled grant. */
export interface Ending {
  /** False if it was withdrawn before any try could have reached the provider. */
  mayHaveArrived: boolean;
  /** It was canceled before its start. */
  neverBegan: boolean;
  /** As the game last reported. */
  outcome: string;
  roundsLeft?: number;
  count?: number;
}

/**
 * The part of a canceled grant's cost that counts. It is let off only what is known to be unplayed,
 * so that no late report of play can push a campaign over its budget.
 */
export function chargeOf(cost: Decimal, ending: Ending): Decimal {
  const { mayHaveArrived, neverBegan, outcome, roundsLeft, count } = ending;
  if (!mayHaveArrived) return new Exact(0);
  if (outcome.startsWith('finished') || (!neverBegan && outcome !== 'canceled')) return cost;
  if (count && roundsLeft !== undefined)
    return cost.times(Math.max(count - roundsLeft, 0)).dividedBy(count);
  return neverBegan ? new Exact(0) : cost;
}
