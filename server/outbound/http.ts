import { tryParseJson } from '../../core/json';
import { isObject } from '../../core/values';

/** Its message names the host and the cause, never the rest of the address, which may hold a key. */
export class OutboundError extends Error {
  /** Whether the other side may have acted on the call. */
  isInDoubt = true;
  /** The `message` of a 4xx answer. */
  refusal?: string;
}

const NEVER_SENT = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'];
const DROPPED = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];
const MAX_REFUSAL_BYTES = 4096;

export interface OutboundCall extends Pick<RequestInit, 'method' | 'headers' | 'body'> {
  /** For the whole exchange, to the last byte. */
  timeoutMs?: number;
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

async function refusalIn(body: AsyncIterable<Uint8Array>) {
  const answer = tryParseJson(String((await readAtMost(body, MAX_REFUSAL_BYTES)) ?? ''));
  const message = 'value' in answer && isObject(answer.value) ? answer.value.message : undefined;
  return typeof message === 'string' ? message.slice(0, 500) : undefined;
}

/**
 * Calls an outside system at an address from the settings, and gives the body of a 2xx answer.
 * It follows no redirect. Never call it inside a transaction.
 */
export async function callOutside(url: string, call: OutboundCall = {}): Promise<Buffer> {
  const { timeoutMs = 10_000, maxBytes = 1024 * 1024, ...init } = call;
  const failure = (cause: string, known?: Partial<OutboundError>) =>
    Object.assign(new OutboundError(`${new URL(url).host} ${cause}`), known);
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const { ok, status, body } = await fetch(url, { ...init, signal, redirect: 'manual' });
    if (status >= 400 && status < 500) {
      const refusal = body ? await refusalIn(body) : undefined;
      throw failure(`answered ${status}`, { isInDoubt: false, refusal });
    }
    if (!ok) {
      await body?.cancel();
      const isRedirect = status >= 300 && status < 400;
      throw failure(`answered ${status}${isRedirect ? ', and redirects are not followed' : ''}`);
    }
    const bytes = body ? await readAtMost(body, maxBytes) : Buffer.alloc(0);
    if (!bytes) throw failure(`answered with more than ${maxBytes} bytes`);
    return bytes;
  } catch (error) {
    if (error instanceof OutboundError) throw error;
    if (signal.aborted) throw failure(`did not answer within ${timeoutMs} ms`);
    const code = isObject(error) && isObject(error.cause) ? error.cause.code : undefined;
    if (DROPPED.some((each) => each === code)) throw failure('dropped the connection');
    throw failure(`could not be reached${typeof code === 'string' ? ` (${code})` : ''}`, {
      isInDoubt: !NEVER_SENT.some((each) => each === code),
    });
  }
}
