import { createHash } from 'node:crypto';
import { canOpen } from '../../core/access';
import { maskSecrets } from '../../core/audit/mask';
import { CHANGED, type AuditItem } from '../../core/audit/wire';
import { asText } from '../../core/values';
import { appendAudit, type AuditEvent } from './audit/chain';
import type { Change, Work } from '../context';
import { digestOf } from '../digest';
import { forEachPaced, lazily } from '../pace';
import { recordWriter } from '../recordText';
import { apply } from './apply';

const PREVIEWED = 100;

function itemOf({ resource, before, after, given }: Change): AuditItem {
  // A password is recorded as a fact, never as a value.
  let marked = after;
  for (const name in given) {
    const isPassword = resource.fields.some(
      (field) => field.name === name && field.kind === 'password',
    );
    if (isPassword) marked &&= { ...marked, [name]: CHANGED };
  }
  return {
    resource: resource.name,
    key: asText((after ?? before)?.[resource.key.name]),
    before,
    after: marked,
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
export async function digestOfChanges(changes: Change[]): Promise<string> {
  const [hash, textOf] = [createHash('sha256'), recordWriter((value) => digestOf([value]))];
  await forEachPaced(changes, (change) => {
    const { resource, before, after } = itemOf(change);
    hash.update(`${resource} ${before && textOf(before)} ${after && textOf(after)}\n`);
  });
  return hash.digest('hex');
}

/** What a dry run answers. A change can reach records that the caller may not open. */
export async function preview({ actor, context }: Work, changes: Change[]) {
  const items = changes
    .slice(0, PREVIEWED)
    .filter(({ resource }) =>
      context.catalog.pagesReading(resource.name).some((page) => canOpen(actor, page)),
    )
    .map((change) => {
      const item = itemOf(change);
      const former = context.formerSecrets.get(item.resource);
      return { ...item, ...maskSecrets(change.resource.fields, item.before, item.after, former) };
    });
  return { ...countsOf(changes), items, digest: await digestOfChanges(changes) };
}

/** Writes a change set with its one audit entry. Call it inside `auditedTransaction`. */
export async function commit(
  work: Work,
  changes: Change[],
  event: Pick<AuditEvent, 'action' | 'reason' | 'address'>,
): Promise<void> {
  const [first] = changes;
  if (!first) return;
  await apply(work, changes);
  const { resource, key } = itemOf(first);
  const isAlone = changes.every((change) => change === first || change.resource !== first.resource);
  await appendAudit(work.db, {
    ...event,
    actor: work.actor,
    resource,
    key: isAlone ? key : undefined,
    items: lazily(changes, itemOf),
  });
}
