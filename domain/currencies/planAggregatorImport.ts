import { planEntries, usualName, type ImportPlanner } from './importRows';

/** This list has no rates, so a code is all that a new entry needs. */
export const planAggregatorImport: ImportPlanner = (target, entries) =>
  planEntries(
    target,
    entries,
    ({ values: { code = '', name, baseSymbol, number, digits } }, before) => ({
      symbol: code,
      name: name ?? (before ? undefined : usualName(code)),
      baseSymbol,
      number,
      units: digits,
    }),
  );
