import type { Context } from '../context';
import type { Db } from '../db/database';
import { sha256 } from '../digest';
import type { Mail } from '../outbound/mail';
import type { Account } from './accounts';
import { countAttempt } from './attempts';

/** Minutes that each kind of mailed secret lasts. */
export const MAILED_LIFETIMES = { 'reset-link': 60, 'sign-in-code': 10 };

type Purpose = keyof typeof MAILED_LIFETIMES;

/** Which limit each counts towards. */
const LIMITS = { 'reset-link': 'resetMail', 'sign-in-code': 'code' } as const;

/** Replaces the user's earlier secret of this kind. A mail that fails counts towards no limit. */
export async function mailSecret(
  context: Context,
  { id: userId, email }: Pick<Account, 'id' | 'email'>,
  { purpose, secret, ...mail }: { purpose: Purpose; secret: string } & Omit<Mail, 'to'>,
) {
  const attempt = await countAttempt(context, LIMITS[purpose], userId);
  const row = { hash: sha256(secret), expiresAt: Date.now() + MAILED_LIFETIMES[purpose] * 60_000 };
  await context.database.writer
    .insertInto('sys_mailed_secrets')
    .values({ userId, purpose, ...row })
    .onConflict((conflict) => conflict.columns(['userId', 'purpose']).doUpdateSet(row))
    .execute();
  await context.mailer.send({ to: email ?? '', ...mail }).catch(async (error: unknown) => {
    await attempt.refund();
    throw error;
  });
}

export async function isUnspent(db: Db, purpose: Purpose, secret: string): Promise<boolean> {
  const found = await db
    .selectFrom('sys_mailed_secrets')
    .select('userId')
    .where((eb) => eb.and({ purpose, hash: sha256(secret) }))
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
  return found !== undefined;
}

/** Uses a secret up, and gives the user that it was mailed to. */
export async function spendSecret(db: Db, purpose: Purpose, secret: string, userId?: number) {
  const spent = await db
    .deleteFrom('sys_mailed_secrets')
    .where((eb) => eb.and({ purpose, hash: sha256(secret), userId }))
    .where('expiresAt', '>', Date.now())
    .returning('userId')
    .executeTakeFirst();
  return spent?.userId;
}

export async function dropSecretsOf(db: Db, userId: number): Promise<void> {
  await db.deleteFrom('sys_mailed_secrets').where('userId', '=', userId).execute();
}
