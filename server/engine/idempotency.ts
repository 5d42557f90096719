import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { ALREADY_SAVED } from '../../core/wire';
import type { Actor, Work } from '../context';
import type { Db } from '../db/database';
import { digestOf } from '../digest';
import { actorOf } from '../http/guard';
import { Refusal } from '../refusal';

const KEPT_MS = 24 * 60 * 60 * 1000;

function identify(actor: Actor, request: FastifyRequest, sent: unknown) {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || key === '') return undefined;
  return {
    id: digestOf([actor.id, request.method, request.routeOptions.url, key]),
    // Keyed by what is not stored, so that the hash gives away no password in the body.
    requestHash: createHmac('sha256', key)
      .update(digestOf([request.url, sent]))
      .digest('hex'),
  };
}

/** The same for every repeat of one request, if it has an `Idempotency-Key`. */
export function idempotencyIdOf(actor: Actor, request: FastifyRequest, sent: unknown) {
  const identity = identify(actor, request, sent);
  return identity && digestOf([identity]);
}

export async function earlierAnswer({ db, actor }: Work, request: FastifyRequest, sent: unknown) {
  const identity = identify(actor, request, sent);
  if (!identity) return undefined;
  const earlier = await db
    .selectFrom('sys_idempotency')
    .selectAll()
    .where('id', '=', identity.id)
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
  if (!earlier) return undefined;
  if (earlier.requestHash === identity.requestHash) {
    return { answer: JSON.parse(earlier.answer) as unknown };
  }
  throw new Refusal(409, 'An earlier try with other values was already saved. Reload to see it.', {
    code: ALREADY_SAVED,
  });
}

/** For a call that was stored but then came to nothing. */
export async function forget(db: Db, request: FastifyRequest): Promise<void> {
  const identity = identify(actorOf(request), request, null);
  if (identity) await db.deleteFrom('sys_idempotency').where('id', '=', identity.id).execute();
}

/** Runs a write once per `Idempotency-Key`, inside its transaction. A repeat gets the first answer. */
export async function once(
  work: Work,
  request: FastifyRequest,
  sent: unknown,
  write: () => Promise<unknown>,
): Promise<unknown> {
  const identity = identify(work.actor, request, sent);
  if (!identity) return write();
  const earlier = await earlierAnswer(work, request, sent);
  if (earlier) return earlier.answer;

  const answer = await write();
  const row = { ...identity, answer: JSON.stringify(answer), expiresAt: Date.now() + KEPT_MS };
  await work.db
    .insertInto('sys_idempotency')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  return answer;
}
