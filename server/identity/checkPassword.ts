import { setTimeout } from 'node:timers/promises';
import { fold } from '../../core/values';
import type { Context } from '../context';
import { findAccount, type Account } from './accounts';
import { countAttempt } from './attempts';
import { passwordMatches, readCredentials } from './credentials';
import { FAILURES_BEFORE_ALERT, recordFailure } from './failures';

const HOLD_STEP_MS = 300;
const LONGEST_HOLD_MS = 3000;

/** Whether the user has signed in from there, or used a reset link. */
async function isKnownAt({ database }: Context, account: Account | undefined, address: string) {
  const entry = await database.reader
    .selectFrom('sys_audit_entries')
    .select('id')
    .where((eb) => eb.and({ resource: 'users', key: String(account?.id), address }))
    .where('action', 'in', ['sign-in', 'reset-password'])
    .limit(1)
    .executeTakeFirst();
  return entry !== undefined;
}

/**
 * Gives the account and its credentials if the password is right. Guesses from many addresses share
 * one allowance, which leaves out where the user has signed in before: no stranger can block that.
 */
export async function checkPassword(
  context: Context,
  address: string,
  username: string,
  password: string,
) {
  const account = await findAccount(context, { username });
  const fromAddress = await countAttempt(context, 'address', address);
  const forName = await countAttempt(context, 'password', fold(username), address);
  const isFamiliar = await isKnownAt(context, account, address);
  const fromAfar = isFamiliar
    ? undefined
    : await countAttempt(context, 'unfamiliar', fold(username));

  const excess = Math.max(forName.count, fromAfar?.count ?? 0) - FAILURES_BEFORE_ALERT;
  if (excess > 0) await setTimeout(Math.min(excess * HOLD_STEP_MS, LONGEST_HOLD_MS));
  const credentials = account && (await readCredentials(context.database.reader, account.id));
  if (!(await passwordMatches(credentials?.hash, password)) || !credentials) {
    await recordFailure(context, address, account, account ? 'Wrong password' : 'Unknown name');
    return undefined;
  }
  await Promise.all([fromAddress.refund(), forName.reset(), fromAfar?.refund()]);
  return { account, credentials };
}
