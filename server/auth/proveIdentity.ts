import { randomInt } from 'node:crypto';
import { fold } from '../../core/values';
import { SignInCode } from '../../core/wire';
import { auditedTransaction } from '../audit/chain';
import type { Context } from '../context';
import type { Db } from '../db/database';
import { HttpError } from '../http/errors';
import { findAccount, type Account } from './accounts';
import { countAttempt } from './attempts';
import { passwordMatches, readCredentials } from './credentials';
import { MAILED_LIFETIMES, spendSecret, storeSecret } from './mailedSecrets';

interface Claim {
  username: string;
  password: string;
  otp?: string;
}

const wrongCredentials = () => new HttpError(401, 'Wrong username or password');

async function confirmByMail(context: Context, { id, email }: Account, otp?: string) {
  const db = context.database.writer;
  const attempt = await countAttempt(context, 'code', id);
  if (otp) {
    if (!(await spendSecret(db, 'sign-in-code', otp, id))) {
      throw new HttpError(401, 'The confirmation code is wrong or has expired');
    }
    await attempt.reset();
    return;
  }
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  await storeSecret(db, id, 'sign-in-code', code);
  await context.mailer.send({
    to: email ?? '',
    subject: 'Your Pitboss sign-in code',
    text: `Your code is ${code}. It works once, within ${MAILED_LIFETIMES['sign-in-code']} minutes.\n\nIf you are not signing in, someone else knows your password: change it.\n`,
  });
  throw new HttpError(403, 'Enter the confirmation code that was sent to your e-mail', {
    code: SignInCode.ConfirmByMail,
  });
}

/**
 * Checks the password, then the mailed code, under the rate limit that sign-in and password change
 * share. A password that must be changed opens nothing but that change, so it needs no code.
 */
export async function proveIdentity(context: Context, address: string, claim: Claim) {
  const fromAddress = await countAttempt(context, 'address', address);
  const forName = await countAttempt(context, 'password', address, fold(claim.username));
  const account = await findAccount(context, claim);
  const credentials = account && (await readCredentials(context.database.reader, account.id));
  const matches = await passwordMatches(credentials?.hash, claim.password);
  if (!matches || !credentials) throw wrongCredentials();
  await Promise.all([fromAddress.refund(), forName.reset()]);

  const mustChange = credentials.mustChange === 1;
  if (account.loginConfirmation && !mustChange) await confirmByMail(context, account, claim.otp);
  return {
    account,
    mustChange,
    /**
     * Acts on the proof, unless the password was changed while it was being checked. It takes the
     * lock that every change to a user takes, so the two can neither overlap nor deadlock.
     */
    use: <Result>(act: (db: Db) => Promise<Result>) =>
      auditedTransaction(context.database, async (db) => {
        const current = await readCredentials(db, account.id);
        if (current?.hash !== credentials.hash) throw wrongCredentials();
        return act(db);
      }),
  };
}
