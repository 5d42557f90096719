import type { AuditItem } from '../../../core/audit/wire';
import { isFault, type Fault } from '../../../core/faults/fault';
import type { Field } from '../../../core/fields';
import { mergeEdits } from '../../../core/merge';
import type { Resource } from '../../../core/resource';
import { asText, pick, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { batchesOf } from '../../db/database';
import type { StoredEntry } from '../../db/systemTables';
import { storedValues } from '../../engine/plan';
import { serverFault } from '../../faults';
import { forEachPaced } from '../../pace';
import { Refusal } from '../../refusal';
import { columnOf, findByKeys, resourceNamed, rowsOf } from '../../store/query';
import { fillOf, isStored } from '../../store/storage';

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
  const change = (restored: Values | null): Change => ({
    resource,
    before: now,
    after: restored,
    given: {},
  });
  // A form that was opened before the removal must not match the record that comes back.
  const version = Number(before?.version ?? 0) + 1;
  if (!after)
    return now
      ? serverFault('undo.existsAgain', record)
      : change(storedValues(resource, { ...before, version }));
  if (!now || now.id !== after.id) return serverFault('undo.removedSince', record);

  const next = Number(now.version) + 1;
  if (now.version === after.version)
    return change(before && Object.assign(storedValues(resource, before), { version: next }));

  const stored = resource.fields.filter(isStored);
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
  // A new password leaves only a new version, and a right must not come back to an account that has changed hands.
  const password = !isAlone && resource.fields.find(({ kind }) => kind === 'password');
  if (!first && password)
    return serverFault('undo.changedSince', { ...record, field: password.label });
  if (!first) return change(before && { ...now, ...merged, version: next });
  const [name, ...inner] = first.steps;
  const field = [stored.find((each) => each.name === name)?.label, ...inner].join(' ');
  return serverFault('undo.changedSince', { ...record, field });
}

/** The items' records as they are now. One that still has its version is not read: the item has it. */
async function currentRecords(work: Work, resource: Resource, items: AuditItem[]) {
  const { name } = resource.key;
  const recorded = new Map(items.map(({ before, after }) => [(after ?? before)?.[name], after]));
  const [current, changed] = [new Map<unknown, Values | null>(), [] as unknown[]];
  for (const keys of batchesOf(recorded.keys())) {
    const rows = rowsOf(work, resource).where(columnOf(resource, name), 'in', keys);
    for (const row of await rows.select([...new Set([name, 'id', 'version'])]).execute()) {
      const after = recorded.get(row[name]);
      if (after && after.id === row.id && after.version === row.version)
        current.set(row[name], withLaterFields(resource, after));
      else changed.push(row[name]);
    }
  }
  return new Map([...current, ...(await findByKeys(work, resource, changed))]);
}

export type Obstacle = Pick<AuditItem, 'resource' | 'key'> & { fault: Fault };

/**
 * The changes that take these items of an entry back, and what stands in the way of the others. With
 * `merges`, a record keeps later changes to other values, where without it any later change is in the way.
 */
export async function inversesOf(
  work: Work,
  entry: StoredEntry,
  items: AuditItem[],
  merges: boolean,
) {
  const [changes, obstacles]: [Change[], Obstacle[]] = [[], []];
  for (const name of new Set(items.map((item) => item.resource))) {
    const resource = resourceNamed(work, name);
    if (!resource) throw new Refusal(409, serverFault('undo.noResource', { name }));
    const own = items.filter((item) => item.resource === name);
    const current = await currentRecords(work, resource, own);
    const isTwin = work.context.hooksOf(resource).twin === entry.resource;
    await forEachPaced(own, (item) => {
      const isAlone = merges && entry.key !== null && (name === entry.resource || isTwin);
      const now = current.get((item.after ?? item.before)?.[resource.key.name]) ?? undefined;
      const inverse = inverseOf(resource, item, now, isAlone);
      if (isFault(inverse)) obstacles.push({ resource: name, key: item.key, fault: inverse });
      else changes.push(name === entry.resource ? inverse : { ...inverse, follows: true });
    });
  }
  return { changes, obstacles };
}
