import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { AuditEntry, AuditFilters, AuditItem } from '../../../core/audit/wire';
import type { Values } from '../../../core/values';
import type { ListBody } from '../../../core/wire';
import { request } from '../../api/http';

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

interface Paging {
  page: number;
  perPage: number;
}

function usePage<Item>(path: string, { page, perPage }: Paging, filter: Values = {}) {
  const query = { ...filter, limit: perPage, offset: (page - 1) * perPage };
  return useQuery({
    // As a `getList`, it is read again after every write.
    queryKey: ['audit', 'getList', path, query],
    async queryFn({ signal }) {
      const { items, pagination } = (await request(path, { query, signal })) as ListBody;
      return { items: items as Item[], total: pagination.totalCount };
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export const useEntries = (filter: Values, paging: Paging) =>
  usePage<AuditEntry>('/audit', paging, filter);

export const useItems = (id: number, paging: Paging) =>
  usePage<AuditItem>(`/audit/${id}/items`, paging);

export const useEntry = (id: string) =>
  useQuery({
    queryKey: ['audit', 'getList', 'entry', id],
    queryFn: async ({ signal }) =>
      (await request(`/audit/${encodeURIComponent(id)}`, { signal })) as AuditEntry,
    gcTime: 0,
  });

export const useFilterChoices = () =>
  useQuery({
    queryKey: ['audit', 'options', 'filters'],
    queryFn: async ({ signal }) => (await request('/audit/filters', { signal })) as AuditFilters,
  });
