import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { EURO } from '../../../../domain/currencies/currency';
import { DEFAULT_TYPE } from '../../../../domain/limits/limit';
import type { Coverage } from '../../../../domain/limits/wire';
import { asList, asText } from '../../../../core/values';
import { request } from '../../../api/http';
import { useTables } from '../options';
import { gridOf, inColumnOrder } from './grid';

const wholeNumber = (text: string | null) => (/^\d+$/.test(text ?? '') ? Number(text) : undefined);

/** What the page shows, which is kept in the address. */
export function useView() {
  const [query, setQuery] = useSearchParams();
  const added = useMemo(() => query.getAll('currency'), [query]);
  return {
    operator: wholeNumber(query.get('operator')),
    limitType: wholeNumber(query.get('limitType')) ?? DEFAULT_TYPE,
    /** Columns besides the operator's own. */
    added,
    change(name: 'operator' | 'limitType' | 'currency', value: unknown) {
      const next = new URLSearchParams(query);
      next.delete(name);
      for (const each of asList(value)) next.append(name, asText(each));
      setQuery(next, { replace: true });
    },
  };
}

export type View = ReturnType<typeof useView>;

const useLimits = (operator: number | undefined, limitType: number) =>
  useQuery({
    // As a list, it is read again after every write.
    queryKey: ['limits', 'getList', 'coverage', operator, limitType],
    queryFn:
      operator === undefined
        ? skipToken
        : async ({ signal }) => {
            const query = { operator, limitType };
            return ((await request('/limits/coverage', { query, signal })) as Coverage).cells;
          },
    gcTime: 0,
  });

export function useCoverage({ operator, limitType, added }: View) {
  const tables = useTables();
  const { data: limits, error } = useLimits(operator, limitType);
  // A VIP type can be missing in any currency that the Default one has.
  const { data: usual, error: usualError } = useLimits(operator, DEFAULT_TYPE);
  const own = useMemo(
    () => inColumnOrder([...(limits ?? []), ...(usual ?? [])].map(({ currency }) => currency)),
    [limits, usual],
  );
  const grid = useMemo(() => {
    if (!limits || !usual || tables.loading) return undefined;
    const currencies = inColumnOrder([...own, ...added]);
    return gridOf(tables.options, currencies.length > 0 ? currencies : [EURO], limits);
  }, [limits, usual, own, added, tables.loading, tables.options]);
  return { grid, own, failure: (error ?? usualError)?.message ?? tables.failure };
}
