import { SignInCode } from '../../core/wire';
import type { Context } from '../context';
import type { Db } from '../db/database';
import { auditedTransaction } from '../engine/audit/chain';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import { findAccount } from './accounts';
import { checkPassword } from './checkPassword';
import { readCredentials } from './credentials';
import { recordFailure } from './failures';
import {
  confirmByAuthenticator,
  confirmByMail,
  tryCode,
  WRONG_CODE,
  type Claimant,
} from './secondFactor';
import { beginEnrolment, matchesOffer } from './totp';

interface Claim {
  username: string;
  password: string;
  /** The mailed code. */
  otp?: string;
  /** An authenticator's code, or a recovery code. */
  totp?: string;
}

const wrongCredentials = () => new Refusal(401, serverFault('signIn.wrong'));

/** The secret is shown only after the mailed code, so a code made from it stands for that too. */
async function enrol(claimant: Claimant, { otp, totp }: Claim) {
  const { context, account } = claimant;
  const db = context.database.writer;
  if (totp) {
    if (await tryCode(claimant, () => matchesOffer(db, account.id, totp)))
      return 'new authenticator';
    throw new Refusal(401, WRONG_CODE);
  }
  if (account.loginConfirmation) await confirmByMail(claimant, otp);
  throw new Refusal(403, serverFault('signIn.newAuthenticator'), {
    code: SignInCode.SetUpAuthenticator,
    enrolment: await beginEnrolment(db, account),
  });
}

/**
 * Checks the password, then the second factor, under the rate limit that sign-in and password change
 * share. A password that must be changed opens nothing but that change, so it needs no mailed code.
 */
export async function proveIdentity(
  context: Context,
  address: string,
  claim: Claim,
  purpose: 'sign-in' | 'change',
) {
  const found = await checkPassword(context, address, claim.username, claim.password);
  if (!found) throw wrongCredentials();
  const { account, credentials } = found;
  if (account.disabled) {
    await recordFailure(context, address, account, 'Disabled');
    throw new Refusal(403, serverFault('signIn.disabled'));
  }

  const mustChange = credentials.mustChange === 1;
  if (mustChange && purpose === 'sign-in') {
    throw new Refusal(403, serverFault('signIn.newPassword'), { code: SignInCode.ChangePassword });
  }
  const claimant = { context, address, account };
  function secondFactor() {
    if (mustChange) return undefined;
    if (credentials.totpSecret) return confirmByAuthenticator(claimant, claim.totp);
    if (account.requireTotp && purpose === 'sign-in') return enrol(claimant, claim);
    return account.loginConfirmation ? confirmByMail(claimant, claim.otp) : undefined;
  }
  return {
    account,
    factor: await secondFactor(),
    /**
     * Acts on the proof, unless the account was changed while it was being checked. It takes the
     * lock that every change to a user takes, so the two can neither overlap nor deadlock.
     */
    use: <Result>(act: (db: Db) => Promise<Result>) =>
      auditedTransaction(context.database, async (db) => {
        const [current, user] = [
          await readCredentials(db, account.id),
          await findAccount(context, { id: account.id }, db),
        ];
        const isSame =
          current?.hash === credentials.hash && current.totpSecret === credentials.totpSecret;
        if (!isSame || user?.disabled || user?.requireTotp !== account.requireTotp)
          throw wrongCredentials();
        return act(db);
      }),
  };
}
