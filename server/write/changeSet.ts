import { canOpen } from '../../core/access';
import { maskSecrets } from '../../core/audit/mask';
import { CHANGED, type AuditItem } from '../../core/audit/wire';
import { asText, type Values } from '../../core/values';
import { appendAudit, type AuditEvent } from '../audit/chain';
import type { Change, Work } from '../context';
import { digestOf } from '../digest';
import { apply } from './apply';

const PREVIEWED = 100;

function itemOf({ resource, before, after, given }: Change): AuditItem {
  // A password is recorded as a fact, never as a value.
  const marks: Values = {};
  for (const { name, kind } of resource.fields) {
    if (kind === 'password' && name in given) marks[name] = CHANGED;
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

/** It changes whenever the outcome would. */
export const digestOfChanges = (changes: Change[]) => digestOf(changes.map(itemOf));

/** What a dry run answers. A change can reach records that the caller may not open. */
export function preview({ actor, context }: Work, changes: Change[]) {
  const items = changes
    .slice(0, PREVIEWED)
    .filter(({ resource }) =>
      context.catalog.pagesReading(resource.name).some((page) => canOpen(actor, page)),
    )
    .map((change) => {
      const item = itemOf(change);
      return { ...item, ...maskSecrets(change.resource.fields, item.before, item.after) };
    });
  return { ...countsOf(changes), items, digest: digestOfChanges(changes) };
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
