import { useQuery } from '@tanstack/react-query';
import { useTranslate } from 'react-admin';
import { asText } from '../../../core/values';
import { ApiError, request } from '../../api/http';
import { inTime } from '../../api/inTime';
import { toast } from '../../ui/toast';
import { entriesOf } from './entries';
import type { Search } from './search';

const TIME_OUT_MS = 60_000;

const reasonOf = (error: unknown) =>
  error instanceof ApiError ? asText(error.body.error) || asText(error.body.message) : '';

/** Runs the search once for each `visit`, so that the same one can be run again. */
export function useEntries(search: Search, visit: string) {
  const translate = useTranslate();

  async function load(left: AbortSignal) {
    const ask = (signal: AbortSignal) => request('/logger', { query: search, signal });
    try {
      const entries = entriesOf(await inTime(ask, left, TIME_OUT_MS));
      if (!entries) throw new ApiError(502);
      toast.success(translate('logs.loaded'));
      return entries;
    } catch (cause) {
      const reason = reasonOf(cause) || translate('logs.failed');
      if (!left.aborted) toast.error(reason);
      throw new Error(reason, { cause });
    }
  }

  return useQuery({
    queryKey: ['logs', visit, search],
    queryFn: ({ signal }) => load(signal),
    refetchOnReconnect: false,
    gcTime: 0,
  });
}
