import type { Decimal } from 'decimal.js';
import { Exact } from '../../core/exact';
import { atOnce, type Steps } from '../../core/steps';
import { fold } from '../../core/values';
import type { Terms } from './columns';

export interface Total {
  currency: string;
  grants: number;
  spins: number;
  /** In plain digits. Null where only the provider knows what a spin is worth, as at a bet level. */
  cost: string | null;
}

export type Amounts = Pick<Terms, 'value' | 'count' | 'stake' | 'spinValueEUR'>;

export const costOf = ({ value, count, stake }: Amounts) =>
  value === undefined ? stake && count && new Exact(stake).times(count) : new Exact(value);

/** In euros, if that can be known. A typed value never stands in for a known one. */
export function eurosOf(amounts: Amounts, rate: number | undefined): Decimal | undefined {
  const { spinValueEUR, count = 1 } = amounts;
  const cost = rate && rate > 0 ? costOf(amounts) : undefined;
  if (cost && rate) return cost.times(rate);
  return spinValueEUR ? new Exact(spinValueEUR).times(count) : undefined;
}

/** A long file has few different amounts, and exact arithmetic is slow. */
export function* byAmount(grants: Iterable<Terms>) {
  const groups = new Map<string, { terms: Terms; size: number }>();
  for (const terms of grants) {
    const key = `${terms.value} ${terms.count} ${terms.stake} ${terms.spinValueEUR} ${terms.currency}`;
    const group = groups.get(key);
    if (group) group.size += 1;
    else groups.set(key, { terms, size: 1 });
    yield 0;
  }
  return groups.values();
}

export function* totalsInSteps(grants: Iterable<Terms>): Steps<Total[]> {
  const totals = new Map<string, Omit<Total, 'cost'> & { cost?: Decimal }>();
  for (const { terms, size } of yield* byAmount(grants)) {
    const key = fold(terms.currency);
    const total = totals.get(key) ?? { currency: terms.currency, grants: 0, spins: 0 };
    const cost = costOf(terms);
    total.grants += size;
    total.spins += (terms.count ?? 0) * size;
    if (cost) total.cost = cost.times(size).plus(total.cost ?? 0);
    totals.set(key, total);
    yield 0;
  }
  return [...totals.values()]
    .map((total) => ({ ...total, cost: total.cost?.toFixed() ?? null }))
    .sort((a, b) => a.currency.localeCompare(b.currency, 'en'));
}

/** Of all the grants together, unless that of one is not known. */
export function* eurosInSteps(
  grants: Iterable<Terms>,
  rateOf: (currency: string) => number | undefined,
): Steps<Decimal | undefined> {
  let total = new Exact(0);
  for (const { terms, size } of yield* byAmount(grants)) {
    const cost = eurosOf(terms, rateOf(terms.currency));
    if (!cost) return undefined;
    total = total.plus(cost.times(size));
    yield 0;
  }
  return total;
}

export const totalsOf = (grants: Iterable<Terms>) => atOnce(totalsInSteps(grants));

/** Equal for two grants that give one player the same thing. Names and towns do not count. */
export const identityOf = (terms: Terms): string =>
  JSON.stringify([
    terms.operatorId ?? terms.secret,
    terms.playerId,
    fold(terms.currency),
    terms.games?.toSorted() ?? terms.game ?? terms.gameNumber ?? terms.tableId,
    terms.count,
    terms.stake,
    terms.value,
    terms.betLevel,
    // To the minute, because a spreadsheet drops the seconds when it saves a corrected file.
    terms.start?.slice(0, 16),
    // A bare day means its end, and comes back from a spreadsheet as its start.
    terms.minutes ?? terms.end?.slice(0, 16).replace('T23:59', 'T00:00'),
  ]);
