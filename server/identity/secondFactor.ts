import { SignInCode } from '../../core/wire';
import type { Context } from '../context';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';
import type { Account } from './accounts';
import { countAttempt } from './attempts';
import { recordFailure } from './failures';
import { mailSecret, spendSecret } from './mailedSecrets';
import { plainCode, spendCode } from './totp';

export interface Claimant {
  context: Context;
  address: string;
  account: Account;
}

export const WRONG_CODE = serverFault('signIn.wrongCode');

/** Judges a code under the limit that all of a user's codes share, and audits a wrong one. */
export async function tryCode<Result>(
  { context, address, account }: Claimant,
  judge: () => Promise<Result>,
) {
  const attempt = await countAttempt(context, 'code', account.id);
  const result = await judge();
  await (result ? attempt.reset() : recordFailure(context, address, account, 'Wrong code'));
  return result;
}

export async function confirmByMail(claimant: Claimant, otp?: string) {
  const { context, account } = claimant;
  if (otp) {
    const spend = () =>
      spendSecret(context.database.writer, 'sign-in-code', plainCode(otp), account.id);
    if (await tryCode(claimant, spend)) return 'mailed code';
    throw new Refusal(401, serverFault('signIn.wrongMailedCode'));
  }
  await mailSecret(context, account, 'sign-in-code');
  throw new Refusal(403, serverFault('signIn.needsMailedCode'), {
    code: SignInCode.ConfirmByMail,
  });
}

export async function confirmByAuthenticator(claimant: Claimant, totp?: string) {
  const { context, account } = claimant;
  if (!totp) {
    throw new Refusal(403, serverFault('signIn.needsCode'), {
      code: SignInCode.Authenticator,
    });
  }
  const factor = await tryCode(claimant, () =>
    spendCode(context.database.writer, account.id, totp),
  );
  if (!factor) throw new Refusal(401, WRONG_CODE);
  return factor;
}
