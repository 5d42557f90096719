import { sql } from 'kysely';
import type { Context } from '../context';
import type { Db } from '../db/database';
import { auditedTransaction } from '../engine/audit/chain';
import { enqueue } from '../engine/outbox/outbox';
import { recordAccountEvent } from './accountEvents';
import { activeAdmins, type Account } from './accounts';
import { credentialsOf } from './credentials';
import { MAIL } from './mailedSecrets';

export const FAILURES_BEFORE_ALERT = 3;

/** Gives true if this failure opens an alert. One that is open is only brought up to date. */
async function countFailure(db: Db, userId: number, address: string): Promise<boolean> {
  const counted = await credentialsOf(db, userId)
    .set({ failures: sql`coalesce(failures, 0) + 1` })
    .returning('failures')
    .executeTakeFirst();
  const failures = counted?.failures ?? 0;
  if (failures < FAILURES_BEFORE_ALERT) return false;
  const alert = { address, failures };
  const { numUpdatedRows } = await db
    .updateTable('sys_alerts')
    .set(alert)
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n) return false;
  await db
    .insertInto('sys_alerts')
    .values({ userId, at: new Date().toISOString(), ...alert })
    .execute();
  return true;
}

async function alertMails(context: Context, db: Db, { username }: Account, address: string) {
  const admins = await activeAdmins(db).select('email').where('email', 'is not', null).execute();
  const text = `${FAILURES_BEFORE_ALERT} sign-ins in a row failed for ${username}, the last from ${address}.\n\n${context.publicUrl()}/audit\n`;
  return admins.map(({ email: to }) => ({
    kind: MAIL.name,
    lane: 'mail',
    payload: { to, subject: 'Pitboss: failed sign-ins', text },
  }));
}

/** Audits a wrong password or code, and alerts the Admins at the third in a row. */
export async function recordFailure(
  context: Context,
  address: string,
  account: Account | undefined,
  cause: string,
) {
  await auditedTransaction(context.database, async (db) => {
    await recordAccountEvent(db, {
      actor: account,
      action: 'sign-in-failed',
      address,
      details: { cause },
    });
    if (account && (await countFailure(db, account.id, address)))
      await enqueue(db, await alertMails(context, db, account, address));
  });
}
