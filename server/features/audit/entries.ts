import { Type } from 'typebox';
import { DETAILS, type AuditEntry } from '../../../core/audit/wire';
import { inEnglish } from '../../../core/faults/fault';
import { fold } from '../../../core/values';
import type { Work } from '../../context';
import { readMoment } from '../../http/moments';
import { defineInput } from '../../store/input';
import { finalReason, undoneReason } from './final';
import { itemsOf, maskItem, readItem, visibleNames, type StoredEntry } from './viewer';

const Text = (description?: string) => Type.Optional(Type.String({ description }));

export const entryFilter = defineInput({
  schema: Type.Object({
    resource: Text(),
    key: Text('With `resource`, it also finds the bulk changes that touched the record.'),
    actor: Text('A whole user name, in any case.'),
    action: Text(),
    startDate: Text(),
    endDate: Text(),
  }),
});

export type EntryFilter = ReturnType<typeof entryFilter.check>;

/** The names as they were spelled at the time. Neither database folds every script. */
async function spellingsOf({ db }: Work, actor: string) {
  const actors = await db.selectFrom('sys_audit_entries').select('actor').distinct().execute();
  return [actor, ...actors.map((row) => row.actor).filter((name) => fold(name) === fold(actor))];
}

export async function matchingEntries(work: Work, filter: EntryFilter) {
  const { resource, key, actor, action, startDate, endDate } = filter;
  const names = visibleNames(work).filter((name) => !resource || name === resource || name === '');
  const touched = work.db
    .selectFrom('sys_audit_items as item')
    .select('item.entryId')
    .where('item.resource', 'in', names);
  let entries = work.db
    .selectFrom('sys_audit_entries as entry')
    .where((eb) =>
      eb.or([
        eb.and([eb('entry.resource', 'in', names), ...(key ? [eb('entry.key', '=', key)] : [])]),
        key
          ? eb('entry.id', 'in', touched.where('item.key', '=', key))
          : eb.exists(touched.where('item.entryId', '=', eb.ref('entry.id'))),
      ]),
    );
  if (actor) entries = entries.where('actor', 'in', await spellingsOf(work, actor));
  if (action) entries = entries.where('action', '=', action);
  if (startDate) entries = entries.where('at', '>=', readMoment('startDate', startDate));
  if (endDate) entries = entries.where('at', '<=', readMoment('endDate', endDate, 'end'));
  return { entries };
}

/** The items of an entry that the filter is about. */
export function filteredItems(
  work: Work,
  entry: StoredEntry,
  { resource, key }: EntryFilter,
  visible?: string[],
) {
  let items = itemsOf(work, entry, visible);
  if (resource) items = items.where('resource', 'in', [resource, DETAILS]);
  if (key) items = items.where((eb) => eb.or([eb('key', '=', key), eb('resource', '=', DETAILS)]));
  return items;
}

export async function presentEntries(work: Work, entries: StoredEntry[], filter: EntryFilter = {}) {
  const [visible, ids] = [visibleNames(work), [0, ...entries.map(({ id }) => id)]];
  const undos = await work.db
    .selectFrom('sys_audit_undos')
    .selectAll()
    .where((eb) => eb.or([eb('entryId', 'in', ids), eb('undoneBy', 'in', ids)]))
    .orderBy('undoneBy', 'desc')
    .execute();

  const presented: AuditEntry[] = [];
  for (const entry of entries) {
    const { id, at, actor, address, via, operation, request, action, reason, itemCount } = entry;
    const [first, second] = await filteredItems(work, entry, filter, visible)
      .selectAll()
      .orderBy('position')
      .limit(2)
      .execute();
    const item = first && maskItem(work, readItem(first));
    // What follows from a change to one record, in other resources, does not make it a bulk change.
    const isOne = !second || (entry.key !== null && first?.resource === entry.resource);
    const subject =
      item && item.resource !== DETAILS ? { ...item, key: isOne ? item.key : null } : entry;
    const undoneBy = undos.find(({ entryId }) => entryId === id)?.undoneBy ?? null;
    const final =
      finalReason(work, entry, item) ?? (undoneBy ? await undoneReason(work, entry) : null);
    presented.push({
      id,
      at,
      actor,
      address,
      via,
      operation,
      request,
      approvers: JSON.parse(entry.approvers ?? '[]') as string[],
      action,
      resource: subject.resource,
      key: subject.key,
      before: (isOne && item?.before) || null,
      after: (isOne && item?.after) || null,
      reason,
      itemCount,
      final: final && inEnglish(final),
      finalFault: final ?? undefined,
      undoneBy,
      undoes: undos.find((undo) => undo.undoneBy === id)?.entryId ?? null,
    });
  }
  return presented;
}
