import { Exact } from '../../core/exact';

/** A double holds any decimal of this many digits. */
const STORED_DIGITS = 15;
/** Twice what published rates have. */
const QUOTIENT_DIGITS = 10;
const LARGE_MOVE = 0.2;

/** In decimal: 1.1 × 3 is 3.3. Only a product too long to store is rounded. */
export function multiplyRate(rate: number, multiplier: number): number {
  const product = new Exact(rate).times(multiplier);
  const fits = product.equals(product.toNumber());
  return (fits ? product : product.toSignificantDigits(STORED_DIGITS)).toNumber();
}

/** What one unit is worth in euros, if `units` of it cost as much as `euros`. */
export const divideRates = (euros: number, units: number): number =>
  new Exact(euros).dividedBy(units).toSignificantDigits(QUOTIENT_DIGITS).toNumber();

/** The share by which a rate moves, if that is more than 20% either way. */
export function largeMove(before: unknown, after: unknown): number | undefined {
  if (typeof before !== 'number' || typeof after !== 'number' || before <= 0) return undefined;
  const move = new Exact(after).minus(before).dividedBy(before);
  return move.abs().greaterThan(LARGE_MOVE) ? move.toNumber() : undefined;
}
