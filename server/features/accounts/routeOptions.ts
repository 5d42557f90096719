import type { FastifyRequest, RouteShorthandOptions } from 'fastify';
import { Type } from 'typebox';
import type { JsonSchema } from '../../../core/schema';
import type { Values } from '../../../core/values';
import type { Db } from '../../db/database';
import { appendAudit, detailsItem } from '../../engine/audit/chain';
import { ERRORS } from '../../http/openapi';
import { reasonOf } from '../../http/operationRoutes';
import type { Account } from '../../identity/accounts';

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

export const signedInRoute = (summary: string): RouteShorthandOptions => ({
  config: { access: 'signed-in', noOperation: 'token upkeep' },
  schema: describe(summary),
});

export const Password = (title: string) => Type.String({ title, format: 'password' });

/** Call it inside `auditedTransaction`. */
export const recordAccountEvent = (
  db: Db,
  request: FastifyRequest,
  { actor, action, details }: { actor: Account; action: string; details?: Values },
) =>
  appendAudit(db, {
    actor,
    via: 'console',
    action,
    resource: 'users',
    key: String(actor.id),
    address: request.ip,
    reason: reasonOf(request),
    items: details && [detailsItem(action, details)],
  });
