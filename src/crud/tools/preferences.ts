import { useMemo } from 'react';
import { useLocation } from 'react-router';
import { compareText } from '../../../core/dictionary';
import { isSavedFilter, type SavedFilter, type SharedFilter } from '../../../core/preferences';
import { asList, fold, isObject } from '../../../core/values';
import { usePreference } from '../../api/preferences';
import { useRead } from '../../api/useRead';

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

export const sameName = (one: Pick<SavedFilter, 'name'>, other: Pick<SavedFilter, 'name'>) =>
  fold(one.name) === fold(other.name);

/** A filter as the user has it: their own, which they may share, or another's that is shared. */
export interface ListedFilter extends SavedFilter {
  share?: SharedFilter;
}

export function useSavedFilters() {
  const [found, keep] = useListPreference('filters');
  const sharing = useRead('getSharedFilters', useListPath());
  const { items = [], roles = [] } = sharing.lastData ?? {};
  const saved = asList(found).filter(isSavedFilter);
  const others = (filter: SavedFilter) => saved.filter((each) => !sameName(each, filter));
  const ownShares = items.filter(({ isOwn }) => isOwn);
  const listed = (
    filters: SavedFilter[],
    shareOf: (filter: SavedFilter) => SharedFilter | undefined,
  ) =>
    filters
      .map((each): ListedFilter => ({ name: each.name, search: each.search, share: shareOf(each) }))
      .sort((a, b) => compareText(a.name, b.name));
  return {
    own: listed(
      [...saved, ...ownShares.filter((share) => !saved.some((each) => sameName(each, share)))],
      (filter) => ownShares.find((share) => sameName(share, filter)),
    ),
    shared: listed(
      items.filter(({ isOwn }) => !isOwn),
      (filter) => items.find((share) => share === filter),
    ),
    roles,
    sharing,
    save: (filter: SavedFilter) => keep([...others(filter), filter]),
    remove: (filter: SavedFilter) => keep(others(filter)),
  };
}
