import { useEffect, useEffectEvent, useState } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import type { Field } from '../../../core/fields';
import { readInput } from '../../../core/input';
import type { Filter } from '../../../core/resource';
import { asList, isKey, pick, sameValue, type Problems, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { boundsOf, isPreset, withDates } from '../../api/periods';
import { useEntity, useLabels } from '../entity';
import { filtersDiffer } from './FilterForm';
import { useListFilters } from './useRows';

/** The field as its filter's input sees it: never required, and one value unless `multiple`. */
export function fieldOfFilter({ name, label, multiple, fields: [declared] }: Filter): Field {
  const single = {
    ...(declared.item ?? declared),
    name,
    label,
    // A filter has no record whose currency it could show.
    ...(declared.kind === 'money' && { kind: 'decimal' as const }),
    item: undefined,
    editor: undefined,
  };
  return multiple ? { ...single, kind: 'list', item: single } : single;
}

/** The ends of ranges that lie before their starts. Dates compare as their text does. */
const backwardsIn = (filters: Filter[], values: Values) =>
  filters.filter(({ name, range, fields: [field] }) => {
    const start = filters.find((each) => each.range === 'start' && each.fields[0] === field);
    const [from, to] = [start && values[start.name], values[name]];
    return range === 'end' && isKey(from) && isKey(to) && to < from;
  });

const LIVE_DELAY_MS = 400;

const withoutEmpty = (values: Values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => asList(value).length > 0));

/**
 * What is typed into the filters, which reaches the list only on Search. `emulated` names the
 * `extra` filters that stay in the address with any back end, because the caller stands in for them.
 */
export function useFilterDraft(onSecrets?: (secrets: Values) => void, emulated: string[] = []) {
  const { resource } = useEntity();
  const translate = useTranslate();
  const { phrase } = useLabels();
  const [extras, mayReveal] = [useCan('hasExtras'), useCan('reveal', resource.name)];
  const list = useListContext();
  const { secrets } = useListFilters();
  const filters = resource.list.filters.filter(
    ({ name, extra, fields }) =>
      (extras || !extra || emulated.includes(name)) &&
      (mayReveal || !fields.some(({ secret }) => secret)),
  );
  const namesWhere = (secret: boolean) =>
    filters
      .filter(({ fields }) => fields.some((field) => field.secret) === secret)
      .map(({ name }) => name);

  const inAddress = pick(list.filterValues as Values, namesWhere(false));
  const [draft, setDraft] = useState(inAddress);
  const [problems, setProblems] = useState<Problems>({});
  // Back, Forward and links change the address under the inputs.
  const [followed, setFollowed] = useState(inAddress);
  const [applied, setApplied] = useState<Values>();
  if (!sameValue(followed, inAddress)) {
    setFollowed(inAddress);
    // The user's own search must not take back what they have typed since.
    if (!sameValue(applied, inAddress)) setDraft({ ...inAddress, ...secrets });
    setApplied(undefined);
  }

  const bounds = boundsOf(resource.list);
  function read(given: Values) {
    const found = readInput(filters.map(fieldOfFilter), withDates(given, bounds), 'text');
    const presets = bounds.flatMap(({ name }) => (isPreset(given[name]) ? name : []));
    return { ...found, values: { ...found.values, ...pick(given, presets) } };
  }
  const [typed, searched] = [read(draft), read({ ...inAddress, ...secrets })];

  function apply(wanted: Values): boolean {
    const { values, faults } = read(wanted);
    const backwards = translate('crud.backwards');
    const found = [
      ...faults.map((fault) => [fault.path, phrase(fault)] as const),
      ...backwardsIn(filters, withDates(values, bounds)).map(
        ({ name }) => [name, backwards] as const,
      ),
    ];
    setProblems(Object.fromEntries(found));
    if (found.length > 0) return false;
    const given = withoutEmpty(values);
    if (list.page === 1 && sameValue(given, { ...inAddress, ...secrets })) {
      void list.refetch();
      return true;
    }
    onSecrets?.(pick(given, namesWhere(true)));
    setApplied(pick(given, namesWhere(false)));
    list.setFilters(pick(given, namesWhere(false)));
    return true;
  }

  const [typing, setTyping] = useState(0);
  const searchLive = useEffectEvent(() => apply(draft));
  useEffect(() => {
    const timer = typing > 0 ? setTimeout(searchLive, LIVE_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [typing]);

  return {
    filters,
    draft,
    problems,
    unsearched: typed.faults.length > 0 || filtersDiffer(typed.values, searched.values),
    change: ({ name, live }: Pick<Filter, 'name' | 'live'>, value: unknown) => {
      setDraft((old) => ({ ...old, [name]: value }));
      if (live) setTyping((count) => count + 1);
    },
    search: () => apply(draft),
    reset: () => {
      setDraft({});
      apply({});
    },
  };
}

export type FilterDraft = ReturnType<typeof useFilterDraft>;

/** For a date filter, those that its control holds: both ends at a period's start, and none at its end. */
export function datesAt(filter: Filter, all: Filter[]): Filter[] | undefined {
  if (boundsOf({ filters: [filter] }).length === 0) return undefined;
  const ends = all.filter(({ range, fields }) => range && fields[0] === filter.fields[0]);
  return !filter.range ? [filter] : ends[0] === filter ? ends : [];
}
