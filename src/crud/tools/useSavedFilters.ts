import { asList, fold, isObject } from '../../../core/values';
import { compareValues } from '../../api/wireLists';
import { useListPreference } from './preferences';

export interface SavedFilter {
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
