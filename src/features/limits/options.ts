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
import type { OperatorSearch } from '../../api/calls/limits';
import { useRead } from '../../api/useRead';
import {
  byLabel,
  joined,
  optionFor,
  useResourceOptions,
  useTypedSearch,
  type Option,
} from '../../crud/useOptions';

// Each hook gives `options`, `loading` and `failure`, which spread into a select.

const FRESH_MS = 30_000;
const NONE: never[] = [];

const optionsIn = (rows: Values[] = NONE) =>
  rows
    .flatMap(({ value, label, partnerId, partnerName }): Option | [] =>
      isKey(value)
        ? { value, label: asText(label), group: partnerId, hint: asText(partnerName) }
        : [],
    )
    .sort(byLabel);

function useListed(name: string) {
  const key = ['limits', 'options', name];
  const read = useRead('getLimitChoices', name, { key, staleTime: FRESH_MS });
  const options = useMemo(() => optionsIn(read.lastData), [read.lastData]);
  return { options, loading: read.isPending, failure: read.failure };
}

const FIRST = { limit: 50 };

/** `group` is the partner's id, and `hint` its name. `total` is there if the list goes on. */
function useFound(search: OperatorSearch, enabled = true) {
  const read = useRead('findLimitOperators', search, {
    key: ['limits', 'options', 'operators', search],
    staleTime: FRESH_MS,
    enabled,
  });
  const { records, total = 0 } = read.lastData ?? {};
  const options = useMemo(() => optionsIn(records), [records]);
  const loading = enabled && read.isPending;
  return {
    options,
    loading,
    failure: read.failure,
    total: total > options.length ? total : undefined,
  };
}

/** Every operator, for an input that by nature needs them all. A long list waits until it is `wanted`. */
export function useOperators(wanted = true) {
  const first = useFound(FIRST);
  const all = useFound({}, wanted && first.total !== undefined);
  return first.total ? all : first;
}

/** The first operators, and those with these ids. */
export function useNamedOperators(chosen: unknown) {
  const first = useFound(FIRST);
  const listed = new Set(first.options.map(({ value }) => String(value)));
  const ids = [...new Set(asList(chosen).map(asText))].filter((id) => id && !listed.has(id));
  const named = useFound({ ids }, first.total !== undefined && ids.length > 0);
  const options = named.options.length > 0 ? joined(first.options, named.options) : first.options;
  return { ...first, options, loading: first.loading || named.loading };
}

/** For the choice of one operator, which searches on the server where it must. */
export function useSearchedOperators(chosen: unknown) {
  const { options, total, loading, failure } = useNamedOperators(chosen);
  const { q, isTyping, onSearch } = useTypedSearch();
  const found = useFound({ ...FIRST, q }, q !== '');
  return {
    options: total ? joined(options, found.options).sort(byLabel) : options,
    total,
    loading: loading || isTyping || found.loading,
    failure: failure ?? found.failure,
    onSearch: total ? onSearch : undefined,
  };
}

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

/** The select of each of a limit's fields but the operator. */
export const useSelects = () => ({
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
  const [operators, tables] = [useNamedOperators(limit?.partnerId).options, useTables().options];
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
