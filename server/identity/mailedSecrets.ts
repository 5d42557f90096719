import { randomInt } from 'node:crypto';
import type { Context } from '../context';
import type { Db } from '../db/database';
import { randomToken, sha256 } from '../digest';
import { defineEffect } from '../engine/effect';
import type { Mail } from '../outbound/mail';
import { findAccount, type Account } from './accounts';
import { countAttempt } from './attempts';

/** Minutes that each kind of mailed secret lasts. */
const MAILED_LIFETIMES = { 'reset-link': 60, 'sign-in-code': 10 };

type Purpose = keyof typeof MAILED_LIFETIMES;

/** Which limit each counts towards. */
const LIMITS = { 'reset-link': 'resetMail', 'sign-in-code': 'code' } as const;

type SecretMail = { purpose: Purpose; userId: number; username: string };

const LETTERS: Record<
  Purpose,
  (context: Context, mail: SecretMail) => { secret: string } & Omit<Mail, 'to'>
> = {
  'reset-link'(context, { username }) {
    const secret = randomToken();
    const text = `Open this link to set a new password for ${username}. It works once, within ${MAILED_LIFETIMES['reset-link']} minutes.\n\n${context.publicUrl()}/reset-password/${secret}\n\nIf you did not ask for it, ignore this message.\n`;
    return { secret, subject: 'Set a new Pitboss password', text };
  },
  'sign-in-code'() {
    const secret = String(randomInt(1_000_000)).padStart(6, '0');
    const text = `Your code is ${secret}. It works once, within ${MAILED_LIFETIMES['sign-in-code']} minutes.\n\nIf you are not signing in, someone else knows your password: change it.\n`;
    return { secret, subject: 'Your Pitboss sign-in code', text };
  },
};

/** A secret is made only as its mail goes out, so the outbox never holds one. It replaces the last. */
export const MAIL = defineEffect<Mail | (SecretMail & Pick<Mail, 'to'>)>({
  name: 'mail',
  repeatable: () => true,
  worthMs: 10 * 60_000,
  async send({ context }, mail) {
    if (!('purpose' in mail)) return context.mailer.send(mail);
    const { userId, purpose, to } = mail;
    // After a kill, the address may no longer be the user's.
    if ((await findAccount(context, { id: userId }))?.email !== to) return undefined;
    const { secret, ...letter } = LETTERS[purpose](context, mail);
    const row = {
      hash: sha256(secret),
      expiresAt: Date.now() + MAILED_LIFETIMES[purpose] * 60_000,
    };
    await context.database.writer
      .insertInto('sys_mailed_secrets')
      .values({ userId, purpose, ...row })
      .onConflict((conflict) => conflict.columns(['userId', 'purpose']).doUpdateSet(row))
      .execute();
    return context.mailer.send({ to, ...letter });
  },
});

/** A mail that fails counts towards no limit. */
export async function mailSecret(
  context: Context,
  { id: userId, username, email }: Account,
  purpose: Purpose,
) {
  const attempt = await countAttempt(context, LIMITS[purpose], userId);
  const payload = { purpose, userId, username, to: email };
  await context
    .send({ kind: MAIL.name, lane: `${purpose} ${userId}`, payload })
    .catch(async (error: unknown) => {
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
