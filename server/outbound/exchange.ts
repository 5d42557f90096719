import { once } from 'node:events';
import type { LookupFunction } from 'node:net';
import { Agent, Client, type Dispatcher } from 'undici';
import { FaultError, type Fault, type Said } from '../../core/faults/fault';
import { DAY_MS } from '../../core/time';
import { isObject } from '../../core/values';
import { serverFault } from '../faults';

/**
 * - `unsent`: it never went out, or the other side said "not now". It is safe to try again.
 * - `refused`: the other side said no, and did nothing.
 * - `unknown`: it may have been carried out.
 */
export type Outcome = 'unsent' | 'refused' | 'unknown';

/** Its message names the host and the cause, never the rest of the address, which may hold a key. */
export class OutboundError extends FaultError {
  /** The other side's own reason for a refusal, if it gave one, or why it was not even asked. */
  readonly refusal?: Said;
  /** The time before which it asked not to be called again. */
  readonly retryAt?: number;

  constructor(
    readonly outcome: Outcome,
    fault: Fault,
    { refusal, retryAt }: Pick<OutboundError, 'refusal' | 'retryAt'> = {},
  ) {
    super(fault);
    // It is stored, and PostgreSQL takes no NUL.
    this.refusal =
      typeof refusal === 'string'
        ? refusal.replaceAll('\0', '').slice(0, 500) || undefined
        : refusal;
    this.retryAt = retryAt;
  }

  /** The same fault, said of something else than the host. */
  saidOf(who: Fault, params?: Fault['params']): Fault {
    return { key: this.fault.key, params: { ...this.fault.params, who, ...params } };
  }
}

export interface Exchange {
  method?: 'GET' | 'HEAD' | 'POST' | 'PUT';
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Gives what stands in for the system's resolver. It throws for a host that is off limits. */
  pin?: () => Promise<LookupFunction>;
  /**
   * Only for a call that is safe to repeat, and is repeated: the other side may close a kept
   * connection just as a call is written to it, and then nobody knows whether the call arrived.
   */
  keepsConnection?: boolean;
}

const keptConnections = new Agent();

const beforeWriting =
  (notice: () => void): Dispatcher.DispatcherComposeInterceptor =>
  (dispatch) =>
  (options, handler) => {
    const start = handler.onRequestStart?.bind(handler);
    handler.onRequestStart = (...given) => {
      notice();
      start?.(...given);
    };
    return dispatch(options, handler);
  };

/**
 * One HTTP call to an outside system, which follows no redirect and is never repeated. Every wait
 * for it goes through `within`, whose failures say whether anything was sent. Always `end` it.
 */
export function openExchange(url: URL, { pin, keepsConnection, ...call }: Exchange) {
  const stop = new AbortController();
  const { signal } = stop;
  const stopped = once(signal, 'abort');
  let isSent = false;

  async function send() {
    const lookup = await pin?.();
    signal.throwIfAborted();
    const own = keepsConnection
      ? undefined
      : new Client(url.origin, { connect: { lookup, signal } });
    void stopped.then(() => own?.destroy());
    return (own ?? keptConnections).compose(beforeWriting(() => (isSent = true))).request({
      method: 'GET',
      ...call,
      origin: url.origin,
      path: url.pathname + url.search,
      signal,
    });
  }

  function failureOf(error: unknown, limitMs: number) {
    if (error instanceof OutboundError) return error;
    const code = isObject(error) && typeof error.code === 'string' ? error.code : undefined;
    const who = url.host;
    const why = signal.aborted ? 'ETIMEDOUT' : code;
    const unsent = (fault: Fault) => new OutboundError('unsent', fault);
    if (!isSent && why) return unsent(serverFault('outside.unreachableBy', { who, code: why }));
    if (!isSent) return unsent(serverFault('outside.unreachable', { who }));
    const fault = signal.aborted
      ? serverFault('outside.silent', { who, ms: limitMs })
      : serverFault('outside.dropped', { who });
    return new OutboundError('unknown', fault);
  }

  function within<Result>(limitMs: number, wait: Promise<Result>, since = performance.now()) {
    return new Promise<Result>((resolve, reject) => {
      // Neither a name's look-up nor a kept connection's making can be cut short, so none is awaited.
      const timer = setTimeout(
        () => {
          stop.abort();
          reject(failureOf(undefined, limitMs));
        },
        Math.max(1, since + limitMs - performance.now()),
      );
      void wait
        .then(resolve, (error: unknown) => reject(failureOf(error, limitMs)))
        .finally(() => clearTimeout(timer));
    });
  }
  return { send, within, end: () => stop.abort() };
}

const NOT_NOW = [408, 425, 429];
const LONGEST_PAUSE_MS = DAY_MS;

/** `Retry-After` is in seconds, or a date. */
function retryAtOf(header: unknown) {
  if (typeof header !== 'string') return undefined;
  const now = Date.now();
  const at = /^\d+$/.test(header) ? now + Number(header) * 1000 : Date.parse(header);
  return at > now ? Math.min(at, now + LONGEST_PAUSE_MS) : undefined;
}

/** What an answer that is not 2xx means. */
export function statusFailure(
  { host: who }: URL,
  { statusCode: status, headers }: Pick<Dispatcher.ResponseData, 'statusCode' | 'headers'>,
  refusal?: string,
): OutboundError {
  const retryAt = retryAtOf(headers['retry-after']);
  if (NOT_NOW.includes(status))
    return new OutboundError('unsent', serverFault('outside.busy', { who, status }), { retryAt });

  if (status < 400)
    return new OutboundError('unknown', serverFault('outside.redirected', { who, status }));
  const how = serverFault('outside.answered', { who, status });
  if (status < 500) return new OutboundError('refused', how, { refusal });
  return new OutboundError('unknown', how, { retryAt });
}
