import type { AuditEntry } from '../core/audit/wire';
import { nameOf, type Api, type Call, type Page } from './api';
import { needSame } from './expect';

const PAGE_SIZE = 50;

/** The audit as far as it has been read. `audit verify` shows that those entries stay as they were. */
export function followAudit(api: Api) {
  const entries = new Map<number, AuditEntry>();
  const byReason = new Map<string | null, AuditEntry[]>();
  const of = ({ tag }: Pick<Call, 'tag'>) => byReason.get(tag) ?? [];
  return {
    of,
    inOrder: () => [...entries.values()],
    async catchUp() {
      const [known, read]: [number, AuditEntry[]] = [Math.max(0, ...entries.keys()), []];
      for (;;) {
        const path = `/audit?limit=${PAGE_SIZE}&offset=${read.length}`;
        const { items } = await api.json<Page<AuditEntry>>(path);
        read.push(...items);
        if (items.length < PAGE_SIZE || items.some(({ id }) => id <= known)) break;
      }
      for (const entry of read.sort((a, b) => a.id - b.id)) {
        if (entries.has(entry.id)) continue;
        entries.set(entry.id, entry);
        byReason.set(entry.reason, [...(byReason.get(entry.reason) ?? []), entry]);
      }
    },
    /** A call has one entry with all the records that it changed, or none if it changed none. */
    needEntry: (call: Call, records: number) =>
      needSame(
        `The number of records in each audit entry of ${nameOf(call)}`,
        of(call).map(({ itemCount }) => itemCount),
        records > 0 ? [records] : [],
      ),
  };
}

export type Audit = ReturnType<typeof followAudit>;
