import { useSearchParams } from 'react-router';
import { MAX_PAGE_SIZE } from '../../../core/wire';

const FILTERS = ['resource', 'key', 'actor', 'action', 'startDate', 'endDate'] as const;
const PAGE_SIZE = 25;

export type FilterName = (typeof FILTERS)[number];
export type Filter = Partial<Record<FilterName, string>>;

/** The filters that hold something. */
export const filterFrom = (read: (name: FilterName) => string | null | undefined): Filter =>
  Object.fromEntries(
    FILTERS.map((name) => [name, read(name)?.trim() ?? ''] as const).filter(([, text]) => text),
  );

const countIn = (text: string | null) => (/^[1-9]\d{0,5}$/.test(text ?? '') ? Number(text) : null);

/** The log's filter and page, which live in the address. */
export function useAddress() {
  const [parameters, setParameters] = useSearchParams();
  const filter = filterFrom((name) => parameters.get(name));
  const page = countIn(parameters.get('page')) ?? 1;
  const perPage = Math.min(countIn(parameters.get('perPage')) ?? PAGE_SIZE, MAX_PAGE_SIZE);

  const go = (wanted: Filter, toPage: number, size: number) =>
    setParameters({
      ...wanted,
      ...(toPage > 1 && { page: String(toPage) }),
      ...(size !== PAGE_SIZE && { perPage: String(size) }),
    });
  return {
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
