import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { CAPABILITIES, SignInCode, type CurrentUser } from '../../core/wire';
import type { Context } from '../context';
import { HttpError } from '../http/errors';
import { defineInput } from '../http/validation';
import { actorOf } from './guard';
import { proveIdentity } from './proveIdentity';
import { publicRoute, signedInRoute } from './routeOptions';
import { endSession, refreshSession, startSession } from './sessions';

const signIn = defineInput({
  schema: Type.Object({
    username: Type.String(),
    password: Type.String({ format: 'password' }),
    otp: Type.Optional(Type.String({ title: 'Code', description: 'After an answer with code 3.' })),
  }),
});

const refresh = defineInput({
  schema: Type.Object({ refreshToken: Type.String(), username: Type.Optional(Type.String()) }),
});

export function addTokenRoutes(api: FastifyInstance, context: Context): void {
  api.post('/token/get', publicRoute('Sign in', signIn.schema), async (request) => {
    const proof = await proveIdentity(context, request.ip, await signIn.fromBody(request));
    if (proof.mustChange) {
      throw new HttpError(403, 'You must choose a new password', {
        code: SignInCode.ChangePassword,
      });
    }
    return proof.use((db) => startSession(db, proof.account.id));
  });

  api.post('/token/refresh', publicRoute('Get new tokens', refresh.schema), async (request) => {
    const tokens = await refreshSession(context, (await refresh.fromBody(request)).refreshToken);
    if (!tokens) throw new HttpError(401, 'Your sign-in has ended');
    return tokens;
  });

  api.post('/token/revoke', signedInRoute('Log out'), async (request) => {
    await endSession(context.database.writer, actorOf(request).sessionId);
    return { message: 'Success' };
  });

  api.get('/users/me', signedInRoute('Read the current user'), (request) => {
    const { id, username, email, type, allowedPages } = actorOf(request);
    const user: CurrentUser = { username, type, allowedPages, capabilities: CAPABILITIES };
    return { id, email, ...user };
  });
}
