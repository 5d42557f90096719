import { parseKeepingDigits, writeJson } from '../../core/json';
import { asText, isBlank, isObject, type Values } from '../../core/values';
import { RIGHTS_HEADER } from '../../core/wire';
import { ApiError } from './ApiError';
import { getConfig } from './config';
import { noteRights } from './currentUser';
import { fetchWithProgress } from './fetchWithProgress';
import { noteServerDate } from './serverClock';

const WRITE_TIMED_OUT = 'The server did not answer in time. It may or may not have been done.';
const UNREADABLE = 'The server did not answer with JSON. Check "apiUrl" in config.json.';

/** Long enough for the largest bulk change. */
const WRITE_TIME_OUT_MS = 300_000;

export interface Exchange {
  /** In place of `apiUrl`. */
  base?: string;
  method?: string;
  query?: Values;
  /** Sent as JSON, unless it is a FormData or a Blob. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** A write has one by default. With a `signal`, ending it is left to the caller. */
  timeoutMs?: number;
  cache?: RequestCache;
  /** How to read a successful answer. Defaults to JSON. */
  reply?: 'blob' | 'text' | 'stream';
  onHeaders?: (headers: Headers) => void;
  /** Told how much of the body has gone out, from 0 to 1. */
  onProgress?: (share: number) => void;
}

function urlOf(path: string, { base = getConfig().apiUrl, query = {} }: Exchange): URL {
  const url = new URL(base.replace(/\/+$/, '') + path, location.origin);
  for (const [name, value] of Object.entries(query)) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    for (const item of items.filter((candidate) => !isBlank(candidate))) {
      url.searchParams.append(Array.isArray(value) ? `${name}[]` : name, asText(item));
    }
  }
  return url;
}

function contentOf(response: Response, text: string): unknown {
  if (text.trim() === '') return undefined;
  try {
    return parseKeepingDigits(text);
  } catch {
    // A bare "OK" is a success. A web page, or JSON cut short, is not.
    const isPlainText = !/html|json/.test(response.headers.get('Content-Type') ?? '');
    if (isPlainText || !response.ok) return text;
    throw new ApiError(response.status, { message: UNREADABLE });
  }
}

async function exchange(path: string, call: Exchange, token?: string): Promise<unknown> {
  const { method = 'GET', body, signal, cache, onProgress } = call;
  const isJson = body !== undefined && !(body instanceof FormData || body instanceof Blob);
  const url = urlOf(path, call);
  const options = {
    method,
    signal,
    cache,
    body: isJson ? writeJson(body) : body,
    headers: {
      Accept: call.reply ? '*/*' : 'application/json',
      ...(isJson && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...call.headers,
    },
  };
  const failed = (error: unknown): never => {
    throw signal?.aborted ? error : new ApiError(0);
  };

  const sending = onProgress
    ? fetchWithProgress(url, options, onProgress)
    : fetch(new Request(url, options));
  const response = await sending.catch(failed);
  noteServerDate(response.headers.get('Date'));
  noteRights(response.headers.get(RIGHTS_HEADER));
  call.onHeaders?.(response.headers);
  if (response.ok && call.reply)
    return call.reply === 'stream' ? response.body : response[call.reply]().catch(failed);
  const content = contentOf(response, await response.text().catch(failed));
  if (!response.ok) throw new ApiError(response.status, isObject(content) ? content : {});
  return content;
}

/** One HTTP exchange with the API. It knows nothing of sessions: screens use `request`. */
export async function send(path: string, call: Exchange, token?: string): Promise<unknown> {
  const isWrite = (call.method ?? 'GET') !== 'GET';
  const timeoutMs = call.timeoutMs ?? (isWrite ? WRITE_TIME_OUT_MS : undefined);
  if (call.signal || !timeoutMs) return exchange(path, call, token);
  const timed = (signal: AbortSignal) => exchange(path, { ...call, signal }, token);
  return inTime(timed, undefined, timeoutMs, WRITE_TIMED_OUT);
}

/** Longer than the bundled server waits for an outside system, so that its reason arrives first. */
const TIME_OUT_MS = 15_000;
const TIMED_OUT = 'The server did not answer in time.';

/** Fails a call that takes too long, and ends it when `left` aborts. */
export async function inTime<Data>(
  load: (signal: AbortSignal) => Promise<Data>,
  left?: AbortSignal,
  limitMs = TIME_OUT_MS,
  message = TIMED_OUT,
): Promise<Data> {
  const timeOut = AbortSignal.timeout(limitMs);
  try {
    return await load(left ? AbortSignal.any([left, timeOut]) : timeOut);
  } catch (error) {
    // An answer has come if the time went by while someone was asked about a held write.
    const isAnswered = error instanceof ApiError && error.status > 0;
    throw timeOut.aborted && !isAnswered ? new ApiError(0, { message }) : error;
  }
}
