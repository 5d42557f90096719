import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { Type } from 'typebox';
import { rightsOf } from '../../../core/access';
import { valueFault } from '../../../core/faults/validation';
import { newPasswordProblems } from '../../../core/password';
import type { JsonSchema } from '../../../core/schema';
import { fold } from '../../../core/values';
import { CAPABILITIES, type CurrentUser } from '../../../core/wire';
import type { Context } from '../../context';
import type { Db } from '../../db/database';
import type { Access } from '../../engine/operation';
import { sideWrite } from '../../engine/sideWrite';
import { serverFault } from '../../faults';
import { readBody } from '../../http/body';
import { actorOf } from '../../http/guard';
import { ERRORS } from '../../http/openapi';
import { reasonOf } from '../../http/operationRoutes';
import { recordAccountEvent } from '../../identity/accountEvents';
import { findAccount, mayUsePassword, type Account } from '../../identity/accounts';
import { countAttempt } from '../../identity/attempts';
import { noteSignIn, readCredentials, setPassword } from '../../identity/credentials';
import { isUnspent, mailSecret, spendSecret } from '../../identity/mailedSecrets';
import { proveIdentity, WRONG_CODE } from '../../identity/proveIdentity';
import { endSession, originOf, refreshSession, startSession } from '../../identity/sessions';
import { finishEnrolment } from '../../identity/totp';
import { Refusal } from '../../refusal';
import { defineInput, inputOf, OptionalText } from '../../store/input';

const describe = (summary: string) => ({
  tags: ['Sign-in'],
  summary,
  response: { 200: { type: 'object' }, ...ERRORS },
});

/** Anyone can call these, so they read very little. */
export const publicRoute = (summary: string, body: JsonSchema): RouteShorthandOptions => ({
  config: { access: 'public', noOperation: 'sign-in' },
  bodyLimit: 16 * 1024,
  schema: { ...describe(summary), body },
});

export const signedInRoute = (
  summary: string,
  access: Access = 'signed-in',
): RouteShorthandOptions => ({
  config: { access, noOperation: 'token upkeep' },
  schema: describe(summary),
});

export const Password = (title: string) => Type.String({ title, format: 'password' });

/** What the audit keeps of a request. */
export const sourceOf = (request: FastifyRequest) => ({
  address: request.ip,
  reason: reasonOf(request),
});

const change = defineInput({
  schema: Type.Object({
    resetToken: OptionalText('In place of username and password.'),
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

const forgotten = inputOf({
  username: Type.String(),
  email: Type.String({ format: 'email' }),
  resetUrl: OptionalText('Ignored: links use the public URL.'),
});

const link = inputOf({ resetToken: Type.String() });

/** Someone who came by single sign-on must not get a password that outlasts their place there. */
const mayReset = async ({ settings }: Context, db: Db, account: Account) =>
  mayUsePassword(settings, account) &&
  (!account.ssoSubject || Boolean((await readCredentials(db, account.id))?.hash));

async function mailResetLink(context: Context, username: string, email: string) {
  const account = await findAccount(context, { username });
  if (!account?.email || account.disabled || fold(account.email) !== fold(email)) return;
  if (await mayReset(context, context.database.reader, account))
    await mailSecret(context, account, 'reset-link');
}

export function addPasswordRoutes(api: FastifyInstance, context: Context): void {
  api.post(
    '/users/update-password',
    publicRoute('Change a password', change.schema),
    async (request) => {
      const sent = change.check(await readBody(request));
      const { resetToken, newPassword, username = '', password = '', otp, totp } = sent;
      const address = request.ip;
      async function save(db: Db, actor: Account, action: string) {
        await setPassword(db, actor.id, newPassword, false);
        await recordAccountEvent(db, { ...sourceOf(request), actor, action });
      }

      if (resetToken) {
        const attempt = await countAttempt(context, 'address', address);
        await sideWrite(context, 'sign-in', async (db) => {
          const id = await spendSecret(db, 'reset-link', resetToken);
          const account = id && (await findAccount(context, { id }, db));
          if (!account || !(await mayReset(context, db, account)))
            throw new Refusal(400, serverFault('signIn.linkExpired'));
          await save(db, account, 'reset-password');
        });
        await attempt.refund();
      } else {
        const claim = { username, password, otp, totp };
        const proof = await proveIdentity(context, address, claim, 'change');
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
      const works = await isUnspent(context.database.reader, 'reset-link', resetToken);
      if (works) await attempt.refund();
      return { works };
    },
  );
}

const signIn = inputOf({
  username: Type.String(),
  password: Type.String({ format: 'password' }),
  otp: Type.Optional(Type.String({ title: 'Code', description: 'After an answer with code 3.' })),
  totp: Type.Optional(
    Type.String({
      title: 'Code',
      description: "After code 4 or 5: an authenticator's, or a recovery code.",
    }),
  ),
});

const refresh = inputOf({ refreshToken: Type.String(), username: Type.Optional(Type.String()) });

export function addTokenRoutes(api: FastifyInstance, context: Context): void {
  api.post('/token/get', publicRoute('Sign in', signIn.schema), async (request) => {
    const claim = signIn.check(await readBody(request));
    const proof = await proveIdentity(context, request.ip, claim, 'sign-in');
    const { account: actor, factor = 'none' } = proof;
    return proof.use(async (db) => {
      const isNew = factor === 'new authenticator';
      const recoveryCodes = isNew
        ? await finishEnrolment({ context, db }, actor.id, claim.totp ?? '')
        : undefined;
      if (isNew && !recoveryCodes) throw new Refusal(401, WRONG_CODE);
      await noteSignIn(db, actor.id);
      const details = { secondFactor: factor };
      await recordAccountEvent(db, { ...sourceOf(request), actor, action: 'sign-in', details });
      return { ...(await startSession(db, actor.id, originOf(request))), recoveryCodes };
    });
  });

  api.post('/token/refresh', publicRoute('Get new tokens', refresh.schema), async (request) => {
    const { refreshToken } = refresh.check(await readBody(request));
    const tokens = await refreshSession(context, refreshToken);
    if (!tokens) throw new Refusal(401, serverFault('signIn.ended'));
    return tokens;
  });

  api.post('/token/revoke', signedInRoute('Log out', 'in-person'), async (request) => {
    const actor = actorOf(request);
    await sideWrite(context, 'sign-in', async (db) => {
      await endSession(db, actor.sessionId);
      await recordAccountEvent(db, { ...sourceOf(request), actor, action: 'sign-out' });
    });
    return { message: 'Success' };
  });

  api.get('/users/me', signedInRoute('Read the current user'), (request) => {
    const { id, username, email, ...actor } = actorOf(request);
    const user: CurrentUser = { username, ...rightsOf(actor), capabilities: CAPABILITIES };
    return { id, email, ...user };
  });
}
