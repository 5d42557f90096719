import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useState } from 'react';
import {
  offers,
  useMethod,
  type InputOf,
  type Method,
  type MethodName,
  type OutputOf,
} from './dataProvider';
import { isUnasked, usePollInterval, type Heed } from './hints';
import { inTime } from './transport';

type Tuning = 'enabled' | 'gcTime' | 'staleTime' | 'placeholderData';

export interface ReadOptions<Data> extends Pick<UseQueryOptions<Data>, Tuning> {
  /** Polls while a component shows it: one call at a time for all who share it, none afterwards. */
  everyMs?: number;
  /** Is read again after every write, as the lists are. */
  withLists?: boolean;
  /** Is read again on these hints: a resource's name, or that and one key. A poll then slows down. */
  on?: readonly Heed[];
  /** In place of `[method, input]`. A function needs one. */
  key?: readonly unknown[];
}

/**
 * Reads through a custom method of the data provider, or a function `(input, call)` made of them.
 * A method that the back end lacks is never called. After a failure `data` is undefined, because an
 * old state must not pass for the present one; `lastData` is for what stays true, such as messages.
 */
export function useRead<M extends MethodName | Method>(
  method: M,
  input: InputOf<M>,
  { everyMs, withLists, on, key, enabled, ...tuning }: ReadOptions<OutputOf<M>> = {},
) {
  const read = useMethod(method);
  const interval = usePollInterval(everyMs, on);
  // A screen that is left open keeps its user signed in, whatever makes it read.
  const load = (signal: AbortSignal) => read(input, { signal, ...(everyMs && { passive: false }) });
  const queryKey = key ?? (withLists ? [method, 'getList', input] : [method, input]);
  const query = useQuery<OutputOf<M>>({
    queryKey,
    queryFn: ({ signal }) => (everyMs ? inTime(load, signal) : load(signal)),
    enabled: (typeof method !== 'string' || offers(method)) && enabled,
    meta: { on, isPoll: Boolean(everyMs) },
    ...(everyMs && { refetchInterval: interval, refetchIntervalInBackground: true, gcTime: 0 }),
    ...tuning,
  });
  const { data, error, errorUpdateCount } = query;
  // A poll that never had data forgets its error at each new try, and the cause would flicker.
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  const stillFailing = everyMs && data === undefined && errorUpdateCount > 0;
  return {
    data: error ? undefined : data,
    lastData: data,
    error,
    failure: (error ?? (stillFailing ? lastError : null))?.message,
    updatedAt: query.dataUpdatedAt,
    refetch: query.refetch,
    // Read on demand, so that a poll redraws only the screens that show its start and its end.
    get isPending() {
      return query.isPending;
    },
    get isFetching() {
      return query.isFetching && !isUnasked(queryKey[0], query);
    },
  };
}
