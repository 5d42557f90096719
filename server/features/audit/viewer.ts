import { canOpen, canWrite } from '../../../core/access';
import { maskSecrets } from '../../../core/audit/mask';
import { DETAILS, type AuditItem } from '../../../core/audit/wire';
import type { Values } from '../../../core/values';
import { subjectsOf } from '../../../domain/auditSubjects';
import type { Work } from '../../context';
import type { SystemTables } from '../../db/systemTables';
import { serverFault } from '../../faults';
import { Refusal } from '../../refusal';

export type StoredEntry = SystemTables['sys_audit_entries'];
export type StoredItem = SystemTables['sys_audit_items'];

/** What the actor may open. The roles that have rows of their own never have the audit's page. */
export function visibleSubjects({ actor, context }: Work) {
  const isUnscoped = Object.keys(actor.scope).length === 0;
  const subjects = [...subjectsOf(context.catalog)];
  return new Map(
    subjects.filter(([, { pages }]) => isUnscoped && pages.some((page) => canOpen(actor, page))),
  );
}

export const visibleNames = (work: Work) => ['', ...visibleSubjects(work).keys()];

export const resourceNamed = ({ context }: Work, name: string | null) =>
  context.catalog.resources.find((resource) => resource.name === name);

const parsed = (text: string | null) => (text === null ? null : (JSON.parse(text) as Values));

export const readItem = ({ resource, key, before, after }: StoredItem): AuditItem => ({
  resource,
  key,
  before: parsed(before),
  after: parsed(after),
});

export const maskItem = (work: Work, item: AuditItem): AuditItem => ({
  ...item,
  ...maskSecrets(
    resourceNamed(work, item.resource)?.fields ?? [],
    item.before,
    item.after,
    work.context.formerSecrets.get(item.resource),
  ),
});

/** An entry's own details are for those who may see what it is about. */
export function itemsOf(work: Work, { id, resource }: StoredEntry, visible = visibleNames(work)) {
  const names = visible.includes(resource ?? '') ? [...visible, DETAILS] : visible;
  return work.db
    .selectFrom('sys_audit_items')
    .where('entryId', '=', id)
    .where('resource', 'in', names);
}

export async function findEntry(work: Work, given: string): Promise<StoredEntry> {
  const id = /^\d{1,15}$/.test(given) ? Number(given) : 0;
  const entry = await work.db
    .selectFrom('sys_audit_entries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  const isVisible =
    entry &&
    (visibleSubjects(work).has(entry.resource ?? '') ||
      (await itemsOf(work, entry).select('key').limit(1).executeTakeFirst()));
  if (!entry || !isVisible) throw new Refusal(404, serverFault('undo.noEntry'));
  return entry;
}

export const mayWrite = (work: Work, name: string | null) => {
  const resource = resourceNamed(work, name);
  return resource !== undefined && canWrite(work.actor, resource);
};
