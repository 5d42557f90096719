import { parseKeepingDigits, writeJson } from '../../core/json';
import { asText, isBlank, isObject, type Values } from '../../core/values';
import { ALREADY_SAVED, type ErrorBody } from '../../core/wire';
import { inOwnWords } from '../i18n/language';
import { getConfig } from './config';
import { fetchWithProgress } from './fetchWithProgress';
import { noteServerDate } from './serverClock';

const UNREACHABLE = 'The server could not be reached. Check your connection and try again.';
const TIMED_OUT = 'The server did not answer in time. It may or may not have been done.';
const UNREADABLE = 'The server did not answer with JSON. Check "apiUrl" in config.json.';

/** Long enough for the largest bulk change. */
const WRITE_TIME_OUT_MS = 300_000;

export class ApiError extends Error {
  override name = 'ApiError';
  /** 0 when no answer came. */
  readonly status: number;
  readonly body: Partial<ErrorBody>;

  constructor(status: number, body: Partial<ErrorBody> = {}) {
    const generic = status === 0 ? UNREACHABLE : `The request failed (HTTP ${status}).`;
    super(inOwnWords(asText(body.message) || asText(body.error) || generic));
    this.status = status;
    this.body = body;
  }
}

export interface Call {
  /** In place of `apiUrl`. */
  base?: string;
  method?: string;
  query?: Values;
  /** Sent as JSON, unless it is a FormData or a Blob. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** A write has one by default. A `signal`, with which the user can stop it, takes its place. */
  timeoutMs?: number;
  cache?: RequestCache;
  /** How to read a successful answer. Defaults to JSON. */
  reply?: 'blob' | 'text';
  /** Told how much of the body has gone out, from 0 to 1. */
  onProgress?: (share: number) => void;
}

function urlOf(path: string, { base = getConfig().apiUrl, query = {} }: Call): URL {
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

async function exchange(path: string, call: Call, token?: string): Promise<unknown> {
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
  if (response.ok && call.reply) return response[call.reply]().catch(failed);
  const content = contentOf(response, await response.text().catch(failed));
  if (!response.ok) throw new ApiError(response.status, isObject(content) ? content : {});
  return content;
}

/** One HTTP exchange with the API. It knows nothing of sessions: screens use `request`. */
export async function send(path: string, call: Call, token?: string): Promise<unknown> {
  const isWrite = (call.method ?? 'GET') !== 'GET';
  const timeoutMs = call.timeoutMs ?? (isWrite ? WRITE_TIME_OUT_MS : undefined);
  if (call.signal || !timeoutMs) return exchange(path, call, token);
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), timeoutMs);
  try {
    return await exchange(path, { ...call, signal: late.signal }, token);
  } catch (error) {
    throw late.signal.aborted ? new ApiError(0, { message: TIMED_OUT }) : error;
  } finally {
    clearTimeout(timer);
  }
}

/** No answer came, or only a gateway's. A write may have been made all the same. */
export const isUnanswered = (error: unknown): boolean =>
  error instanceof ApiError &&
  (error.status === 0 || (error.status >= 502 && !error.body.message && !error.body.error));

/** A write was refused because the record is no longer as it is on screen. */
export const isOutdated = (error: unknown): boolean =>
  error instanceof ApiError &&
  ([404, 412].includes(error.status) || error.body.code === ALREADY_SAVED);

export const isUnauthorized = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 401;
