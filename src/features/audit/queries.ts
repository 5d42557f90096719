import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import type { Values } from '../../../core/values';
import type { Paging } from '../../api/calls/audit';
import { useRead } from '../../api/useRead';

/** What `PagerBar` needs, for a list whose page is not in the address. */
export function usePaging(pageSize: number) {
  const [{ page, perPage }, setPaging] = useState({ page: 1, perPage: pageSize });
  return {
    pageSize,
    page,
    perPage,
    setPage: (next: number) => setPaging({ page: next, perPage }),
    setPerPage: (size: number) => setPaging({ page: 1, perPage: size }),
  };
}

/** The page before stays on screen while the next is read. */
export const PAGED = { withLists: true, placeholderData: keepPreviousData, gcTime: 0 };

export const useEntries = (filter: Values, { page, perPage }: Paging) =>
  useRead('getAuditEntries', { filter, page, perPage }, PAGED);
