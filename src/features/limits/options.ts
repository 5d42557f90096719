import { useMemo } from 'react';
import { asList, asText, isBlank, isKey, type Values } from '../../../core/values';
import { DEFAULT_DIGITS } from '../../../domain/currencies/currency';
import {
  DEFAULT_TYPE,
  LIMIT_TYPES,
  limitTypeName,
  type Family,
  type Money,
} from '../../../domain/limits/limit';
import { catalog } from '../../../resources/catalog';
import { useRead } from '../../api/useRead';
import {
  byLabel,
  optionFor,
  useResourceOptions,
  useSearchedOptions,
  type Option,
} from '../../crud/useOptions';

// Each hook gives `options`, `loading` and `failure`, which spread into a select.

const FRESH_MS = 30_000;
const NONE: never[] = [];

const optionsIn = (rows: Values[] = NONE) =>
  rows
    .flatMap(({ value, label }): Option | [] =>
      isKey(value) ? { value, label: asText(label) } : [],
    )
    .sort(byLabel);

const groupsOf = (keys: unknown) => (isBlank(keys) ? undefined : asList(keys).filter(isKey));

function useListed(name: string) {
  const key = ['limits', 'options', name];
  const read = useRead('getLimitChoices', name, { key, staleTime: FRESH_MS });
  const options = useMemo(() => optionsIn(read.lastData), [read.lastData]);
  return { options, loading: read.isPending, failure: read.failure };
}

/** `group` is the partner's id, and `hint` its name. */
export const useOperators = (chosen: unknown, partner?: unknown) =>
  useSearchedOptions(catalog.get('operators'), chosen, {
    forLimits: true,
    inGroup: groupsOf(partner),
  });

/** `group` is the table's game type, and `hint` its id. */
export const useTables = (chosen: unknown, gameTypes?: unknown) =>
  useSearchedOptions(catalog.get('tables'), chosen, { inGroup: groupsOf(gameTypes) });

export const useTemplates = (chosen: unknown) =>
  useSearchedOptions(catalog.get('limits-templates'), chosen);

export const usePartners = (chosen: unknown) => useSearchedOptions(catalog.get('partners'), chosen);

/** These come whole, with the rates that the screens need of all of them. */
export const useCurrencies = () => useListed('currencies');

const USUAL_TYPES = LIMIT_TYPES.map((value) => ({ value, label: limitTypeName(value) }));

export function useLimitTypes() {
  const loaded = useListed('types');
  return { options: loaded.options.length > 0 ? loaded.options : USUAL_TYPES };
}

/** `group` is the family, which only the bundled server knows. */
export function useGameTypes() {
  const { options = NONE, isLoading, error } = useResourceOptions(catalog.get('game-types'));
  return { options, loading: isLoading, failure: error?.message };
}

/** The select of each of a limit's fields but the operator. */
export const useSelects = (
  chosen: Partial<Record<'type' | 'tableId' | 'templateId', unknown>>,
) => ({
  type: useGameTypes(),
  tableId: useTables(chosen.tableId, chosen.type),
  currency: useCurrencies(),
  templateId: useTemplates(chosen.templateId),
  limitType: useLimitTypes(),
});

export function useFamilyOf(): (gameType: unknown) => Family | undefined {
  const { options } = useGameTypes();
  return (gameType) =>
    (options.find(({ value }) => value === gameType)?.group ?? undefined) as Family | undefined;
}

/** Rates and digits by code. Empty while loading, or if an existing back end withholds them. */
export function useMoney(): ReadonlyMap<string, Money> {
  const { lastData: rows } = useRead('getRates', undefined, {
    key: ['currencies', 'options', 'rates'],
    staleTime: FRESH_MS,
  });
  return useMemo(() => {
    const known = (rows ?? NONE).map((row) => ({
      code: asText(row.code ?? row.value),
      toEUR: Number(row.toEUR),
      digits: Number(row.fractionDigits ?? DEFAULT_DIGITS),
    }));
    return new Map(known.filter(({ toEUR }) => toEUR > 0).map((money) => [money.code, money]));
  }, [rows]);
}

/** Such as "Aurora · Gold wheel · EUR · Default". */
export function useLimitName(limit: Values | undefined): string | undefined {
  const operators = useOperators(limit?.partnerId).options;
  const tables = useTables(limit?.tableId).options;
  if (!limit) return undefined;
  return [
    optionFor(operators, limit.partnerId).label,
    optionFor(tables, limit.tableId).label,
    asText(limit.currency),
    limitTypeName(Number(limit.limitType ?? DEFAULT_TYPE)),
  ].join(' · ');
}

export const asNumber = (value: unknown) => (isBlank(value) ? undefined : Number(value));

/** The tables of a game type. One whose game type the back end withholds fits any. */
export const tablesOfType = (tables: Option[], gameType: unknown): Option[] =>
  tables.filter(
    ({ group }) => isBlank(gameType) || isBlank(group) || asText(group) === asText(gameType),
  );

export const gameTypeOf = (tables: Option[], tableId: unknown) =>
  asNumber(optionFor(tables, tableId).group);
