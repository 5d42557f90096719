import { CHANGED, DETAILS, type AuditItem } from '../../../core/audit/wire';
import type { Work } from '../../context';
import { mayWrite, resourceNamed, type StoredEntry } from './viewer';

export const NOT_YOURS = 'You may not change these records';

/** These change a record here, but what they did happened elsewhere. */
const COMMANDS = ['open', 'close', 'half-paused-switch', 'in-release-switch'];

const setsPassword = (work: Work, { resource, before, after }: AuditItem) =>
  before !== null &&
  resourceNamed(work, resource)?.fields.some(
    ({ name, kind }) => kind === 'password' && after?.[name] === CHANGED,
  );

/** Why the actor can never undo the entry, judged by its first item. */
export function finalReason(work: Work, entry: StoredEntry, first?: AuditItem): string | null {
  const { action, resource, actorId } = entry;
  if (resource?.endsWith('-grants') && action !== 'export')
    return 'A grant cannot be undone. Cancel it on its page, if the provider allows that';
  if (action.endsWith('-password') || (first && setsPassword(work, first))) {
    return 'A password change cannot be undone. Set a new password instead';
  }
  if (
    COMMANDS.includes(action) ||
    (first?.resource === DETAILS && first.after?.confirmed !== undefined)
  ) {
    return 'A command cannot be undone. Give the opposite one instead, if there is one';
  }
  if (!first || first.resource === DETAILS) return 'This is an event, and cannot be undone';
  if (action === 'deploy')
    return 'A deploy cannot be undone. Undo the translations, and deploy again';
  if (actorId === null) return 'The server made this change by itself, so it cannot be undone';
  return mayWrite(work, resource) ? null : NOT_YOURS;
}

/** Says so if the entry stands undone, which it does not once its undo has been undone. */
export async function undoneReason(
  work: Work,
  { id }: Pick<StoredEntry, 'id'>,
): Promise<string | null> {
  const last = await work.db
    .selectFrom('sys_audit_undos')
    .select('undoneBy')
    .where('entryId', '=', id)
    .orderBy('undoneBy', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last || (await undoneReason(work, { id: last.undoneBy }))) return null;
  return `This was already undone, by entry ${last.undoneBy}`;
}
