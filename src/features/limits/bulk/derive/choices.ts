import { EURO } from '../../../../../domain/currencies/currency';
import { parseAmount } from '../../../../../core/numbers';
import type { DeriveRequest } from '../../../../../domain/limits/wire';
import type { NumberFault } from '../../../../../core/numbers';

export interface DeriveChoices extends Required<
  Omit<DeriveRequest, 'fromOperator' | 'multipliers'>
> {
  fromOperator?: number;
  /** As typed, by currency. */
  overrides: Record<string, string>;
}

export const NO_CHOICES: DeriveChoices = {
  fromCurrency: EURO,
  toOperators: [],
  toCurrencies: [],
  tables: [],
  limitTypes: [],
  rewriteExisting: false,
  overrides: {},
};

/** Undefined where nothing is typed. */
export function readOverride(typed = ''): number | NumberFault | undefined {
  if (typed.trim() === '') return undefined;
  const value = parseAmount(typed.trim());
  return typeof value === 'number' && !(value > 0 && Number.isFinite(value)) ? 'number' : value;
}

/** What the round multipliers depend on. Undefined until enough is chosen. */
export function targetsOf(choices: DeriveChoices): DeriveRequest | undefined {
  const { fromOperator, fromCurrency, toOperators, toCurrencies, tables, limitTypes } = choices;
  if (toOperators.length === 0 || toCurrencies.length === 0) return undefined;
  return {
    fromOperator,
    fromCurrency,
    toOperators,
    toCurrencies,
    ...(tables.length > 0 && { tables }),
    ...(limitTypes.length > 0 && { limitTypes }),
  };
}

/** Undefined until enough is chosen, and while an override is no number. */
export function requestOf(choices: DeriveChoices): DeriveRequest | undefined {
  const targets = targetsOf(choices);
  const multipliers: Record<string, number> = {};
  for (const currency of choices.toCurrencies) {
    const override = readOverride(choices.overrides[currency]);
    if (typeof override === 'string') return undefined;
    if (override) multipliers[currency] = override;
  }
  return targets && { ...targets, multipliers, rewriteExisting: choices.rewriteExisting };
}
