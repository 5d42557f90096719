import type { Values } from '../../core/values';
import type { Db } from '../db/database';
import { appendAudit, detailsItem } from '../engine/audit/chain';
import type { Account } from './accounts';

/** A name that is nobody's is left out, because it is often a password typed in the wrong box. */
const STRANGER = { id: null, username: '(unknown name)' };

interface AccountEvent {
  actor: Account | undefined;
  action: string;
  address: string;
  reason?: string;
  details?: Values;
}

/** Signing in and out is no operation, so it has entries of its own. Call it under the audit's lock. */
export const recordAccountEvent = (db: Db, { actor, details, ...event }: AccountEvent) =>
  appendAudit(db, {
    ...event,
    actor: actor ?? STRANGER,
    via: 'console',
    resource: 'users',
    key: actor && String(actor.id),
    items: details && [
      detailsItem(event.action === 'sign-in-failed' ? 'failure' : event.action, details),
    ],
  });
