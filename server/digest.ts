import { createHash, randomBytes, type Hash } from 'node:crypto';

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

export function addToDigest(hash: Hash, values: Iterable<unknown>): Hash {
  for (const value of values) hash.update(`${JSON.stringify(value)}\n`);
  return hash;
}

/** One digest for many JSON values, without joining them in memory. */
export const digestOf = (values: Iterable<unknown>): string =>
  addToDigest(createHash('sha256'), values).digest('hex');

export const randomToken = (): string => randomBytes(32).toString('base64url');
