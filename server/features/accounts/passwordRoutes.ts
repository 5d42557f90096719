import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { valueFault } from '../../../core/faults/validation';
import { newPasswordProblems } from '../../../core/password';
import { fold } from '../../../core/values';
import type { Context } from '../../context';
import type { Db } from '../../db/database';
import { auditedTransaction } from '../../engine/audit/chain';
import { serverFault } from '../../faults';
import { readBody } from '../../http/body';
import { findAccount, type Account } from '../../identity/accounts';
import { countAttempt } from '../../identity/attempts';
import { setPassword } from '../../identity/credentials';
import { isUnspent, mailSecret, spendSecret } from '../../identity/mailedSecrets';
import { proveIdentity } from '../../identity/proveIdentity';
import { Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { Password, publicRoute, recordAccountEvent } from './routeOptions';

const change = defineInput({
  schema: Type.Object({
    resetToken: Type.Optional(Type.String({ description: 'In place of username and password.' })),
    username: Type.Optional(Type.String()),
    password: Type.Optional(Password('Current password')),
    otp: Type.Optional(Type.String({ title: 'Code' })),
    totp: Type.Optional(Type.String({ title: 'Code' })),
    newPassword: Password('Password'),
    newPasswordConfirm: Password('Password confirmation'),
  }),
  rules: [
    ({ resetToken, username, password }) => ({
      username: resetToken || username ? undefined : valueFault('required', 'Username'),
      password: resetToken || password ? undefined : valueFault('required', 'Current password'),
    }),
    newPasswordProblems,
  ],
});

const forgotten = defineInput({
  schema: Type.Object({
    username: Type.String(),
    email: Type.String({ format: 'email' }),
    resetUrl: Type.Optional(Type.String({ description: 'Ignored: links use the public URL.' })),
  }),
});

const link = defineInput({ schema: Type.Object({ resetToken: Type.String() }) });

async function mailResetLink(context: Context, username: string, email: string) {
  const account = await findAccount(context, { username });
  if (!account?.email || account.disabled || fold(account.email) !== fold(email)) return;
  await mailSecret(context, account, 'reset-link');
}

export function addPasswordRoutes(api: FastifyInstance, context: Context): void {
  const { database } = context;

  api.post(
    '/users/update-password',
    publicRoute('Change a password', change.schema),
    async (request) => {
      const {
        resetToken,
        newPassword,
        username = '',
        password = '',
        otp,
        totp,
      } = change.check(await readBody(request));
      const address = request.ip;
      async function save(db: Db, actor: Account, action: string) {
        await setPassword(db, actor.id, newPassword, false);
        await recordAccountEvent(db, request, { actor, action });
      }

      if (resetToken) {
        const attempt = await countAttempt(context, 'address', address);
        await auditedTransaction(database, async (db) => {
          const id = await spendSecret(db, 'reset-link', resetToken);
          const account = id && (await findAccount(context, { id }, db));
          if (!account) throw new Refusal(400, serverFault('signIn.linkExpired'));
          await save(db, account, 'reset-password');
        });
        await attempt.refund();
      } else {
        const proof = await proveIdentity(
          context,
          address,
          { username, password, otp, totp },
          'change',
        );
        await proof.use((db) => save(db, proof.account, 'change-password'));
      }
      return { message: 'Password successfully updated' };
    },
  );

  api.post(
    '/users/reset-password',
    publicRoute('Mail a reset link', forgotten.schema),
    async (request) => {
      const { username, email } = forgotten.check(await readBody(request));
      await countAttempt(context, 'address', request.ip);
      // Neither the answer nor its timing may tell whether the user exists.
      context.inBackground(mailResetLink(context, username, email));
      return { message: 'If the username and e-mail match, Pitboss tries to mail a link' };
    },
  );

  api.post(
    '/users/check-reset-link',
    publicRoute('Say whether a reset link still works', link.schema),
    async (request) => {
      const { resetToken } = link.check(await readBody(request));
      const attempt = await countAttempt(context, 'address', request.ip);
      const works = await isUnspent(database.reader, 'reset-link', resetToken);
      if (works) await attempt.refund();
      return { works };
    },
  );
}
