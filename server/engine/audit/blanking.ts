import type { AuditItem } from '../../../core/audit/wire';
import { ERASED } from '../../../domain/players/wire';
import type { Work } from '../../context';
import type { StoredItem } from '../../db/systemTables';
import { erasedSalt, withErasedSeals } from './hashing';
import { ACCOUNTS, entryAt, examine } from './verify';

/** What an erasure takes out of one entry. */
export interface Blanks {
  reason?: true;
  /** Each with its texts as they are to be, where whole values have become `ERASED`. */
  items: [stored: StoredItem, wanted: Pick<StoredItem, 'before' | 'after'>][];
}

/**
 * The one way in which a written entry changes. It gives the item that accounts for that in the
 * erasure's own entry. An entry that was altered before gets none, and so still fails to verify.
 */
export async function blankEntry(
  { db, context }: Work,
  id: number,
  { reason, items }: Blanks,
): Promise<AuditItem | undefined> {
  const [entry, previous] = [await entryAt(db, id), await entryAt(db, id - 1)];
  if (!entry) return undefined;
  const look = () => examine(db, context.secretKey, entry, { previousHash: previous?.hash });
  const { fault } = await look();
  const hasSalts = entry.reasonSeal !== null;

  for (const [stored, wanted] of items) {
    const { before, after, seals } = {
      ...withErasedSeals(stored, wanted),
      ...(!hasSalts && wanted),
    };
    await db
      .updateTable('sys_audit_items')
      .set({ before, after, seals })
      .where((eb) => eb.and({ entryId: id, position: stored.position }))
      .execute();
  }
  if (reason) {
    const reasonSeal =
      entry.reasonSeal && erasedSalt(JSON.stringify(entry.reason), entry.reasonSeal);
    const blanked = { reason: ERASED, reasonSeal };
    await db.updateTable('sys_audit_entries').set(blanked).where('id', '=', id).execute();
    Object.assign(entry, blanked);
  }
  if (fault) return undefined;
  return { resource: ACCOUNTS, key: `${id}`, before: null, after: (await look()).account() };
}
