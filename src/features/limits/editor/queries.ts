import { queryOptions, useQuery } from '@tanstack/react-query';
import type { Identifier, RaRecord } from 'react-admin';
import { objectIn } from '../../../../core/json';
import { isObject, type Values } from '../../../../core/values';
import { catalog } from '../../../../resources/catalog';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';

/** Read once for each dialog, so that nothing changes under the typing or is left from before. */
const FOR_ONE_DIALOG = { staleTime: Infinity, gcTime: 0 };

/** Gives the query for a game type's default settings, which the bundled server scales. */
export function useDefaultsQuery() {
  const [provider, scales] = [useProvider(), useCan('hasKnownLimits')];
  return (gameType: number | undefined, currency: string | undefined) => {
    const input = { gameType, currency: scales ? currency : undefined };
    return queryOptions({
      ...FOR_ONE_DIALOG,
      queryKey: ['limit-editor', 'defaults', input],
      queryFn: async ({ signal }): Promise<Values> =>
        objectIn(await provider.getLimitDefaults(input, { signal })) ?? {},
      enabled: gameType !== undefined,
    });
  };
}

/** An operator's limits for one table. */
export function useNeighbours(partnerId?: number, tableId?: number): Values[] {
  const provider = useProvider();
  const wanted = {
    filter: { partnerId: [partnerId], tableId },
    sort: catalog.get('limits').list.sort,
  };
  const { data } = useQuery({
    ...FOR_ONE_DIALOG,
    queryKey: ['limit-editor', 'neighbours', wanted],
    queryFn: ({ signal }) => provider.getAll('limits', { ...wanted, signal }),
    enabled: partnerId !== undefined && tableId !== undefined,
  });
  return data?.data ?? [];
}

export const rowsOf = ({ limits }: Values): Values[] | undefined =>
  Array.isArray(limits) ? limits.filter(isObject) : undefined;

/**
 * A whole template. It fails for someone who may choose templates but not open their page.
 * `useGetOne` would answer with the list's row, which may lack the limits.
 */
export function useTemplate(id: Identifier | undefined) {
  const provider = useProvider();
  return useQuery({
    ...FOR_ONE_DIALOG,
    queryKey: ['limit-editor', 'template', id],
    queryFn: async ({ signal }) =>
      (await provider.getOne<RaRecord>('limits-templates', { id: id ?? '', signal })).data,
    enabled: id !== undefined,
  });
}
