import type { FastifyInstance, FastifyRequest } from 'fastify';
import { canOpen, Role } from '../../core/access';
import type { Actor, Context, Work } from '../context';
import { HttpError } from '../http/errors';
import { StartError } from '../settings';
import { authenticate, type SignedIn } from './sessions';

/** Who may call a route: anyone, any user, or those who may open one of the pages. */
export type RouteAccess =
  'public' | 'signed-in' | { pages: readonly string[]; adminOnly?: boolean };

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: RouteAccess;
  }
  interface FastifyRequest {
    actor?: SignedIn;
  }
}

export function actorOf({ actor }: FastifyRequest): SignedIn {
  if (!actor) throw new HttpError(401, 'You are not signed in');
  return actor;
}

export const readingAs = (context: Context, request: FastifyRequest): Work => ({
  context,
  db: context.database.reader,
  actor: actorOf(request),
});

/** The server acting by itself, with every right. */
export const SYSTEM: Actor = {
  id: null,
  username: 'system',
  type: Role.Admin,
  allowedPages: null,
  scope: {},
};

/** Checks every route added after it, before its body is read. */
export function guardRoutes(app: FastifyInstance, context: Context): void {
  app.decorateRequest('actor');
  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new StartError(`${String(method)} ${url} declares no access`);
  });
  app.addHook('onRequest', async (request) => {
    const { access = 'signed-in' } = request.routeOptions.config;
    if (request.is404 || access === 'public') return;
    request.actor = await authenticate(context, request.headers.authorization);
    const actor = actorOf(request);
    if (access === 'signed-in') return;
    if (!access.pages.some((page) => canOpen(actor, page))) {
      throw new HttpError(403, 'You have no access to this page');
    }
    if (access.adminOnly && actor.type !== Role.Admin) {
      throw new HttpError(403, 'Only an Admin may do this');
    }
  });
}
