import { Exact } from '../../core/exact';
import type { Fault } from '../../core/faults/fault';
import { asText, type Values } from '../../core/values';
import { contentFault } from '../faults';
import { MAX_RATE, UpdateType } from './currency';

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

/** What the preview of any change to currencies adds. */
export interface LargeMoves {
  largeMoves: { code: string; move: number }[];
}

// A fall of 99.99% must not read as all of it.
const DEEPEST_FALL = -0.999;

export const asPercent = (move: number): string =>
  Math.max(move, DEEPEST_FALL).toLocaleString('en', {
    style: 'percent',
    signDisplay: 'always',
    maximumFractionDigits: 1,
  });

export const isMultiplier = ({ updateType }: Values) => updateType === UpdateType.Multiplier;

/**
 * The rate of each currency in a whole list, by code, with every base before its multipliers.
 * A multiplier that can have no rate has a fault instead.
 */
export function deriveRates(currencies: readonly Values[]) {
  const rates = new Map<string, number>();
  const faults = new Map<string, Fault>();
  const waiting = new Map<string, Values[]>();
  for (const currency of currencies) {
    const base = asText(currency.parentCode);
    if (!isMultiplier(currency)) rates.set(asText(currency.code), Number(currency.toEUR));
    else if (!waiting.get(base)?.push(currency)) waiting.set(base, [currency]);
  }

  // A map's iterator also visits what is added on the way, which takes this down every chain.
  for (const [base, baseRate] of rates) {
    for (const child of waiting.get(base) ?? []) {
      const code = asText(child.code);
      const rate = multiplyRate(baseRate, Number(child.parentMultiplier));
      const excess = rate > 1 ? 'currency.rateTooLarge' : 'currency.rateTooSmall';
      if (rate > 0 && rate <= MAX_RATE) rates.set(code, rate);
      else faults.set(code, contentFault(excess, { code }));
    }
    waiting.delete(base);
  }

  const codes = new Set(currencies.map(({ code }) => code));
  for (const [base, children] of waiting) {
    for (const code of children.map((child) => asText(child.code))) {
      if (codes.has(base)) faults.set(code, contentFault('currency.cycle', { code, base }));
      else faults.set(code, contentFault('currency.noBase', { code: base }));
    }
  }
  return { rates, faults };
}
