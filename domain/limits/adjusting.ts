import type { Decimal } from 'decimal.js';
import { Exact } from '../../core/exact';
import { FaultError } from '../../core/faults/fault';
import { mapAmounts, pathOf, USUAL_TABS } from './amounts';
import { limitFault } from './faults';
import type { Money, Settings } from './limit';
import { isSettingName } from './readSettings';

export const WAYS = ['multiply', 'setEUR', 'capEUR'] as const;
export type Way = (typeof WAYS)[number];

/** It has exactly one of the ways. */
export interface Adjustment extends Partial<Record<Way, number>> {
  /** Paths, such as `table.max`, `max.*` or `chips.0`. */
  amounts: string[];
  /** To tidy figures, where it otherwise rounds only to the currency's digits. */
  round?: boolean;
}

/** Outside the usual tabs, a number may be a count or a time. */
export function isAmountPath(path: string): boolean {
  const [tab = '', name = '', ...more] = path.split('.');
  const isName = tab === 'chips' ? /^(0|[1-9]\d?)$/.test(name) : isSettingName(name);
  return USUAL_TABS.includes(tab) && more.length === 0 && (name === '*' || isName);
}

const TIDY_DIGITS = 2;
/** Every decimal of this length is stored exactly. */
const STORED_DIGITS = 15;

function adjustAmount(amount: number, adjustment: Adjustment, { toEUR, digits }: Money): number {
  const { multiply, setEUR, capEUR, round } = adjustment;
  if (capEUR !== undefined && new Exact(amount).times(toEUR).lessThanOrEqualTo(capEUR))
    return amount;
  const wanted =
    multiply === undefined
      ? new Exact(setEUR ?? capEUR ?? NaN).dividedBy(toEUR)
      : new Exact(amount).times(multiply);
  // A cap is never passed.
  const mode: Decimal.Rounding = capEUR === undefined ? Exact.ROUND_HALF_UP : Exact.ROUND_DOWN;
  const wholeDigits = wanted.e + 1;
  if (wholeDigits > STORED_DIGITS)
    throw new FaultError(limitFault('derive.tooManyDigits', { amount: wanted.toFixed(0) }));
  // In one step, since rounding twice can round the wrong way.
  const places = Math.min(digits, (round ? TIDY_DIGITS : STORED_DIGITS) - wholeDigits);
  return wanted.toNearest(`1e${-places}`, mode).toNumber();
}

/** The adjusted settings, and those of the adjustment's paths that they have. */
export function adjust(settings: Settings, adjustment: Adjustment, money: Money) {
  const found = new Set<string>();
  let isChanged = false;
  const adjusted = mapAmounts(settings, (amount, tab, name) => {
    const paths = [pathOf(tab, name), pathOf(tab, '*')].filter((path) =>
      adjustment.amounts.includes(path),
    );
    if (paths.length === 0) return amount;
    for (const path of paths) found.add(path);
    const result = adjustAmount(amount, adjustment, money);
    isChanged ||= result !== amount;
    return result;
  });
  return { adjusted: isChanged ? adjusted : undefined, found };
}
