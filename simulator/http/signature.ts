import { createHmac, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { Refusal } from './system';

const MAX_AGE_SECONDS = 5 * 60;

export function isSameSecret(given: unknown, expected: string): boolean {
  const [left, right] = [Buffer.from(String(given)), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}

/** A hook that admits only what Pitboss signed in the last five minutes. */
export const requireSignature = (platformKey: string) => async (request: FastifyRequest) => {
  const { headers, method, url, signedBody = '' } = request;
  const timestamp = String(headers['x-pitboss-timestamp']);
  const expected = createHmac('sha256', platformKey)
    .update([timestamp, method, url, signedBody].join('\n'))
    .digest('hex');
  if (!isSameSecret(headers['x-pitboss-signature'], expected))
    throw new Refusal('The signature is wrong', 401);
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= MAX_AGE_SECONDS))
    throw new Refusal('The signature is too old', 401);
};
