import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { CAPABILITIES, type CurrentUser } from '../../core/wire';
import { auditedTransaction } from '../audit/chain';
import type { Context } from '../context';
import { HttpError } from '../http/errors';
import { defineInput } from '../http/validation';
import { recordAccountEvent } from './accountEvents';
import { noteSignIn } from './credentials';
import { actorOf } from './guard';
import { proveIdentity } from './proveIdentity';
import { publicRoute, signedInRoute } from './routeOptions';
import { WRONG_CODE } from './secondFactor';
import { endSession, originOf, refreshSession, startSession } from './sessions';
import { finishEnrolment } from './totp';

const signIn = defineInput({
  schema: Type.Object({
    username: Type.String(),
    password: Type.String({ format: 'password' }),
    otp: Type.Optional(Type.String({ title: 'Code', description: 'After an answer with code 3.' })),
    totp: Type.Optional(
      Type.String({
        title: 'Code',
        description: "After code 4 or 5: an authenticator's, or a recovery code.",
      }),
    ),
  }),
});

const refresh = defineInput({
  schema: Type.Object({ refreshToken: Type.String(), username: Type.Optional(Type.String()) }),
});

export function addTokenRoutes(api: FastifyInstance, context: Context): void {
  api.post('/token/get', publicRoute('Sign in', signIn.schema), async (request) => {
    const claim = await signIn.fromBody(request);
    const {
      account: actor,
      factor = 'none',
      use,
    } = await proveIdentity(context, request.ip, claim, 'sign-in');
    return use(async (db) => {
      const isNew = factor === 'new authenticator';
      const recoveryCodes = isNew
        ? await finishEnrolment(db, actor.id, claim.totp ?? '')
        : undefined;
      if (isNew && !recoveryCodes) throw new HttpError(401, WRONG_CODE);
      await noteSignIn(db, actor.id);
      await recordAccountEvent(db, request, {
        actor,
        action: 'sign-in',
        details: { secondFactor: factor },
      });
      return { ...(await startSession(db, actor.id, originOf(request))), recoveryCodes };
    });
  });

  api.post('/token/refresh', publicRoute('Get new tokens', refresh.schema), async (request) => {
    const tokens = await refreshSession(context, (await refresh.fromBody(request)).refreshToken);
    if (!tokens) throw new HttpError(401, 'Your sign-in has ended');
    return tokens;
  });

  api.post('/token/revoke', signedInRoute('Log out'), async (request) => {
    const actor = actorOf(request);
    await auditedTransaction(context.database, async (db) => {
      await endSession(db, actor.sessionId);
      await recordAccountEvent(db, request, { actor, action: 'sign-out' });
    });
    return { message: 'Success' };
  });

  api.get('/users/me', signedInRoute('Read the current user'), (request) => {
    const { id, username, email, type, allowedPages } = actorOf(request);
    const user: CurrentUser = { username, type, allowedPages, capabilities: CAPABILITIES };
    return { id, email, ...user };
  });
}
