import { sql } from 'kysely';
import { Role } from '../../core/access';
import { asText } from '../../core/values';
import { appendAudit, auditedTransaction } from '../engine/audit/chain';
import { detailsItem } from '../engine/audit/recordEvent';
import type { Context } from '../context';
import { untyped, type Db } from '../db/database';
import type { Account } from './accounts';

export const FAILURES_BEFORE_ALERT = 3;

/** A name that is nobody's is left out, because it is often a password typed in the wrong box. */
const STRANGER = { id: null, username: '(unknown name)' };

/** Gives true if this failure opens an alert. One that is open is only brought up to date. */
async function countFailure(db: Db, userId: number, address: string): Promise<boolean> {
  const counted = await db
    .updateTable('sys_credentials')
    .set({ failures: sql`coalesce(failures, 0) + 1` })
    .where('userId', '=', userId)
    .returning('failures')
    .executeTakeFirst();
  const failures = counted?.failures ?? 0;
  if (failures < FAILURES_BEFORE_ALERT) return false;
  const alert = { at: new Date().toISOString(), address, failures };
  const { numUpdatedRows } = await db
    .updateTable('sys_alerts')
    .set(alert)
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0n) return false;
  await db
    .insertInto('sys_alerts')
    .values({ userId, ...alert })
    .execute();
  return true;
}

async function mailAdmins(context: Context, { username }: Account, address: string) {
  const admins = await untyped(context.database.reader)
    .selectFrom('users')
    .select('email')
    .where('type', '=', Role.Admin)
    .where(sql`coalesce(disabled, 0)`, '=', 0)
    .where('email', 'is not', null)
    .execute();
  // One bad address must not keep it from the others. The mailer reports each failure.
  await Promise.allSettled(
    admins.map(({ email }) =>
      context.mailer.send({
        to: asText(email),
        subject: 'Pitboss: failed sign-ins',
        text: `${FAILURES_BEFORE_ALERT} sign-ins in a row failed for ${username}, the last from ${address}.\n\n${context.publicUrl()}/audit\n`,
      }),
    ),
  );
}

/** Audits a wrong password or code, and alerts the Admins at the third in a row. */
export async function recordFailure(
  context: Context,
  address: string,
  account: Account | undefined,
  cause: string,
) {
  const isNewAlert = await auditedTransaction(context.database, async (db) => {
    const key = account && String(account.id);
    const items = [detailsItem('failure', { cause })];
    await appendAudit(db, {
      actor: account ?? STRANGER,
      action: 'sign-in-failed',
      resource: 'users',
      key,
      address,
      items,
    });
    return account && countFailure(db, account.id, address);
  });
  if (account && isNewAlert) context.inBackground(mailAdmins(context, account, address));
}
