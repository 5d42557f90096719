import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { CAPABILITIES, type CurrentUser } from '../../../core/wire';
import type { Context } from '../../context';
import { auditedTransaction } from '../../engine/audit/chain';
import { serverFault } from '../../faults';
import { readBody } from '../../http/body';
import { actorOf } from '../../http/guard';
import { noteSignIn } from '../../identity/credentials';
import { proveIdentity } from '../../identity/proveIdentity';
import { WRONG_CODE } from '../../identity/secondFactor';
import { endSession, originOf, refreshSession, startSession } from '../../identity/sessions';
import { finishEnrolment } from '../../identity/totp';
import { Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { publicRoute, recordAccountEvent, signedInRoute } from './routeOptions';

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
    const claim = signIn.check(await readBody(request));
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
      if (isNew && !recoveryCodes) throw new Refusal(401, WRONG_CODE);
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
    const tokens = await refreshSession(
      context,
      refresh.check(await readBody(request)).refreshToken,
    );
    if (!tokens) throw new Refusal(401, serverFault('signIn.ended'));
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
