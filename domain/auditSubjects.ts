import type { Catalog } from '../core/catalog';
import { KINDS } from './grants/columns';
import { AUDIT_PAGE } from '../core/audit/wire';

export interface Subject {
  label: string;
  /** Whoever may open one of these may see its entries. */
  pages: readonly string[];
}

/** All that an audit entry can be about, by its `resource`. */
export const subjectsOf = (catalog: Catalog): Map<string, Subject> =>
  new Map<string, Subject>([
    ...catalog.resources.map(
      ({ name, title }) => [name, { label: title, pages: catalog.pagesReading(name) }] as const,
    ),
    ...Object.entries(KINDS).map(
      ([kind, { label, page }]) =>
        [
          `${kind}-grants`,
          { label: `${label} ${kind === 'campaign' ? 'campaigns' : 'grants'}`, pages: [page] },
        ] as const,
    ),
    ['aggregators', { label: 'Aggregators', pages: ['/aggregator'] }],
    ['admin-chat', { label: 'Admin Chat', pages: ['/admin-chat'] }],
    ['audit', { label: 'Audit Log', pages: [AUDIT_PAGE] }],
  ]);
