import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { asText, fold, type Values } from '../../../../core/values';
import { MAX_PAGE_SIZE } from '../../../../core/wire';
import { useCapability } from '../../../api/capabilities';
import { sortRecords } from '../../../api/wireLists';
import { useGrantQuery } from './useGrantQuery';

export const PAGE_SIZE = 25;

/** The rows with this status, or all, newest first. */
export const newestWith = (rows: Values[], status: unknown) =>
  sortRecords(rows, { field: 'id', order: 'DESC' }).filter(
    (row) => !status || fold(asText(row.state)) === fold(asText(status)),
  );

export type GrantList = ReturnType<typeof useGrantList>;

/**
 * One page of rows, newest first. The bundled server pages them, except under `status`, which the
 * console applies to as many rows as one call gives. With `waiting`, that text stands for the list.
 */
export function useGrantList(
  path: string,
  { status, ...filters }: Values,
  waiting?: string,
  start = { page: 1, perPage: PAGE_SIZE },
) {
  const translate = useTranslate();
  const bundled = useCapability('grants');
  const search = JSON.stringify([status, filters]);
  const [paging, setPaging] = useState({ search, ...start });
  const { perPage } = paging;
  const page = paging.search === search ? paging.page : 1;
  const setPage = (next: number) => setPaging({ search, page: next, perPage });
  const offset = (page - 1) * perPage;

  const isPaged = bundled && !status;
  const range = isPaged ? { limit: perPage, offset } : bundled && { limit: MAX_PAGE_SIZE };
  const query = useGrantQuery(path, { ...filters, ...range }, !waiting);
  const data = query.error ? undefined : query.data;
  const loaded = data?.rows ?? [];
  const found = newestWith(loaded, status);
  const total = isPaged ? (data?.total ?? 0) : found.length;

  const isCurrent = data !== undefined && !query.isPlaceholderData;
  const lastPage = Math.max(1, Math.ceil(total / perPage));
  if (paging.search !== search) setPage(1);
  else if (isCurrent && page > lastPage) setPage(lastPage);

  const empty = (loaded.length === 0 && data?.message) || translate('crud.empty');
  const isPartial = isCurrent && !isPaged && bundled && data.total > loaded.length;
  return {
    rows: isPaged ? found : found.slice(offset, offset + perPage),
    counts: data?.counts,
    note: waiting ?? query.error?.message ?? (isCurrent ? empty : translate('crud.loading')),
    failed: query.isError,
    // A poll shows no progress, which would blink every few seconds.
    loading: query.isFetching && !(isCurrent && data.counts?.pending),
    partial: isPartial ? { searched: loaded.length, total: data.total } : undefined,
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
