import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { DeliveryCounts } from '../../../../domain/grants/wire';
import { asText, isObject, type Values } from '../../../../core/values';
import { MAX_PAGE_SIZE } from '../../../../core/wire';
import { request } from '../../../api/http';
import { inOwnWords } from '../../../i18n/language';
import { failureIn, itemsOf } from '../rows';

/** Everything that a write to the ledger can change. `useWrite` reloads it too. */
export const GRANT_LISTS = ['grants', 'getList'];

const POLL_MS = 3000;

export async function loadGrants(path: string, query: Values, signal?: AbortSignal) {
  const reply = await request(path, { query, signal });
  const { message, pagination, counts } = isObject(reply) ? reply : ({} as Values);
  const items = itemsOf(reply);
  const failure = items?.length ? undefined : failureIn(reply);
  if (failure) throw new Error(failure);
  if (!items && !message)
    throw new Error(inOwnWords(`The server did not answer ${path} with a list.`));
  const rows = (items ?? []).filter(isObject);
  return {
    rows: rows.map((row): Values => ({ id: row._id, ...row })),
    total: isObject(pagination) ? Number(pagination.totalCount) : rows.length,
    counts: counts as DeliveryCounts | undefined,
    /** Why there are no rows, if the back end says. */
    message: asText(message),
  };
}

/** Every page of one of the bundled server's lists. */
export async function loadAllGrants(
  path: string,
  query: Values,
  signal?: AbortSignal,
  onProgress?: (done: number, total: number) => void,
) {
  const found = new Map<unknown, Values>();
  for (let offset = 0; ;) {
    const page = { ...query, limit: MAX_PAGE_SIZE, offset };
    const { rows, total } = await loadGrants(path, page, signal);
    for (const row of rows) found.set(row.id, row);
    onProgress?.(found.size, total);
    offset += rows.length;
    if (rows.length === 0 || offset >= total) return [...found.values()];
  }
}

/** A provider's list or the ledger. It is read again for as long as a grant in it is pending. */
export const useGrantQuery = (path: string, query: Values, enabled = true) =>
  useQuery({
    queryKey: [...GRANT_LISTS, path, query],
    queryFn: ({ signal }) => loadGrants(path, query, signal),
    refetchInterval: ({ state }) => (state.data?.counts?.pending ? POLL_MS : false),
    placeholderData: enabled ? keepPreviousData : undefined,
    gcTime: 0,
    enabled,
  });
