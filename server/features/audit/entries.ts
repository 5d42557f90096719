import type { Static, TObject } from 'typebox';
import { canOpen } from '../../../core/access';
import { REQUESTS } from '../../../core/approvals';
import { maskSecrets } from '../../../core/secrets';
import { DETAILS, type AuditEntry, type AuditItem } from '../../../core/audit/wire';
import { inEnglish } from '../../../core/faults/fault';
import { fold } from '../../../core/values';
import { subjectsOf } from '../../../domain/auditSubjects';
import type { Work } from '../../context';
import type { StoredEntry, StoredItem } from '../../db/systemTables';
import { itemReader } from '../../engine/audit/sharedValues';
import { serverFault } from '../../faults';
import { idOf, readMoment } from '../../http/queries';
import { forEachPaced } from '../../pace';
import { Refusal } from '../../refusal';
import { isNarrowed } from '../../scope';
import { OptionalText } from '../../store/input';
import { resourceNamed } from '../../store/query';
import { overridesAmong } from '../change-requests/store';
import { finalReason, undoneReason } from './finality';

/** What the actor may open. An entry can hold anyone's rows, so those who are narrowed to some see none. */
export function visibleSubjects({ actor, context }: Work) {
  const subjects = [...subjectsOf(context.catalog)];
  return new Map(
    subjects.filter(
      ([, { pages }]) => !isNarrowed(actor) && pages.some((page) => canOpen(actor, page)),
    ),
  );
}

export const visibleNames = (work: Work) => ['', ...visibleSubjects(work).keys()];

const maskItem = (work: Work, item: AuditItem): AuditItem => ({
  ...item,
  ...maskSecrets(
    resourceNamed(work, item.resource)?.fields ?? [],
    item.before,
    item.after,
    work.context.formerSecrets.get(item.resource),
  ),
});

/** Stored items as they may be shown. */
export async function shownItems(work: Work, stored: StoredItem[], read = itemReader(work)) {
  const items: AuditItem[] = [];
  await forEachPaced(await read(stored), (item) => items.push(maskItem(work, item)));
  return items;
}

/** An entry's own details are for those who may see what it is about. */
export function itemsOf(work: Work, { id, resource }: StoredEntry, visible = visibleNames(work)) {
  const names = visible.includes(resource ?? '') ? [...visible, DETAILS] : visible;
  return work.db
    .selectFrom('sys_audit_items')
    .where('entryId', '=', id)
    .where('resource', 'in', names);
}

export async function findEntry(work: Work, given: string): Promise<StoredEntry> {
  const entry = await work.db
    .selectFrom('sys_audit_entries')
    .selectAll()
    .where('id', '=', idOf(given))
    .executeTakeFirst();
  const isVisible =
    entry &&
    (visibleSubjects(work).has(entry.resource ?? '') ||
      (await itemsOf(work, entry).select('key').limit(1).executeTakeFirst()));
  if (!entry || !isVisible) throw new Refusal(404, serverFault('undo.noEntry'));
  return entry;
}

/** The id of the change request that an entry's `request` names, as in `12` or `12 revert`. */
export function changeRequestIn(request: string | null): number | null {
  const id = /^(\d+)(?:$|[+ ])/.exec(request ?? '')?.[1];
  return id ? Number(id) : null;
}

export const ENTRY_FILTER = {
  resource: OptionalText(),
  key: OptionalText(
    'With `resource`, it also finds the bulk changes that touched the record. Who saw its secrets is left out unless `action` is `reveal`.',
  ),
  actor: OptionalText('A whole user name, in any case.'),
  action: OptionalText(),
  startDate: OptionalText(),
  endDate: OptionalText(),
};

export type EntryFilter = Static<TObject<typeof ENTRY_FILTER>>;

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
  // A script that reads a record every minute would bury its history.
  else if (key) entries = entries.where('action', '<>', 'reveal');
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

  const overrides = await overridesAmong(
    work.db,
    entries.map(({ request }) => changeRequestIn(request) ?? 0),
  );

  const presented: AuditEntry[] = [];
  for (const entry of entries) {
    const { id, at, actor, address, via, operation, request, action, reason, itemCount } = entry;
    const [first, second] = await filteredItems(work, entry, filter, visible)
      .selectAll()
      .orderBy('position')
      .limit(2)
      .execute();
    const [item] = await shownItems(work, first ? [first] : []);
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
      token: entry.token,
      operation,
      request,
      changeRequest: entry.resource === REQUESTS ? Number(entry.key) : changeRequestIn(request),
      override: overrides.get(changeRequestIn(request) ?? 0),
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
