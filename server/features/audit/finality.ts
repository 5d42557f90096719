import { canWrite } from '../../../core/access';
import { CHANGED, DETAILS, type AuditItem } from '../../../core/audit/wire';
import type { Fault } from '../../../core/faults/fault';
import type { Work } from '../../context';
import type { StoredEntry } from '../../db/systemTables';
import { verbOf } from '../../engine/check';
import { serverFault } from '../../faults';
import { resourceNamed } from '../../store/query';

// Which entries cannot be undone, and why.

function mayTakeBack(work: Work, name: string | null, { before, after }: AuditItem) {
  const resource = resourceNamed(work, name);
  return resource && canWrite(work.actor, verbOf({ before: after, after: before }), resource);
}

export const NOT_YOURS = serverFault('undo.notAllowed');

/** These change a record here, but what they did happened elsewhere. */
const COMMANDS = ['open', 'close', 'half-paused-switch', 'in-release-switch'];

const setsPassword = (work: Work, { resource, before, after }: AuditItem) =>
  before !== null &&
  resourceNamed(work, resource)?.fields.some(
    ({ name, kind }) => kind === 'password' && after?.[name] === CHANGED,
  );

/** Why nobody can undo a change, judged by its first item. */
export function whyFinal(
  work: Work,
  { action, resource }: Pick<StoredEntry, 'action' | 'resource'>,
  first?: AuditItem,
): Fault | null {
  if (resource?.endsWith('-grants') && action !== 'export') return serverFault('undo.grant');
  if (action.endsWith('-password') || (first && setsPassword(work, first))) {
    return serverFault('undo.password');
  }
  const wasSent = first?.resource === DETAILS && first.after?.confirmed !== undefined;
  if (COMMANDS.includes(action) || wasSent) return serverFault('undo.command');
  if (!first || first.resource === DETAILS) return serverFault('undo.event');
  return action === 'deploy' ? serverFault('undo.deploy') : null;
}

/** Why the actor can never undo the entry. */
export function finalReason(work: Work, entry: StoredEntry, first?: AuditItem): Fault | null {
  const reason = whyFinal(work, entry, first);
  if (reason || !first) return reason;
  if (entry.actorId === null) return serverFault('undo.byServer');
  return mayTakeBack(work, entry.resource, first) ? null : NOT_YOURS;
}

/** Says so if the entry stands undone, which it does not once its undo has been undone. */
export async function undoneReason(work: Work, { id }: { id: number }): Promise<Fault | null> {
  const last = await work.db
    .selectFrom('sys_audit_undos')
    .select('undoneBy')
    .where('entryId', '=', id)
    .orderBy('undoneBy', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last || (await undoneReason(work, { id: last.undoneBy }))) return null;
  return serverFault('undo.already', { entry: last.undoneBy });
}
