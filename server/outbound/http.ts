import { createHmac } from 'node:crypto';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Dispatcher } from 'undici';
import { objectIn } from '../../core/json';
import type { Values } from '../../core/values';
import { serverFault } from '../faults';
import type { Settings } from '../settings';
import { openExchange, OutboundError, statusFailure, type Exchange } from './exchange';

export interface OutboundCall extends Omit<Exchange, 'keepsConnection'> {
  /** For the whole exchange, to the last byte. */
  timeoutMs: number;
  /** For the answer after decompression. */
  maxBytes?: number;
}

export async function readAtMost(body: AsyncIterable<Uint8Array>, maxBytes: number) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export const objectInBytes = (bytes?: Buffer) => objectIn(String(bytes ?? ''));

function refusalIn({ code, message, error }: Values = {}) {
  const words = [message, error].find((each) => typeof each === 'string' && each.trim());
  const parts = [typeof code === 'number' && String(code), words].filter(Boolean);
  return parts.join(': ') || undefined;
}

const contentOf = ({ headers, body }: Dispatcher.ResponseData) =>
  headers['content-encoding'] === 'gzip' ? pipeline(body, createGunzip(), () => {}) : body;

/**
 * Calls an outside system, and gives the body of a 2xx answer or throws an `OutboundError`. Never
 * call it inside a transaction.
 */
export async function callOutside(address: string, call: OutboundCall): Promise<Buffer> {
  const { timeoutMs, maxBytes = 1024 * 1024, headers, ...rest } = call;
  const url = new URL(address);
  const exchange = openExchange(url, {
    ...rest,
    headers: { 'user-agent': 'Pitboss', 'accept-encoding': 'gzip', ...headers },
  });
  const began = performance.now();
  try {
    const answer = await exchange.within(timeoutMs, exchange.send());
    const content = exchange.within(timeoutMs, readAtMost(contentOf(answer), maxBytes), began);
    if (answer.statusCode >= 300) {
      // The status says what became of the call, even if the rest of the answer is lost.
      const said = objectInBytes(await content.catch(() => undefined));
      throw statusFailure(url, answer, refusalIn(said));
    }
    const bytes = await content;
    if (bytes) return bytes;
    const fault = serverFault('outside.tooLarge', { who: url.host, limit: maxBytes });
    throw new OutboundError('unknown', fault);
  } finally {
    exchange.end();
  }
}

interface SignedCall {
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
  const answer = objectInBytes(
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
