import { CHANGED, DETAILS, type AuditItem } from '../../../core/audit/wire';
import type { Fault } from '../../../core/faults/fault';
import type { Work } from '../../context';
import { serverFault } from '../../faults';
import { mayWrite, resourceNamed, type StoredEntry } from './viewer';

export const NOT_YOURS = serverFault('undo.notAllowed');

/** These change a record here, but what they did happened elsewhere. */
const COMMANDS = ['open', 'close', 'half-paused-switch', 'in-release-switch'];

const setsPassword = (work: Work, { resource, before, after }: AuditItem) =>
  before !== null &&
  resourceNamed(work, resource)?.fields.some(
    ({ name, kind }) => kind === 'password' && after?.[name] === CHANGED,
  );

/** Why the actor can never undo the entry, judged by its first item. */
export function finalReason(work: Work, entry: StoredEntry, first?: AuditItem): Fault | null {
  const { action, resource, actorId } = entry;
  if (resource?.endsWith('-grants') && action !== 'export') return serverFault('undo.grant');
  if (action.endsWith('-password') || (first && setsPassword(work, first))) {
    return serverFault('undo.password');
  }
  if (
    COMMANDS.includes(action) ||
    (first?.resource === DETAILS && first.after?.confirmed !== undefined)
  ) {
    return serverFault('undo.command');
  }
  if (!first || first.resource === DETAILS) return serverFault('undo.event');
  if (action === 'deploy') return serverFault('undo.deploy');
  if (actorId === null) return serverFault('undo.byServer');
  return mayWrite(work, resource) ? null : NOT_YOURS;
}

/** Says so if the entry stands undone, which it does not once its undo has been undone. */
export async function undoneReason(
  work: Work,
  { id }: Pick<StoredEntry, 'id'>,
): Promise<Fault | null> {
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
