import { useQuery } from '@tanstack/react-query';
import type { RaRecord } from 'react-admin';
import { asText, fold } from '../../../core/values';
import { useProvider } from '../../api/dataProvider';
import { useEntity } from '../../crud/entity';

const FRESH_MS = 30_000;

/** A whole list by folded key, loaded once for all who ask, and again after each write. */
export function useAllRecords(name: string, enabled: boolean) {
  const [provider, resource] = [useProvider(), useEntity().catalog.get(name)];
  return useQuery({
    queryKey: [name, 'options', 'records'],
    async queryFn({ signal }): Promise<Map<string, RaRecord>> {
      const { data: records } = await provider.getAll(name, { signal });
      return new Map(records.map((record) => [fold(asText(record[resource.key.name])), record]));
    },
    enabled,
    staleTime: FRESH_MS,
  }).data;
}
