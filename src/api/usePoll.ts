import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { inTime } from './inTime';

export interface Poll<Data> {
  key: readonly unknown[];
  everyMs: number;
  load: (signal: AbortSignal) => Promise<Data>;
  enabled?: boolean;
}

/**
 * Loads while a component shows it: one call at a time for all who share the key, none afterwards.
 * After a failure `data` is undefined, because an old state must not pass for the present one;
 * `lastData` is for what stays true, such as messages.
 */
export function usePoll<Data>({ key, everyMs, load, enabled }: Poll<Data>) {
  const { data, error, refetch, dataUpdatedAt, errorUpdateCount } = useQuery({
    queryKey: key,
    queryFn: ({ signal }) => inTime(load, signal),
    refetchInterval: everyMs,
    // A screen that is left open keeps its user signed in.
    refetchIntervalInBackground: true,
    gcTime: 0,
    enabled,
  });
  // A query that never had data forgets its error at each new try, and the cause would flicker.
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  const stillFailing = data === undefined && errorUpdateCount > 0;
  return {
    data: error ? undefined : data,
    lastData: data,
    failure: (error ?? (stillFailing ? lastError : null))?.message,
    updatedAt: dataUpdatedAt,
    refetch,
  };
}
