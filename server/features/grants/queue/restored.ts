import type { Db } from '../../../db/database';
import { ledger } from '../ledger';
import { doubt } from './attempt';

const UNSENT = ['pending', 'sending'] as const;
const REASON = 'Restored from a backup. It may have been delivered after the backup was made';

/** The server that a backup came from went on sending, so all that it had queued is in doubt. */
export async function doubtUnsent(db: Db): Promise<string | undefined> {
  const kinds = await ledger(db)
    .selectFrom('grants')
    .select('kind')
    .where('status', 'in', UNSENT)
    .distinct()
    .execute();
  let unknown = 0;
  for (const { kind } of kinds) {
    const { status, reason, inDoubt } = doubt({ kind }, REASON);
    const { numUpdatedRows } = await ledger(db)
      .updateTable('grants')
      .set({ status, reason, inDoubt, dueAt: status === 'pending' ? Date.now() : null })
      .where('kind', '=', kind)
      .where('status', 'in', UNSENT)
      .executeTakeFirstOrThrow();
    if (status === 'unknown') unknown += Number(numUpdatedRows);
  }
  if (unknown === 0) return undefined;
  return `Pending grants that are now Unknown, since they may have been delivered: ${unknown}. Ask their providers, and settle each.`;
}
