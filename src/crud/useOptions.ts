import { keepPreviousData, queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { useGetManyAggregate, useLocale, type RaRecord } from 'react-admin';
import { choicesOf, type Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import { asList, asText, isKey, type Key, type Values } from '../../core/values';
import { useProvider } from '../api/dataProvider';
import { messageOf } from '../api/messageOf';
import type { GetOptions } from '../api/records';
import { toast } from '../api/toast';
import { compareValues } from '../api/wireLists';
import { markedName, useEntity, useLabels } from './entity';

export interface Option {
  /** Its record has the select's `mark`. */
  isMarked?: boolean;
  value: Key;
  label: string;
  hint?: string;
  /** The value of the resource's `select.groupBy` field. */
  group?: unknown;
  /** A currency's decimals. */
  digits?: unknown;
}

const FRESH_MS = 30_000;

export const byLabel = (a: Option, b: Option) => compareValues(a.label, b.label);

/** Without marks, so that an import can read the names that an export wrote. */
export function optionsOf({ key, select }: Resource, records: Values[]): Option[] {
  return records
    .flatMap((record) => {
      const value = record[key.name];
      if (!isKey(value)) return [];
      return {
        value,
        label: asText(record[select.label.name]) || String(value),
        hint: select.hint && asText(record[select.hint.name]),
        group: select.groupBy && record[select.groupBy.name],
        digits: select.digits && record[select.digits.name],
      };
    })
    .sort(byLabel);
}

function markedOptions(resource: Resource, records: Values[]): Option[] {
  const { key, select } = resource;
  const marked = records.filter((each) => select.mark && each[select.mark.name] === true);
  const names = new Map(marked.map((each) => [each[key.name], markedName(resource, each)]));
  return optionsOf(resource, records).map((option) => {
    const label = names.get(option.value);
    return label ? { ...option, label, isMarked: true } : option;
  });
}

type Search = Omit<GetOptions, 'signal'>;

/** Loads nothing without a resource. */
function useOptionsQuery(resource: Resource | undefined) {
  const [dataProvider, locale] = [useProvider(), useLocale()];
  return (search: Search) =>
    queryOptions({
      queryKey: [resource?.name, 'options', search, ...(resource?.select.mark ? [locale] : [])],
      async queryFn({ signal }) {
        if (!resource) return { options: [], total: undefined };
        const { data, total = 0 } = await dataProvider.getOptions(resource.name, {
          ...search,
          signal,
        });
        return {
          options: markedOptions(resource, data),
          total: total > data.length ? total : undefined,
        };
      },
      enabled: resource !== undefined,
      staleTime: FRESH_MS,
      placeholderData: search.q ? keepPreviousData : undefined,
    });
}

const useLoaded = (resource: Resource | undefined, search: Search = {}) =>
  useQuery(useOptionsQuery(resource)(search));

/** Every record of a resource, for an input that by nature needs them all. */
export function useResourceOptions(resource: Resource | undefined) {
  const { data, isLoading, error } = useLoaded(resource);
  return { options: data?.options, isLoading, error };
}

export const joined = (...lists: (Option[] | undefined)[]) => [
  ...new Map(lists.flatMap((list) => list ?? []).map((each) => [each.value, each])).values(),
];

export const ONLY_NAMES = { view: 'select' };

function unlisted(keys: unknown, options: Option[] = []): Key[] {
  const listed = new Set(options.map(({ value }) => String(value)));
  return [...new Set(asList(keys).filter(isKey))].filter(
    (key) => key !== '' && !listed.has(String(key)),
  );
}

/**
 * A resource's first options, and those of these keys. Most lists end within the first, and then one
 * call serves every cell and select on screen. `total` is there if the list goes on.
 */
export function useNamedOptions(
  resource: Resource | undefined,
  keys?: unknown,
  { forLimits }: Search = {},
) {
  const { data: first, isLoading, error } = useLoaded(resource, { q: '', forLimits });
  const ids = first?.total ? unlisted(keys, first.options) : [];
  const named = useGetManyAggregate<RaRecord>(
    resource?.name ?? '',
    { ids, meta: ONLY_NAMES },
    { enabled: ids.length > 0, staleTime: FRESH_MS, placeholderData: keepPreviousData },
  );
  return {
    options:
      resource && named.data
        ? joined(first?.options, markedOptions(resource, named.data))
        : (first?.options ?? []),
    total: first?.total,
    isLoaded: first !== undefined,
    isLoading: isLoading || named.isLoading,
    error,
  };
}

const TYPING_PAUSE_MS = 250;

/** `q` is what was typed into a select, after a pause. */
function useTypedSearch() {
  const [typed, setTyped] = useState('');
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  // The last search stays, so that what was chosen from it keeps its name.
  const onSearch = (text: string) => text.trim() && setTyped(text.trim());
  return { q, isTyping: typed !== q, onSearch };
}

/**
 * Spreads into a select of records, which then searches on the server where it must. `inGroup` only
 * narrows that search: the caller still leaves out the options of other groups.
 */
export function useSearchedOptions(
  resource: Resource | undefined,
  chosen: unknown,
  search: Omit<Search, 'q'> = {},
) {
  const [queryClient, queryOf] = [useQueryClient(), useOptionsQuery(resource)];
  const [all, setAll] = useState<Option[]>();
  const named = useNamedOptions(resource, unlisted(chosen, all), search);
  const goesOn = named.total !== undefined;
  const { q, isTyping, onSearch } = useTypedSearch();
  const first = useLoaded(goesOn ? resource : undefined, { ...search, q: '' });
  const found = useLoaded(q ? resource : undefined, { ...search, q });

  async function loadAll() {
    try {
      const { options } = await queryClient.query({ ...queryOf(search), staleTime: 0 });
      setAll((earlier) => joined(earlier, options));
      return options;
    } catch (error) {
      toast.error(messageOf(error));
      return undefined;
    }
  }

  const more = [first.data?.options, found.data?.options];
  return {
    options: goesOn ? joined(all, named.options, ...more).sort(byLabel) : named.options,
    total: first.data?.total,
    loading: named.isLoading || isTyping || first.isLoading || found.isFetching,
    failure: (named.error ?? first.error ?? found.error)?.message,
    onSearch: goesOn ? onSearch : undefined,
    loadAll: first.data?.total || first.isLoading ? loadAll : undefined,
  };
}

/** What a field offers without loading records, in the user's language. */
export function fixedOptions(field: Field, { own, pages }: ReturnType<typeof useLabels>): Option[] {
  if (field.listsPages) return pages();
  return choicesOf(field.item ?? field).map(({ value, label }) => ({
    value,
    label: own(`choices.${field.path}.${value}`, label),
  }));
}

/** The resource that a field refers to. */
export function useTarget(field: Field | undefined) {
  const { catalog } = useEntity();
  return field?.reference ? catalog.get(field.reference) : undefined;
}

/** All that a choice or a reference offers. */
export function useOptions(field: Field | undefined) {
  const labels = useLabels();
  const loaded = useResourceOptions(useTarget(field));
  const options = useMemo(
    () => [...(field ? fixedOptions(field, labels) : []), ...(loaded.options ?? [])],
    [loaded.options, field, labels],
  );
  return { ...loaded, options };
}

/** A value that the options lack still shows, as itself. */
export const optionFor = (options: Option[], value: unknown): Option =>
  options.find((option) => String(option.value) === asText(value)) ?? {
    value: isKey(value) ? value : asText(value),
    label: asText(value),
  };
