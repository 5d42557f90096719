import { queryOptions, useQuery } from '@tanstack/react-query';
import { useDataProvider, type Identifier, type RaRecord } from 'react-admin';
import { objectIn } from '../../../../core/json';
import { isObject, type Values } from '../../../../core/values';
import { catalog } from '../../../../resources/catalog';
import { hasCapability } from '../../../api/capabilities';
import { request } from '../../../api/http';
import { fetchAll } from '../../../api/wireLists';

/** Read once for each dialog, so that nothing changes under the typing or is left from before. */
const FOR_ONE_DIALOG = { staleTime: Infinity, gcTime: 0 };

/** A game type's default settings. The bundled server scales them to the currency. */
export function defaultsQuery(gameType: number | undefined, currency: string | undefined) {
  const query = hasCapability('limits') ? { currency } : {};
  return queryOptions({
    ...FOR_ONE_DIALOG,
    queryKey: ['limit-editor', 'defaults', gameType, query],
    queryFn: async ({ signal }): Promise<Values> =>
      objectIn(await request(`/limits/type/${gameType}`, { query, signal })) ?? {},
    enabled: gameType !== undefined,
  });
}

/** An operator's limits for one table. */
export function useNeighbours(partnerId: number | undefined, tableId: number | undefined) {
  const filter = { partnerId: [partnerId], tableId, direction: 'ASC' };
  const { data = [] } = useQuery({
    ...FOR_ONE_DIALOG,
    queryKey: ['limit-editor', 'neighbours', filter],
    queryFn: ({ signal }): Promise<Values[]> => fetchAll(catalog.get('limits'), filter, signal),
    enabled: partnerId !== undefined && tableId !== undefined,
  });
  return data;
}

export const rowsOf = ({ limits }: Values): Values[] | undefined =>
  Array.isArray(limits) ? limits.filter(isObject) : undefined;

/** A whole template. It fails for someone who may choose templates but not open their page. */
export function useTemplate(id: Identifier | undefined) {
  const dataProvider = useDataProvider();
  return useQuery({
    ...FOR_ONE_DIALOG,
    queryKey: ['limit-editor', 'template', id],
    queryFn: async ({ signal }) =>
      (await dataProvider.getOne<RaRecord>('limits-templates', { id: id ?? '', signal })).data,
    enabled: id !== undefined,
  });
}
