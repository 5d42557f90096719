import { HIDDEN } from '../../../core/audit/wire';
import { writeJson } from '../../../core/json';
import type { Values } from '../../../core/values';
import { hasCapability } from '../../api/capabilities';
import { request } from '../../api/http';

/** What an export is of, for the audit log. */
export interface Exported {
  /** A key of `subjectsOf`. */
  resource: string;
  /** The filters that hold something. */
  filter: Values;
  /** Those of them whose values must not be recorded. */
  secrets: string[];
}

export async function recordExport(
  { resource, filter, secrets }: Exported,
  columns: string[],
  rows: number,
  signal: AbortSignal,
): Promise<void> {
  if (!hasCapability('audit')) return;
  const masked = Object.entries(filter).map(([name, value]) => [
    name,
    secrets.includes(name) ? HIDDEN : value,
  ]);
  const body = {
    resource,
    rows,
    columns: columns.join(', '),
    filter: masked.length > 0 ? writeJson(Object.fromEntries(masked)) : undefined,
  };
  await request('/audit/exports', { method: 'POST', body, signal });
}
