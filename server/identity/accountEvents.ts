import type { FastifyRequest } from 'fastify';
import type { Values } from '../../core/values';
import { appendAudit } from '../engine/audit/chain';
import { detailsItem } from '../engine/audit/recordEvent';
import type { Actor } from '../context';
import type { Db } from '../db/database';
import { reasonOf } from '../engine/handleWrite';

interface AccountEvent {
  actor: Pick<Actor, 'id' | 'username'>;
  action: string;
  /** Whose account, if not the actor's own. */
  userId?: number;
  details?: Values;
}

/** Call it inside `auditedTransaction`. */
export const recordAccountEvent = (
  db: Db,
  request: FastifyRequest,
  { actor, action, userId, details }: AccountEvent,
) =>
  appendAudit(db, {
    actor,
    action,
    resource: 'users',
    key: String(userId ?? actor.id),
    address: request.ip,
    reason: reasonOf(request),
    items: details && [detailsItem(action, details)],
  });
