import type { Decimal } from 'decimal.js';
import { Exact } from '../../core/exact';
import { FaultError } from '../../core/faults/fault';
import { amountsOf, mapAmounts } from './amounts';
import { limitFault } from './faults';
import type { Money, Settings } from './limit';

const ROUND_STEPS = ['1', '2', '2.5', '5'];
const FAR = 3;

/** Whether one value is over three times the other. */
export const isFarOff = (a: Decimal.Value, b: Decimal.Value): boolean =>
  Exact.max(a, b).greaterThan(Exact.min(a, b).times(FAR));

type Rated = Pick<Money, 'toEUR'>;
type Target = Pick<Money, 'toEUR' | 'digits'>;

/** Gives the test of whether a multiplier keeps every amount within the digits. */
function fitting(settings: Iterable<Settings>, { digits }: Target) {
  const amounts = [...new Set([...settings].flatMap((each) => [...amountsOf(each).values()]))];
  return (multiplier: Decimal) =>
    amounts.every((amount) => multiplier.times(amount).decimalPlaces() <= digits);
}

/**
 * Of 1, 2, 2.5 and 5 times a power of ten, the one nearest on a log scale to the exchange rate
 * that keeps every amount within the target's digits.
 */
export function roundMultiplier(
  settings: Iterable<Settings>,
  source: Rated,
  target: Target,
): number {
  const fits = fitting(settings, target);
  const rate = new Exact(source.toEUR).dividedBy(target.toEUR);
  const distance = (multiplier: Decimal) =>
    Exact.max(multiplier, rate).dividedBy(Exact.min(multiplier, rate));

  // Where one fits, so does ten times it: the best is the nearest of each step's own best.
  const candidates = ROUND_STEPS.flatMap((step) => {
    let lowest = new Exact(`${step}e${rate.e - 1}`);
    while (!fits(lowest)) lowest = lowest.times(10);
    return [lowest, lowest.times(10), lowest.times(100)];
  });
  const [best] = candidates.toSorted((a, b) => distance(a).cmp(distance(b)) || a.cmp(b));
  return Number(best);
}

/**
 * The round multiplier can be 41% off the rate. If it is more than `percent` off, this gives the rate
 * to the fewest digits that are near enough and fit, if there are such.
 */
export function multiplierWithin(
  percent: number,
  settings: Settings[],
  source: Rated,
  target: Target,
): number {
  const [round, fits] = [roundMultiplier(settings, source, target), fitting(settings, target)];
  const rate = new Exact(source.toEUR).dividedBy(target.toEUR);
  const isNear = (each: Decimal) => each.minus(rate).abs().times(100).lte(rate.times(percent));
  const shortest = [1, 2, 3, 4].map((digits) => rate.toSignificantDigits(digits));
  const near = [new Exact(round), ...shortest].find((each) => isNear(each) && fits(each));
  return Number(near ?? round);
}

/** Multiplies in decimal. A product with more digits than a number holds is refused. */
export const scale = (settings: Settings, multiplier: number): Settings =>
  mapAmounts(settings, (amount) => {
    const product = new Exact(amount).times(multiplier);
    if (product.equals(product.toNumber())) return product.toNumber();
    throw new FaultError(limitFault('derive.tooManyDigits', { amount: product.toFixed() }));
  });

const CENTS = new Intl.NumberFormat('en', { maximumFractionDigits: 2, minimumFractionDigits: 2 });
const SMALL = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

/** An amount's worth, such as `€1,225.40`. A small one never reads 0.00. */
export function formatEuros(amount: number, toEUR: number): string {
  const euros = new Exact(amount).times(toEUR).toNumber();
  return `€${(euros > 0 && euros < 0.01 ? SMALL : CENTS).format(euros).replace(/\.00$/, '')}`;
}
