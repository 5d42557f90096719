import { asText, type Values } from '../../core/values';
import { appendAudit, type AuditEvent, type AuditItem } from '../audit/chain';
import type { Change, Work } from '../context';
import { digestOf } from '../digest';
import { apply } from './apply';

const PREVIEWED = 100;

function itemOf({ resource, before, after, given }: Change): AuditItem {
  // A password is recorded as a fact, never as a value.
  const marks: Values = {};
  for (const { name, kind } of resource.fields) {
    if (kind === 'password' && name in given) marks[name] = '(changed)';
  }
  return {
    resource: resource.name,
    key: asText((after ?? before)?.[resource.key.name]),
    before,
    after: after && { ...after, ...marks },
  };
}

export function countsOf(changes: Change[]) {
  const count = (test: (change: Change) => unknown) => changes.filter(test).length;
  return {
    created: count(({ before }) => !before),
    updated: count(({ before, after }) => before && after),
    removed: count(({ after }) => !after),
  };
}

/** What a dry run answers. The digest changes whenever the outcome would. */
export function preview(changes: Change[]) {
  const items = changes.map(itemOf);
  return { ...countsOf(changes), items: items.slice(0, PREVIEWED), digest: digestOf(items) };
}

/** Writes a change set with its one audit entry. Call it inside `auditedTransaction`. */
export async function commit(
  work: Work,
  changes: Change[],
  event: Pick<AuditEvent, 'action' | 'reason' | 'address'>,
): Promise<void> {
  if (changes.length === 0) return;
  await apply(work, changes);
  const items = changes.map(itemOf);
  const [first, ...others] = items;
  const isAlone = others.every(({ resource }) => resource !== first?.resource);
  await appendAudit(work.db, {
    ...event,
    actor: work.actor,
    resource: first?.resource,
    key: isAlone ? first?.key : undefined,
    items,
  });
}
