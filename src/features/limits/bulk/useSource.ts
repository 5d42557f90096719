import { useQuery } from '@tanstack/react-query';
import type { SourceOptions } from '../../../../domain/limits/wire';
import { request } from '../../../api/http';
import type { Option } from '../../../crud/useOptions';

/** The tables and currencies that an operator has limits for, on these tables or on any. */
export function useSource(operator: number | undefined, tables: number[] = []) {
  const { data, isFetching, error } = useQuery({
    queryKey: ['limits', 'options', 'source', operator, tables],
    queryFn: async ({ signal }) => {
      const query = { operator, tables: tables.join() };
      const found = (await request('/limits/filter', { query, signal })) as Partial<SourceOptions>;
      return {
        tables: (found.tables ?? []).map(({ value, label, gameType }): Option => ({
          value,
          label,
          hint: String(value),
          group: gameType,
        })),
        currencies: found.currencies ?? [],
      };
    },
    enabled: operator !== undefined,
    // Another operator's options must never show, but the same one's may while they narrow.
    placeholderData: (previous, query) => (query?.queryKey[3] === operator ? previous : undefined),
  });
  return {
    tables: data?.tables ?? [],
    currencies: data?.currencies ?? [],
    isEmpty: data?.tables.length === 0,
    status: { loading: isFetching, failure: error?.message },
  };
}
