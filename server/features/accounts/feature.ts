import type { FastifyRequest } from 'fastify';
import { isoOf } from '../../../core/time';
import type { Profile } from '../../../core/wire';
import type { Context, Feature } from '../../context';
import { actorOf } from '../../http/guard';
import { mayUsePassword } from '../../identity/accounts';
import { readCredentials } from '../../identity/credentials';
import { idleCutoff } from '../../identity/sessions';
import { addPasswordRoutes, addTokenRoutes, signedInRoute } from './signInRoutes';

async function profileOf(
  { database: { reader }, settings }: Context,
  request: FastifyRequest,
): Promise<Profile> {
  const { id, username, email, type, requireTotp, ssoSubject, sessionId } = actorOf(request);
  const credentials = await readCredentials(reader, id);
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
    hasPassword: Boolean(credentials?.hash) && mayUsePassword(settings, { type }),
    isLinked: Boolean(ssoSubject),
    hasTotp: Boolean(credentials?.totpSecret),
    recoveryCodesLeft: codes.length,
    sessions: sessions.map((session) => ({
      ...session,
      createdAt: isoOf(session.createdAt),
      lastSeenAt: isoOf(session.lastSeenAt),
      current: session.id === sessionId,
    })),
  };
}

export default {
  routes(api, context) {
    addTokenRoutes(api, context);
    addPasswordRoutes(api, context);
    api.get(
      '/profile',
      signedInRoute('Read your account and its sign-ins', 'in-person'),
      (request) => profileOf(context, request),
    );
  },
  job: ({ mailer }) => ({ everyMs: 60_000, run: () => mailer.recheck() }),
} satisfies Feature;
