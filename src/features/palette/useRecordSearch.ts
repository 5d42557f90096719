import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import type { RaRecord } from 'react-admin';
import type { Filter, Resource } from '../../../core/resource';
import type { Values } from '../../../core/values';
import { offers, useProvider } from '../../api/dataProvider';
import { messageOf } from '../../api/messageOf';
import { inTime } from '../../api/transport';

const TYPING_PAUSE_MS = 150;
const FRESH_MS = 30_000;
/** More than are shown, because the back end does not put the best match first. */
const ASKED = 25;

export interface Found {
  /** What was searched for. It lags behind the typing. */
  typed: string;
  records: RaRecord[];
  /** The filter with the most matches, and their number. */
  widest?: { filter: Values; total: number };
  failure?: string;
}

export const isOffered = ({ extra }: Filter) => !extra || offers('hasExtras');

/** Searches each resource by itself, so that a slow or failed one holds up no other. */
export function useRecordSearch(resources: Resource[], typed: string) {
  const [dataProvider, queryClient] = [useProvider(), useQueryClient()];
  const [found, setFound] = useState<Partial<Record<string, Found>>>({});

  const canHold = ({ fields }: Filter) =>
    fields.every(({ kind }) => kind === 'text') || /^\d{1,9}$/.test(typed);

  async function askBackEnd(resource: Resource, signal: AbortSignal) {
    const pagination = { page: 1, perPage: ASKED };
    async function ask({ name }: Filter) {
      const filter = { [name]: typed };
      const parameters = { filter, pagination, signal };
      const { data, total = 0 } = await dataProvider.getList<RaRecord>(resource.name, parameters);
      return { data, filter, total };
    }
    const answers = await Promise.all(resource.palette.filter(canHold).map(ask));
    const byId = new Map(answers.flatMap(({ data }) => data).map((record) => [record.id, record]));
    return { records: [...byId.values()], widest: answers.sort((a, b) => b.total - a.total)[0] };
  }

  /** For a back end that lacks the filters. One reading serves every search, so none aborts it. */
  async function readWhole({ name }: Resource) {
    const { data: records } = await queryClient.query({
      queryKey: [name, 'options', 'palette'],
      queryFn: () => inTime((signal) => dataProvider.getAll(name, { signal })),
      staleTime: FRESH_MS,
    });
    return { records };
  }

  const searchAll = useEffectEvent((stale: AbortSignal) => {
    for (const resource of resources) {
      const search = resource.palette.every(isOffered)
        ? inTime((signal) => askBackEnd(resource, signal), stale)
        : readWhole(resource);
      void search
        .catch((error: unknown) => ({ records: [], failure: messageOf(error) }))
        .then((result) => {
          if (!stale.aborted)
            setFound((old) => ({ ...old, [resource.name]: { ...result, typed } }));
        });
    }
  });
  useEffect(() => {
    if (!typed) return undefined;
    const search = new AbortController();
    const timer = setTimeout(() => searchAll(search.signal), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      search.abort();
    };
  }, [typed]);

  return found;
}
