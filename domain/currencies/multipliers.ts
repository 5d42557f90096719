import type { Fault } from '../../core/faults/fault';
import { asText, type Values } from '../../core/values';
import { contentFault } from '../faults';
import { MAX_RATE, UpdateType } from './currency';
import { multiplyRate } from './rates';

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
      if (rate > 0 && rate <= MAX_RATE) rates.set(code, rate);
      else
        faults.set(
          code,
          contentFault(rate > 1 ? 'currency.rateTooLarge' : 'currency.rateTooSmall', { code }),
        );
    }
    waiting.delete(base);
  }

  const codes = new Set(currencies.map(({ code }) => code));
  for (const [base, children] of waiting) {
    for (const code of children.map((child) => asText(child.code))) {
      faults.set(
        code,
        codes.has(base)
          ? contentFault('currency.cycle', { code, base })
          : contentFault('currency.noBase', { code: base }),
      );
    }
  }
  return { rates, faults };
}
