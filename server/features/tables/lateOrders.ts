import { DETAILS } from '../../../core/audit/wire';
import { isObject } from '../../../core/values';
import { SYSTEM, type Context } from '../../context';
import type { Db } from '../../db/database';
import { auditedTransaction } from '../../engine/audit/chain';
import { commit } from '../../engine/changeSet';
import { plan, trusted, updating } from '../../engine/plan';

/** The last order to open or close the table, if it got no confirmation or could not be stored. */
async function unconfirmedOrder(db: Db, tableId: number) {
  const order = await db
    .selectFrom('sys_audit_entries as entry')
    .innerJoin('sys_audit_items as item', 'item.entryId', 'entry.id')
    .select(['entry.id', 'action', 'item.resource', 'after'])
    .where('entry.resource', '=', 'tables')
    .where('entry.key', '=', String(tableId))
    .where('action', 'in', ['open', 'close'])
    .orderBy('entry.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const details: unknown = order?.resource === DETAILS && JSON.parse(order.after ?? 'null');
  return isObject(details) && details.error !== undefined ? order : undefined;
}

/**
 * Stores `closed` once a status shows that an unconfirmed order was carried out after all. Otherwise
 * a game back end that reloads its tables would take that order back.
 */
export async function catchUp(context: Context, tableId: number, closed: boolean): Promise<void> {
  const action = closed ? 'close' : 'open';
  if ((await unconfirmedOrder(context.database.reader, tableId))?.action !== action) return;
  await auditedTransaction(context.database, async (db) => {
    const order = await unconfirmedOrder(db, tableId);
    if (order?.action !== action) return;
    const work = { context, db, actor: SYSTEM };
    const changes = await plan(work, context.catalog.get('tables'), [
      trusted(updating(tableId, { closed })),
    ]);
    await commit(work, changes, { action, reason: `Entry ${order.id} was carried out after all` });
  });
}
