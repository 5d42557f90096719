import { AUDIT_PAGE, type AuditItem } from '../../../core/audit/wire';
import { inEnglish, isFault, type Fault } from '../../../core/faults/fault';
import type { Field } from '../../../core/fields';
import { mergeEdits } from '../../../core/merge';
import type { Resource } from '../../../core/resource';
import { asText, pick, type Values } from '../../../core/values';
import type { Change, Planning, Work } from '../../context';
import { defineOperation } from '../../engine/operation';
import { planChanges, storedValues, type Intent } from '../../engine/plan';
import { serverFault } from '../../faults';
import { pageOperations } from '../../http/openapi';
import { Refusal } from '../../refusal';
import { findByKeys } from '../../store/query';
import { fillOf, isStored } from '../../store/storage';
import {
  finalReason,
  findEntry,
  NOT_YOURS,
  readItem,
  resourceNamed,
  undoneReason,
  type StoredEntry,
} from './entries';

/** A recorded state, with what the fields that were added or renamed since would hold in it. */
function withLaterFields(resource: Resource, record: Values | null): Values | null {
  if (!record) return null;
  const later = resource.fields.filter((field) => isStored(field) && !(field.name in record));
  if (later.length === 0) return record;
  const valueOf = (field: Field) =>
    field.renamedFrom && field.renamedFrom in record ? record[field.renamedFrom] : fillOf(field);
  return { ...record, ...Object.fromEntries(later.map((field) => [field.name, valueOf(field)])) };
}

/** The change that takes an item back, or what stands in its way. */
function inverseOf(
  resource: Resource,
  item: AuditItem,
  current: Values | undefined,
  isAlone: boolean,
): Change | Fault {
  const record = { noun: resource.noun, id: asText(item.key) };
  const before = withLaterFields(resource, item.before);
  const after = withLaterFields(resource, item.after);
  const now = current ? storedValues(resource, current) : null;
  const stored = resource.fields.filter(isStored);
  const change = (next: Values | null): Change => ({
    resource,
    before: now,
    after: next,
    given: {},
  });
  // A form that was opened before the removal must not match the record that comes back.
  const version = Number(before?.version ?? 0) + 1;
  if (!after)
    return now
      ? serverFault('undo.existsAgain', record)
      : change(storedValues(resource, { ...before, version }));
  if (!now || now.id !== after.id) return serverFault('undo.removedSince', record);

  const names = stored.map(({ name }) => name);
  const sides = {
    original: pick(after, names),
    theirs: pick(now, names),
    mine: pick(before ?? {}, names),
  };
  const { merged, changes } = mergeEdits(sides);
  // Only a record that was edited by itself, and its twin, keep later changes to other values. One that
  // was created would lose them, and one that followed another may since have been detached from it.
  const since = changes.filter(({ contested }) => contested || !before || !isAlone);
  const [first] = since;
  if (!first) return change(before && { ...now, ...merged, version: Number(now.version) + 1 });
  const [name, ...inner] = first.steps;
  const field = [stored.find((each) => each.name === name)?.label, ...inner].join(' ');
  return serverFault('undo.changedSince', { ...record, field });
}

async function inversesOf(work: Work, entry: StoredEntry, items: AuditItem[]): Promise<Change[]> {
  const [changes, obstacles]: [Change[], Fault[]] = [[], []];
  for (const name of new Set(items.map((item) => item.resource))) {
    const resource = resourceNamed(work, name);
    if (!resource) throw new Refusal(409, serverFault('undo.noResource', { name }));
    const own = items.filter((item) => item.resource === name);
    const keyOf = ({ before, after }: AuditItem) => (after ?? before)?.[resource.key.name];
    const current = await findByKeys(work, resource, own.map(keyOf));
    const isTwin = work.context.hooksOf(resource).twin === entry.resource;
    for (const item of own) {
      const isAlone = entry.key !== null && (item === items[0] || isTwin);
      const inverse = inverseOf(resource, item, current.get(keyOf(item)), isAlone);
      if (isFault(inverse)) obstacles.push(inverse);
      else changes.push(inverse);
    }
  }
  if (obstacles.length === 0) return changes;
  const [clauses, count] = [obstacles.slice(0, 3), obstacles.length - 3];
  if (count > 0) throw new Refusal(409, serverFault('undo.overwritesMore', { clauses, count }));
  throw new Refusal(409, serverFault('undo.overwrites', { clauses }));
}

function intentOf({ resource, before, after }: Change): Intent {
  const key = before?.[resource.key.name];
  if (!after) return { verb: 'remove', key };
  const body = { input: after, encoding: 'json', isWhole: true } as const;
  return before ? { verb: 'update', key, ...body } : { verb: 'create', ...body };
}

const nameOf = ({ resource, before, after }: Change) =>
  `${resource.name} ${String((before ?? after)?.id)}`;

/** A removal can take dependent records with it. Those that the entry did not make came later. */
function refuseFurtherRemovals(planned: Change[], inverses: Change[]) {
  const own = new Set(inverses.map(nameOf));
  const lost = planned.filter((change) => !change.after && !own.has(nameOf(change)));
  if (!lost[0]) return;
  const label = lost[0].resource.title;
  throw new Refusal(409, serverFault('undo.removesLater', { label, count: lost.length }));
}

/**
 * The records that the entry is about go the way of any save, with its rules and hooks. What
 * followed from them in other resources is put back as it was.
 */
async function planUndo(work: Planning, entry: StoredEntry): Promise<Change[]> {
  const stored = await work.db
    .selectFrom('sys_audit_items')
    .selectAll()
    .where('entryId', '=', entry.id)
    .orderBy('position')
    .execute();
  const items = stored.map(readItem);
  const reason = finalReason(work, entry, items[0]) ?? (await undoneReason(work, entry));
  const resource = resourceNamed(work, entry.resource);
  if (reason === NOT_YOURS) throw new Refusal(403, reason);
  if (reason || !resource) throw new Refusal(409, reason ?? serverFault('undo.impossible'));

  const inverses = await inversesOf(work, entry, items);
  const following = inverses.flatMap((change): Change | [] =>
    change.resource === resource ? [] : { ...change, follows: true },
  );
  const intents = inverses.filter((change) => change.resource === resource).map(intentOf);
  const planned = await planChanges(work, resource, intents, following);
  refuseFurtherRemovals(planned, inverses);
  const recorded = new Set(following.map(nameOf));
  const changes = [...planned.filter((change) => !recorded.has(nameOf(change))), ...following];
  if (changes.length === 0) throw new Refusal(409, serverFault('undo.needless'));
  return changes;
}

/** What an undo cannot bring back. */
const undoNotes = (changes: Change[]): Fault[] =>
  changes.some(
    ({ resource, before }) => !before && resource.fields.some(({ kind }) => kind === 'password'),
  )
    ? [serverFault('undo.restoredUser')]
    : [];

export default defineOperation({
  ...pageOperations('Audit', [AUDIT_PAGE])('Take a change back'),
  name: 'audit.undo',
  action: 'undo',
  isLong: true,
  http: 'POST /audit/:id/undo',
  async plan(read, { id }) {
    const entry = await findEntry(read, id);
    const changes = await planUndo(read, entry);
    const noteFaults = undoNotes(changes);
    const notes = { notes: noteFaults.map(inEnglish), noteFaults };
    return {
      changes,
      notes,
      write: ({ db, entryId }) =>
        db.insertInto('sys_audit_undos').values({ undoneBy: entryId, entryId: entry.id }).execute(),
      answer: (_, counts) => ({ message: 'Success', ...counts, ...notes }),
    };
  },
});
