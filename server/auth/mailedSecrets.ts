import type { Db } from '../db/database';
import { sha256 } from '../digest';

/** Minutes that each kind of mailed secret lasts. */
export const MAILED_LIFETIMES = { 'reset-link': 60, 'sign-in-code': 10 };

type Purpose = keyof typeof MAILED_LIFETIMES;

/** Replaces the user's earlier secret of this kind. */
export async function storeSecret(db: Db, userId: number, purpose: Purpose, secret: string) {
  const row = { hash: sha256(secret), expiresAt: Date.now() + MAILED_LIFETIMES[purpose] * 60_000 };
  await db
    .insertInto('sys_mailed_secrets')
    .values({ userId, purpose, ...row })
    .onConflict((conflict) => conflict.columns(['userId', 'purpose']).doUpdateSet(row))
    .execute();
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
