import { useMemo } from 'react';
import { useLocation } from 'react-router';
import { asList, fold, isObject } from '../../../core/values';
import { usePreference } from '../../api/preferences';
import { compareValues } from '../../api/wireLists';

export const useListPath = () => useLocation().pathname.replace(/(?<=.)\/+$/, '');

const useListPreference = (name: 'columns' | 'filters') =>
  usePreference(`${useListPath()} ${name}`);

export interface Choosable {
  name: string;
  /** Hidden until it is chosen. */
  optional?: boolean;
}

/** The columns that the user wants. Only what differs from the usual is kept. */
export function useColumnChoice<Column extends Choosable>(all: Column[]) {
  const [found, keep] = useListPreference('columns');
  const shown = useMemo(() => {
    const choices = isObject(found) ? found : {};
    const chosen = all.filter(({ name, optional }) => choices[name] ?? !optional);
    return chosen.length > 0 ? chosen : all.filter(({ optional }) => !optional);
  }, [all, found]);
  return {
    shown,
    show: ({ name, optional = false }: Choosable, wanted: boolean) =>
      keep({ ...(isObject(found) && found), [name]: wanted === optional ? wanted : undefined }),
    reset: () => keep(undefined),
  };
}

interface SavedFilter {
  name: string;
  /** The query string of the list's address. */
  search: string;
}

const isSavedFilter = (found: unknown): found is SavedFilter =>
  isObject(found) && typeof found.name === 'string' && typeof found.search === 'string';

export function useSavedFilters() {
  const [found, keep] = useListPreference('filters');
  const saved = asList(found).filter(isSavedFilter);
  const others = (name: string) => saved.filter((each) => fold(each.name) !== fold(name));
  return {
    saved,
    has: (name: string) => others(name).length < saved.length,
    save: (filter: SavedFilter) =>
      keep([...others(filter.name), filter].sort((a, b) => compareValues(a.name, b.name))),
    remove: (name: string) => keep(others(name)),
  };
}
