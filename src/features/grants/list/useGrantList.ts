import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { createElement, useCallback, useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText, fold, isBlank, type Values } from '../../../../core/values';
import { KINDS } from '../../../../domain/grants/columns';
import { useCan } from '../../../api/authProvider';
import { useProvider } from '../../../api/dataProvider';
import { isUnasked } from '../../../api/hints';
import { sortRecords } from '../../../api/wireLists';
import { EmptyNote } from '../../../crud/empty/EmptyNote';
import type { FirstStepProps } from '../../../crud/empty/FirstStep';

/** Everything that a write to the ledger can change. `useOperation` reloads it too. */
const GRANT_LISTS = ['grants', 'getList'];

const HINTS = Object.keys(KINDS).map((kind) => `${kind}-grants`);

const POLL_MS = 3000;

/** A provider's list or the ledger. It is read again for as long as a grant in it is pending. */
export function useGrantQuery(path: string, query: Values, enabled = true) {
  const provider = useProvider();
  return useQuery({
    queryKey: [...GRANT_LISTS, path, query],
    queryFn: ({ signal }) => provider.getGrants({ path, query }, { signal }),
    refetchInterval: ({ state }) => (state.data?.counts?.pending ? POLL_MS : false),
    placeholderData: enabled ? keepPreviousData : undefined,
    meta: { on: HINTS },
    gcTime: 0,
    enabled,
  });
}

/** Reads every list of grants again. A call that failed may have changed them too. */
export function useReload() {
  const queryClient = useQueryClient();
  return useCallback(
    () => void queryClient.invalidateQueries({ queryKey: GRANT_LISTS }),
    [queryClient],
  );
}

export const PAGE_SIZE = 25;

/** The rows with this status, or all, newest first. */
export const newestWith = (rows: Values[], status: unknown) =>
  sortRecords(rows, { field: 'id', order: 'DESC' }).filter(
    (row) => !status || fold(asText(row.state)) === fold(asText(status)),
  );

/** Of a campaign: players can join it, and it can be canceled. */
export const isOpen = ({ state }: Values) => !/^(completed|cancell?ed)$/i.test(asText(state));

interface Options extends Partial<FirstStepProps> {
  waiting?: string;
  start?: { page: number; perPage: number };
}

export type GrantList = ReturnType<typeof useGrantList>;

/**
 * One page of rows, newest first. An existing back end neither pages them nor knows `status`, so
 * there the console does both. With `waiting`, that text stands for the list.
 */
export function useGrantList(
  path: string,
  { status, ...filters }: Values,
  { waiting, start = { page: 1, perPage: PAGE_SIZE }, ...steps }: Options,
) {
  const translate = useTranslate();
  const hasLedger = useCan('hasLedger');
  const search = JSON.stringify([status, filters]);
  const [paging, setPaging] = useState({ search, ...start });
  const { perPage } = paging;
  const page = paging.search === search ? paging.page : 1;
  const setPage = (next: number) => setPaging({ search, page: next, perPage });
  const offset = (page - 1) * perPage;

  const asked = hasLedger ? { ...filters, status, limit: perPage, offset } : filters;
  const query = useGrantQuery(path, asked, !waiting);
  const data = query.error ? undefined : query.data;
  const loaded = data?.rows ?? [];
  const found = hasLedger ? loaded : newestWith(loaded, status);
  const total = hasLedger ? (data?.total ?? 0) : found.length;

  const isCurrent = data !== undefined && !query.isPlaceholderData;
  const lastPage = Math.max(1, Math.ceil(total / perPage));
  if (paging.search !== search) setPage(1);
  else if (isCurrent && page > lastPage) setPage(lastPage);

  const filtered = Object.values({ status, ...filters }).some((each) => !isBlank(each));
  const said = (loaded.length === 0 && data?.message) || undefined;
  const empty = createElement(EmptyNote, { of: 'free-spins', filtered, ...steps }, said);
  return {
    rows: hasLedger ? found : found.slice(offset, offset + perPage),
    counts: data?.counts,
    note: waiting ?? query.error?.message ?? (isCurrent ? empty : translate('crud.loading')),
    failed: query.isError,
    // A poll shows no progress, which would blink every few seconds.
    loading:
      query.isFetching && !isUnasked(GRANT_LISTS[0], query) && !(isCurrent && data.counts?.pending),
    reload: () => void query.refetch(),
    pager: {
      total,
      page,
      perPage,
      pageSize: PAGE_SIZE,
      setPage,
      setPerPage: (next: number) => setPaging({ search, page: 1, perPage: next }),
    },
  };
}
