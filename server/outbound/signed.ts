import { createHmac } from 'node:crypto';
import type { Values } from '../../core/values';
import { serverFault } from '../faults';
import type { Settings } from '../settings';
import { OutboundError } from './exchange';
import { callOutside, objectIn } from './http';

export interface SignedCall {
  base: string;
  path: string;
  /** With a body the call is a POST. */
  body?: Values;
}

function signatureHeaders(key: string, method: string, path: string, body: string) {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signed = [timestamp, method, path, body].join('\n');
  return {
    'x-pitboss-timestamp': timestamp,
    'x-pitboss-signature': createHmac('sha256', key).update(signed).digest('hex'),
  };
}

/**
 * Calls the game back end or an aggregator. `read` takes what is wanted from the answer, and gives
 * undefined for one that makes no sense.
 */
export async function callSigned<Result>(
  { platformKey, outboundTimeoutMs }: Settings,
  { base, path, body }: SignedCall,
  read: (answer: Values) => Result | undefined,
): Promise<Result> {
  const method = body ? 'POST' : 'GET';
  const text = body && JSON.stringify(body);
  const answer = objectIn(
    await callOutside(base + path, {
      method,
      body: text,
      timeoutMs: outboundTimeoutMs,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(platformKey && signatureHeaders(platformKey, method, path, text ?? '')),
      },
    }),
  );
  const result = answer && read(answer);
  if (result !== undefined) return result;
  throw new OutboundError('unknown', serverFault('outside.senseless', { who: new URL(base).host }));
}
