import type { Db } from '../../db/database';
import { appendAudit, detailsItem, lockAudit } from './chain';

const [ACTION, ACTOR] = ['restore', { id: null, username: 'system' }];

export async function recordRestore(db: Db, backupMadeAt: string): Promise<void> {
  await lockAudit(db);
  const items = [detailsItem(ACTION, { backupMadeAt })];
  // It is about no resource, so all who have the audit see it.
  await appendAudit(db, { actor: ACTOR, via: 'command line', action: ACTION, resource: '', items });
}

/** The entries of the restores that this data has been through. */
export const restoreEntries = (db: Db) =>
  db
    .selectFrom('sys_audit_entries')
    .select(['id', 'at'])
    .where('actor', '=', ACTOR.username)
    .where('action', '=', ACTION);
