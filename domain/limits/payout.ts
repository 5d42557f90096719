import { Exact } from '../../core/exact';
import { isObject } from '../../core/values';
import type { Family } from './limit';

/** `together`: how many such bets one outcome can win. Of the bets without it, only one wins. */
type Odds = Partial<Record<string, [pays: number, together?: number]>>;

/** Blackjack's side bets and poker pay by the house's own tables, which Pitboss does not hold. */
const ODDS: Partial<Record<Family, Odds>> = {
  // As on a number in the middle column.
  roulette: {
    straight: [35, 1],
    split: [17, 4],
    street: [11, 1],
    corner: [8, 4],
    line: [5, 2],
    dozen: [2, 1],
    column: [2, 1],
    evenMoney: [1, 3],
  },
  baccarat: { player: [1], banker: [0.95], tie: [8], pairs: [11, 2] },
};

export interface Payout {
  /** The bet that wins most, at how much to 1, and its winnings without the stake. */
  bet: string;
  pays: number;
  amount: number;
  /** One player's winnings in a round, with every bet that wins at its maximum. */
  inRound: number;
}

/** What the bet maxima allow, if the odds of all the bets are known. */
export function largestPayout(settings: unknown, family?: Family | null): Payout | undefined {
  const odds = family && ODDS[family];
  if (!odds || !isObject(settings) || !isObject(settings.max)) return undefined;
  let best: Omit<Payout, 'inRound'> | undefined;
  let [together, alone] = [new Exact(0), new Exact(0)];
  for (const [bet, most] of Object.entries(settings.max)) {
    const [pays, count] = Object.hasOwn(odds, bet) ? (odds[bet] ?? []) : [];
    if (pays === undefined || typeof most !== 'number') return undefined;
    const win = new Exact(most).times(pays);
    if (count) together = together.plus(win.times(count));
    else alone = Exact.max(alone, win);
    if (!best || win.greaterThan(best.amount)) best = { bet, pays, amount: win.toNumber() };
  }
  return best && { ...best, inRound: together.plus(alone).toNumber() };
}
