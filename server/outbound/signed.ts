import { createHmac } from 'node:crypto';
import { isObject, type Values } from '../../core/values';
import type { Settings } from '../settings';
import { callOutside, OutboundError } from './http';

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

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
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
  const [method, text] = body ? ['POST', JSON.stringify(body)] : ['GET', undefined];
  const answer = parsed(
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
  const result = isObject(answer) ? read(answer) : undefined;
  if (result !== undefined) return result;
  throw new OutboundError(`${new URL(base).host} gave an answer that makes no sense`);
}
