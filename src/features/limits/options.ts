import { useMemo } from 'react';
import { asText, isBlank, isKey, type Values } from '../../../core/values';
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
import { compareValues } from '../../api/wireLists';
import { optionFor, useResourceOptions, type Option } from '../../crud/useOptions';

// Each hook gives `options`, `loading` and `failure`, which spread into a select.

const FRESH_MS = 30_000;
const NONE: never[] = [];

function useListed(name: string, more?: (row: Values) => Partial<Option>) {
  const key = ['limits', 'options', name];
  const read = useRead('getLimitChoices', name, { key, staleTime: FRESH_MS });
  const data = read.lastData;
  const options = useMemo(
    () =>
      (data ?? NONE)
        .flatMap((row): Option | [] =>
          isKey(row.value) ? { value: row.value, label: asText(row.label), ...more?.(row) } : [],
        )
        .sort((a, b) => compareValues(a.label, b.label)),
    [data, more],
  );
  return { options, loading: read.isPending, failure: read.failure };
}

const withPartner = (row: Values) => ({ group: row.partnerId, hint: asText(row.partnerName) });

/** `group` is the partner's id, and `hint` its name. */
export const useOperators = () => useListed('operators', withPartner);

export const useCurrencies = () => useListed('currencies');

const USUAL_TYPES = LIMIT_TYPES.map((value) => ({ value, label: limitTypeName(value) }));

export function useLimitTypes() {
  const loaded = useListed('types');
  return { options: loaded.options.length > 0 ? loaded.options : USUAL_TYPES };
}

function useNames(name: string) {
  const { options = NONE, isLoading, error } = useResourceOptions(catalog.get(name));
  return { options, loading: isLoading, failure: error?.message };
}

/** `hint` is the table's id, and `group` its game type. */
export const useTables = () => useNames('tables');

/** `group` is the family, which only the bundled server knows. */
export const useGameTypes = () => useNames('game-types');

export const useTemplates = () => useNames('limits-templates');

/** The select of each of a limit's fields. */
export const useSelects = () => ({
  partnerId: useOperators(),
  type: useGameTypes(),
  tableId: useTables(),
  currency: useCurrencies(),
  templateId: useTemplates(),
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
  const [operators, tables] = [useOperators().options, useTables().options];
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
