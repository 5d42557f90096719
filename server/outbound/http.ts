import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Dispatcher } from 'undici';
import { tryParseJson } from '../../core/json';
import { isObject, type Values } from '../../core/values';
import { serverFault } from '../faults';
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

export function objectIn(bytes: Buffer | undefined): Values | undefined {
  const parsed = tryParseJson(String(bytes ?? ''));
  return 'value' in parsed && isObject(parsed.value) ? parsed.value : undefined;
}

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
      const said = objectIn(await content.catch(() => undefined));
      throw statusFailure(url, answer, refusalIn(said));
    }
    const bytes = await content;
    if (bytes) return bytes;
    throw new OutboundError(
      'unknown',
      serverFault('outside.tooLarge', { who: url.host, limit: maxBytes }),
    );
  } finally {
    exchange.end();
  }
}
