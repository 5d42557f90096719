import type { FastifyInstance, FastifyRequest } from 'fastify';
import { rightsOf } from '../../core/access';
import { RIGHTS_HEADER, SECRETS_HEADER } from '../../core/wire';
import type { Asked, Context, Principal } from '../context';
import { digestOf, sha256 } from '../digest';
import { needAccess, type Access } from '../engine/operation';
import { serverFault } from '../faults';
import { authenticate, originOf, type SignedIn } from '../identity/sessions';
import { Refusal } from '../refusal';
import { StartError } from '../settings';

/** Who may call a route: anyone, the game back end, a monitor, any user, or those with a page. */
export type RouteAccess = 'public' | 'platform' | 'metrics' | Access;

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: RouteAccess;
    /** False if a call does not count as activity. */
    keepsAlive?: false;
    /** The operation that it submits. */
    operation?: string;
    safeguards?: readonly string[];
    /** Why a route that is no GET is no operation either. */
    noOperation?: 'only reads' | 'sign-in' | 'token upkeep' | 'incoming batch' | 'progress';
  }
  interface FastifyInstance {
    /** Every route, as `METHOD /path/:parameter`. */
    routeTable: string[];
  }
  interface FastifyRequest {
    actor?: SignedIn;
  }
}

export function actorOf({ actor }: FastifyRequest): SignedIn {
  if (!actor) throw new Refusal(401, serverFault('signIn.needed'));
  return actor;
}

export function principalOf(request: FastifyRequest): Principal {
  const actor = actorOf(request);
  return {
    actor,
    via: actor.token ? 'token' : 'console',
    address: request.ip,
    session: { id: actor.sessionId, agent: originOf(request).agent },
    hidesSecrets: request.headers[SECRETS_HEADER.toLowerCase()] === 'hidden',
  };
}

export const readingAs = (context: Context, request: FastifyRequest): Asked => ({
  context,
  db: context.database.readerFor(actorOf(request).id),
  actor: actorOf(request),
  principal: principalOf(request),
});

function checkKey(name: 'platform' | 'metrics', { settings }: Context, authorization = ''): void {
  const key = settings[`${name}Key`];
  if (!key) {
    const setting = `PITBOSS_${name.toUpperCase()}_KEY`;
    throw new Refusal(401, serverFault('access.apiOff', { name, setting }));
  }
  // Digests are compared, so the time taken says nothing about the key.
  if (sha256(authorization.replace(/^Bearer /i, '')) !== sha256(key)) {
    throw new Refusal(401, serverFault('access.needsKey', { name }));
  }
}

/** Checks every route added after it, before its body is read. */
export function guardRoutes(app: FastifyInstance, context: Context): void {
  app.decorateRequest('actor').decorate('routeTable', []);
  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new StartError(`${String(method)} ${url} declares no access`);
    for (const each of [method].flat()) {
      if (!['GET', 'HEAD'].includes(each) && !config.operation && !config.noOperation) {
        throw new StartError(
          `${each} ${url} is no operation. Declare it with defineOperation, or give it config.noOperation: 'only reads'`,
        );
      }
      app.routeTable.push(`${each} ${url}`);
    }
  });
  app.addHook('onRequest', async (request, reply) => {
    const { access = 'signed-in', operation, keepsAlive } = request.routeOptions.config;
    if (request.is404 || access === 'public') return;
    if (access === 'platform' || access === 'metrics') {
      return checkKey(access, context, request.headers.authorization);
    }
    request.actor = await authenticate(context, request.headers.authorization, { keepsAlive });
    reply.header(RIGHTS_HEADER, digestOf([rightsOf(actorOf(request))]).slice(0, 16));
    needAccess(actorOf(request), access, operation ? 'edit' : 'view');
  });
}
