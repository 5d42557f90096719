import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Work } from '../context';
import { digestOf } from '../digest';
import { HttpError } from '../http/errors';

const KEPT_MS = 24 * 60 * 60 * 1000;

/** Runs a write once per `Idempotency-Key`, inside its transaction. A repeat gets the first answer. */
export async function once(
  { db, actor }: Work,
  request: FastifyRequest,
  sent: unknown,
  write: () => Promise<unknown>,
): Promise<unknown> {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || key === '') return write();

  const id = digestOf([actor.id, request.method, request.routeOptions.url, key]);
  // Keyed by what is not stored, so that the hash gives away no password in the body.
  const requestHash = createHmac('sha256', key)
    .update(digestOf([request.url, sent]))
    .digest('hex');
  const earlier = await db
    .selectFrom('sys_idempotency')
    .selectAll()
    .where('id', '=', id)
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
  if (earlier?.requestHash === requestHash) return JSON.parse(earlier.answer);
  if (earlier)
    throw new HttpError(
      409,
      'An earlier try with other values was already saved (same Idempotency-Key). Reload to see it.',
    );

  const answer = await write();
  const row = { id, requestHash, answer: JSON.stringify(answer), expiresAt: Date.now() + KEPT_MS };
  await db
    .insertInto('sys_idempotency')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  return answer;
}
