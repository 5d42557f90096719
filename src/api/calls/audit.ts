import type { AuditEntry, AuditFilters, AuditItem } from '../../../core/audit/wire';
import type { Values } from '../../../core/values';
import type { ListBody } from '../../../core/wire';
import { download } from '../download';
import { request, type Call } from '../http';

export interface Paging {
  page: number;
  perPage: number;
}

async function pageOf<Item>(path: string, { page, perPage }: Paging, call: Call, filter?: Values) {
  const query = { ...filter, limit: perPage, offset: (page - 1) * perPage };
  const { items, pagination } = (await request(path, { ...call, query })) as ListBody;
  return { items: items as Item[], total: pagination.totalCount };
}

export const existing = {};

export const bundled = {
  getAuditEntries: ({ filter, ...paging }: Paging & { filter: Values }, call: Call) =>
    pageOf<AuditEntry>('/audit', paging, call, filter),
  getAuditItems: ({ id, ...paging }: Paging & { id: number }, call: Call) =>
    pageOf<AuditItem>(`/audit/${id}/items`, paging, call),
  getAuditEntry: (id: string, call: Call) =>
    request(`/audit/${encodeURIComponent(id)}`, call) as Promise<AuditEntry>,
  getAuditFilters: (_: void, call: Call) =>
    request('/audit/filters', call) as Promise<AuditFilters>,
  exportAudit: (query: Values, call: Call) =>
    download('/audit/export', 'audit.csv', { ...call, query }),
  undoEntry: (id: number, call: Call) => request(`/audit/${id}/undo`, { ...call, method: 'POST' }),
};
