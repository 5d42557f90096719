import { createContext, useState } from 'react';
import { useListContext } from 'react-admin';
import {
  NavigationType,
  useHref,
  useLocation,
  useNavigationType,
  useSearchParams,
} from 'react-router';
import { objectIn } from '../../../core/json';
import type { Resource } from '../../../core/resource';
import { asList, asText, pick, type Key, type Values } from '../../../core/values';
import { useCan } from '../../api/authProvider';
import { useCopy } from '../../ui/useCopy';
import { useEntity } from '../entity';
import { pagingParameters } from '../list/Pager';
import { useListPath } from './preferences';

/** The link to a list with these filters set. */
export const filteredList = (path: string, filter?: Values): string =>
  filter ? `${path}?${new URLSearchParams({ filter: JSON.stringify(filter) }).toString()}` : path;

type Parameters = Record<string, string>;

/** The declared filters that hold something, always in the same order, and never a secret. */
function filterParameter({ list }: Resource, values: Values): Parameters {
  const names = list.filters
    .filter(({ fields }) => !fields.some((field) => field.secret))
    .map(({ name }) => name)
    .filter((name) => asList(values[name]).length > 0);
  return names.length > 0 ? { filter: JSON.stringify(pick(values, names)) } : {};
}

/** The parameters that reproduce a generated list. Defaults are left out. */
export function useListView(): Parameters {
  const { resource } = useEntity();
  const { page, perPage, sort, ...list } = useListContext();
  const usual = resource.list;
  const isSorted = sort.field !== usual.sort.field || sort.order !== usual.sort.order;
  return {
    ...filterParameter(resource, list.filterValues as Values),
    ...(isSorted && { sort: sort.field, order: sort.order }),
    ...pagingParameters({ page, perPage }, usual.pageSize),
  };
}

/** The parameter of a list's address that opens one of its records. */
export const OPEN = 'open';

/** `search` is the state of the list behind the record. */
export function recordLink(listPath: string, key: Key, search = ''): string {
  const parameters = new URLSearchParams(search);
  parameters.set(OPEN, String(key));
  return `${listPath}?${parameters}`;
}

export function useRecordLink(record?: Values): string | undefined {
  const { resource } = useEntity();
  const [path, [parameters]] = [useListPath(), useSearchParams()];
  // Without a call for one record, the filter saves reading the whole list to find it.
  const filter = useCan('hasVersions') ? {} : objectIn(parameters.get('filter'));
  const search = new URLSearchParams(filterParameter(resource, filter ?? {})).toString();
  return record && recordLink(path, asText(record[resource.key.name]), search);
}

/** The link to the record in the open form. */
export const RecordLinkContext = createContext<string | undefined>(undefined);

/** Copies a path of the console as a whole address. */
export function useCopyLink() {
  const copy = useCopy();
  const root = useHref('/').replace(/\/$/, '');
  return (path: string, button: HTMLElement) => copy(location.origin + root + path, button);
}

/** Changes with each link, saved filter or step back, but not when the list rewrites its address. */
export function useArrival(): string {
  const [{ key }, type] = [useLocation(), useNavigationType()];
  const [arrival, setArrival] = useState(key);
  if (type !== NavigationType.Replace && key !== arrival) setArrival(key);
  return arrival;
}
