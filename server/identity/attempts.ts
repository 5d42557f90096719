import { sql } from 'kysely';
import type { Context } from '../context';
import type { Db } from '../db/database';
import { digestOf } from '../digest';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';

const WINDOW_MS = 15 * 60_000;

/** Tries allowed in one window. The counts are in the database, so all instances share them. */
const ALLOWED = {
  /** Wrong passwords from one address for one name. A stranger locks out only themselves. */
  password: 10,
  /** Wrong passwords for one name, from all the addresses that it never signed in from. */
  unfamiliar: 30,
  /** Failures of any kind from one address. */
  address: 100,
  /** Codes mailed or tried for one user, from anywhere. */
  code: 10,
  /** Reset links mailed to one user. */
  resetMail: 3,
};

type Kind = keyof typeof ALLOWED;

/** The address comes last, so that someone's counts from all addresses begin alike. */
const bucketOf = (kind: Kind, who: unknown, address?: string) =>
  digestOf([kind, who]) + (address ? digestOf([address]) : '');

export async function forgetAttempts(db: Db, kind: Kind, who: unknown): Promise<void> {
  await db
    .deleteFrom('sys_attempts')
    .where('bucket', 'like', `${bucketOf(kind, who)}%`)
    .execute();
}

/** Counts a try before it is judged, so that parallel guesses cannot outrun the limit. */
export async function countAttempt(
  { database }: Context,
  kind: Kind,
  who: unknown,
  address?: string,
) {
  const [bucket, now, db] = [bucketOf(kind, who, address), Date.now(), database.writer];
  const lapsed = sql<boolean>`sys_attempts."expiresAt" <= ${now}`;
  const { count, expiresAt } = await db
    .insertInto('sys_attempts')
    .values({ bucket, count: 1, expiresAt: now + WINDOW_MS })
    .onConflict((conflict) =>
      conflict.column('bucket').doUpdateSet({
        count: sql`case when ${lapsed} then 1 else sys_attempts.count + 1 end`,
        expiresAt: sql`case when ${lapsed} then excluded."expiresAt" else sys_attempts."expiresAt" end`,
      }),
    )
    .returning(['count', 'expiresAt'])
    .executeTakeFirstOrThrow();
  if (count > ALLOWED[kind]) {
    const retryAfterSeconds = Math.ceil((expiresAt - now) / 1000);
    const minutes = Math.ceil(retryAfterSeconds / 60);
    throw new Refusal(429, serverFault('signIn.tooOften', { minutes }), { retryAfterSeconds });
  }
  const attempts = db.updateTable('sys_attempts').where('bucket', '=', bucket);
  return {
    count,
    /** Takes this try back. */
    refund: () =>
      attempts
        .set({ count: sql`count - 1` })
        .where('count', '>', 0)
        .execute(),
    /** Forgets the earlier failures too. */
    reset: () => attempts.set({ count: 0 }).execute(),
  };
}
