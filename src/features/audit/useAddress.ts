import { useSearchParams } from 'react-router';
import { pagingIn, pagingParameters } from '../../crud/list/paging';

const FILTERS = ['resource', 'key', 'actor', 'action', 'startDate', 'endDate'] as const;
const PAGE_SIZE = 25;

export type FilterName = (typeof FILTERS)[number];
export type Filter = Partial<Record<FilterName, string>>;

/** The filters that hold something. */
export const filterFrom = (read: (name: FilterName) => string | null | undefined): Filter =>
  Object.fromEntries(
    FILTERS.map((name) => [name, read(name)?.trim() ?? ''] as const).filter(([, text]) => text),
  );

/** The log's filter and page, which live in the address. */
export function useAddress() {
  const [parameters, setParameters] = useSearchParams();
  const filter = filterFrom((name) => parameters.get(name));
  const { page, perPage } = pagingIn(parameters, PAGE_SIZE);

  const parametersOf = (wanted: Filter, toPage: number, size: number) => ({
    ...wanted,
    ...pagingParameters({ page: toPage, perPage: size }, PAGE_SIZE),
  });
  const go = (wanted: Filter, toPage: number, size: number) =>
    setParameters(parametersOf(wanted, toPage, size));
  return {
    parameters: parametersOf(filter, page, perPage),
    setParameters,
    filter,
    setFilter: (wanted: Filter) => go(wanted, 1, perPage),
    paging: {
      pageSize: PAGE_SIZE,
      page,
      perPage,
      setPage: (wanted: number) => go(filter, wanted, perPage),
      setPerPage: (size: number) => go(filter, 1, size),
    },
  };
}
