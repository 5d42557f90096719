import type { SheetFormat } from '../../../core/files/sheetFormat';
import {
  HIDDEN,
  type AuditEntry,
  type AuditFilters,
  type AuditItem,
} from '../../../core/audit/wire';
import { writeJson } from '../../../core/json';
import type { Values } from '../../../core/values';
import type { ListBody } from '../../../core/wire';
import { download, post, request, type Call } from '../http';
import { withDates } from '../periods';

export interface Paging {
  page: number;
  perPage: number;
}

export async function pageOf<Item>(
  path: string,
  { page, perPage }: Paging,
  call: Call,
  filter: Values = {},
) {
  const query = { ...withDates(filter), limit: perPage, offset: (page - 1) * perPage };
  const { items, pagination } = (await request(path, { ...call, query })) as ListBody;
  return { items: items as Item[], total: pagination.totalCount };
}

/** What an export is of, for the audit log. */
export interface Exported {
  /** A key of `subjectsOf`. */
  resource: string;
  /** The filters that hold something. */
  filter: Values;
  /** Those of them whose values must not be recorded. */
  secrets: string[];
}

export const bundled = {
  getAuditEntries: ({ filter, ...paging }: Paging & { filter: Values }, call: Call) =>
    pageOf<AuditEntry>('/audit', paging, call, filter),
  getAuditItems: ({ id, ...paging }: Paging & { id: number }, call: Call) =>
    pageOf<AuditItem>(`/audit/${id}/items`, paging, call),
  getAuditEntry: (id: string, call: Call) =>
    request(`/audit/${encodeURIComponent(id)}`, call) as Promise<AuditEntry>,
  getAuditFilters: (_: void, call: Call) =>
    request('/audit/filters', call) as Promise<AuditFilters>,
  exportAudit: (query: Values & { format: SheetFormat }, call: Call) =>
    // As a template, the file's name would bring all of the audit's texts to every page.
    download('/audit/export', 'audit.' + query.format, { ...call, query: withDates(query) }),
  /** An export that the browser made. */
  recordExport(
    { resource, filter, secrets, columns, rows }: Exported & { columns: string[]; rows: number },
    call: Call,
  ) {
    const masked = Object.entries(withDates(filter)).map(([name, value]) => [
      name,
      secrets.includes(name) ? HIDDEN : value,
    ]);
    const body = {
      resource,
      rows,
      columns: columns.join(', '),
      filter: masked.length > 0 ? writeJson(Object.fromEntries(masked)) : undefined,
    };
    return post('/audit/exports', body, call);
  },
  undoEntry: (id: number, call: Call) => post(`/audit/${id}/undo`, undefined, call),
};
