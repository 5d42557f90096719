import { randomUUID } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { messageOf, type Values } from '../../core/values';
import { appendAudit, auditedTransaction, type AuditEvent } from './audit/chain';
import { detailsItem } from './audit/recordEvent';
import { readingAs } from '../http/guard';
import type { Change, Context, Work } from '../context';
import { commit } from './changeSet';
import { reasonOf } from './handleWrite';
import { earlierAnswer, idempotencyIdOf, once } from './idempotency';

/** Who asks an outside system for something. A repeat has the same `id`. */
export interface Sender extends Values {
  id: string;
  actor: string;
  reason?: string;
}

export interface Command extends Pick<AuditEvent, 'action' | 'resource' | 'key'> {
  /** What is asked, for the audit and to tell a repeat from another request. */
  details: Values;
  /**
   * It asks for a state, so doing it twice is harmless. Each try then gets a new id: taken for a
   * repeat, it would be confirmed even if the state has changed back since.
   */
  setsState?: boolean;
  /** Asks the outside system, and throws unless it was done. */
  send?(sender: Sender): Promise<unknown>;
  /** The changes that follow from it here. */
  plan?(work: Work): Promise<Change[]>;
  /** Runs in the transaction that audits it. */
  answer(work: Work, sender: Sender): unknown;
}

/** Has an outside system do something, outside any transaction, and audits how that went. */
export async function handleCommand(context: Context, request: FastifyRequest, command: Command) {
  const { action, resource, key, details } = command;
  const reading = readingAs(context, request);
  const earlier = await earlierAnswer(reading, request, details);
  if (earlier) return earlier.answer;

  const { actor } = reading;
  const reason = reasonOf(request);
  const keptId = command.setsState ? undefined : idempotencyIdOf(actor, request, details);
  const sender = {
    id: keptId ?? randomUUID(),
    actor: actor.username,
    reason,
  };
  const event = { action, reason, address: request.ip };
  const record = ({ db }: Pick<Work, 'db'>, outcome: Values) => {
    const item = detailsItem(sender.id, { ...details, ...outcome });
    return appendAudit(db, { ...event, actor, resource, key, items: [item] });
  };

  // What went out is audited even if nothing can be stored for it here.
  const recordFailure = (confirmed: boolean) => async (error: unknown) => {
    const outcome = { confirmed, error: messageOf(error) };
    if (command.send) await auditedTransaction(context.database, (db) => record({ db }, outcome));
    throw error;
  };

  await command.send?.(sender).catch(recordFailure(false));
  return auditedTransaction(context.database, (db) => {
    const work = { context, db, actor };
    return once(work, request, details, async () => {
      const changes = (await command.plan?.(work)) ?? [];
      await (changes.length > 0 ? commit(work, changes, event) : record(work, { confirmed: true }));
      return command.answer(work, sender);
    });
  }).catch(recordFailure(true));
}
