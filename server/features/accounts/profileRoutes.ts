import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import type { Profile } from '../../../core/account';
import { newPasswordProblems } from '../../../core/password';
import type { Context } from '../../context';
import type { Db } from '../../db/database';
import { auditedTransaction } from '../../engine/audit/chain';
import { readBody } from '../../http/body';
import { actorOf } from '../../http/guard';
import { recordAccountEvent } from '../../identity/accountEvents';
import { checkPassword } from '../../identity/checkPassword';
import { readCredentials, setPassword } from '../../identity/credentials';
import { tryCode, WRONG_CODE } from '../../identity/secondFactor';
import { endSessionsOf, idleCutoff, originOf, startSession } from '../../identity/sessions';
import {
  beginEnrolment,
  finishEnrolment,
  matchesOffer,
  removeTotp,
  renewRecoveryCodes,
  spendCode,
} from '../../identity/totp';
import { fieldError, Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { signedInRoute } from './routeOptions';

const Password = (title: string) => Type.String({ title, format: 'password' });
const [password, totp] = [Password('Current password'), Type.String({ title: 'Code' })];

const withPassword = defineInput({ schema: Type.Object({ password }) });
const withCode = defineInput({ schema: Type.Object({ totp }) });
const withBoth = defineInput({ schema: Type.Object({ password, totp }) });
const newPassword = defineInput({
  schema: Type.Object({
    password,
    newPassword: Password('Password'),
    newPasswordConfirm: Password('Password confirmation'),
  }),
  rules: [newPasswordProblems],
});

async function profileOf(
  { database: { reader }, settings }: Context,
  request: FastifyRequest,
): Promise<Profile> {
  const { id, username, email, type, requireTotp, sessionId } = actorOf(request);
  const codes = await reader
    .selectFrom('sys_recovery_codes')
    .select('userId')
    .where('userId', '=', id)
    .execute();
  const sessions = await reader
    .selectFrom('sys_sessions')
    .select(['id', 'createdAt', 'lastSeenAt', 'address', 'agent'])
    .where('userId', '=', id)
    .where('lastSeenAt', '>', idleCutoff(settings))
    .orderBy('createdAt', 'desc')
    .execute();
  return {
    username,
    email,
    type,
    requireTotp,
    hasTotp: Boolean((await readCredentials(reader, id))?.totpSecret),
    recoveryCodesLeft: codes.length,
    sessions: sessions.map((session) => ({
      ...session,
      createdAt: new Date(session.createdAt).toISOString(),
      lastSeenAt: new Date(session.lastSeenAt).toISOString(),
      current: session.id === sessionId,
    })),
  };
}

// A wrong password or code here is a 400, since a 401 would say that the sign-in has ended.
export function addProfileRoutes(api: FastifyInstance, context: Context): void {
  const { database } = context;
  const claimantOf = (request: FastifyRequest) => ({
    context,
    address: request.ip,
    account: actorOf(request),
  });

  async function needPassword(request: FastifyRequest, given: string) {
    const found = await checkPassword(context, request.ip, actorOf(request).username, given);
    if (!found) throw fieldError({ password: 'The current password is wrong' });
    return found.credentials;
  }

  async function needBoth(request: FastifyRequest) {
    const sent = withBoth.check(await readBody(request));
    await needPassword(request, sent.password);
    const spend = () => spendCode(database.writer, actorOf(request).id, sent.totp);
    if (!(await tryCode(claimantOf(request), spend))) throw fieldError({ totp: WRONG_CODE });
  }

  /** Under the lock that disabling takes too, so a sign-in that has just been ended does nothing. */
  const audited = <Result>(
    request: FastifyRequest,
    action: string,
    act: (db: Db, userId: number) => Promise<Result>,
  ) =>
    auditedTransaction(database, async (db) => {
      const actor = actorOf(request);
      const session = await db
        .selectFrom('sys_sessions')
        .select('id')
        .where('id', '=', actor.sessionId)
        .executeTakeFirst();
      if (!session) throw new Refusal(401, 'You are not signed in');
      const result = await act(db, actor.id);
      await recordAccountEvent(db, request, { actor, action });
      return result;
    });

  api.get('/profile', signedInRoute('Read your account and its sign-ins'), (request) =>
    profileOf(context, request),
  );

  api.post(
    '/profile/password',
    signedInRoute('Change your password, end all sign-ins, and get new tokens', newPassword.schema),
    async (request) => {
      const sent = newPassword.check(await readBody(request));
      await needPassword(request, sent.password);
      return audited(request, 'change-password', async (db, id) => {
        await setPassword(db, id, sent.newPassword, false);
        return startSession(db, id, originOf(request));
      });
    },
  );

  api.post(
    '/profile/totp/start',
    signedInRoute('Get a secret for a new authenticator', withPassword.schema),
    async (request) => {
      const { totpSecret } = await needPassword(
        request,
        withPassword.check(await readBody(request)).password,
      );
      if (totpSecret) throw new Refusal(409, 'You already have an authenticator. Remove it first');
      return beginEnrolment(database.writer, actorOf(request));
    },
  );

  api.post(
    '/profile/totp/confirm',
    signedInRoute('Turn it on, end your other sign-ins, and get recovery codes', withCode.schema),
    async (request) => {
      const [{ id, sessionId }, sent] = [actorOf(request), withCode.check(await readBody(request))];
      const wrong = fieldError({ totp: WRONG_CODE });
      if (!(await tryCode(claimantOf(request), () => matchesOffer(database.writer, id, sent.totp))))
        throw wrong;
      return audited(request, 'add-authenticator', async (db) => {
        const recoveryCodes = await finishEnrolment(db, id, sent.totp);
        if (!recoveryCodes) throw wrong;
        await endSessionsOf(db, id, sessionId);
        return { recoveryCodes };
      });
    },
  );

  api.post(
    '/profile/totp/remove',
    signedInRoute('Turn it off', withBoth.schema),
    async (request) => {
      if (actorOf(request).requireTotp) {
        throw new Refusal(
          409,
          'An Admin requires codes for your account. Ask one to reset your authenticator',
        );
      }
      await needBoth(request);
      await audited(request, 'remove-authenticator', removeTotp);
      return { message: 'Success' };
    },
  );

  api.post(
    '/profile/recovery-codes',
    signedInRoute('Replace your recovery codes', withBoth.schema),
    async (request) => {
      await needBoth(request);
      return { recoveryCodes: await audited(request, 'renew-recovery-codes', renewRecoveryCodes) };
    },
  );

  api.delete<{ Params: { id: string } }>(
    '/profile/sessions/:id',
    signedInRoute('End one of your sign-ins'),
    (request) =>
      audited(request, 'end-sign-ins', async (db, userId) => {
        const id = request.params.id.replaceAll('\0', ' ');
        const ended = await db
          .deleteFrom('sys_sessions')
          .where((eb) => eb.and({ id, userId }))
          .executeTakeFirstOrThrow();
        if (ended.numDeletedRows === 0n) throw new Refusal(404, 'There is no such sign-in');
        return { message: 'Success' };
      }),
  );
}
