import { useListContext } from 'react-admin';
import type { Resource } from '../../../core/resource';
import { asList, pick, type Values } from '../../../core/values';
import { useEntity } from '../entity';
import { pagingParameters } from '../list/paging';

type Parameters = Record<string, string>;

/** The declared filters that hold something, always in the same order, and never a secret. */
export function filterParameter({ list }: Resource, values: Values): Parameters {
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
