import { setTimeout as pause } from 'node:timers/promises';
import { parseKeepingDigits } from '../../../../core/json';
import { asList, asText, isObject, type Values } from '../../../../core/values';
import { OutboundError } from '../../../outbound/exchange';
import { callOutside, type OutboundCall } from '../../../outbound/http';
import { StartError } from '../../../settings';
import { inert } from '../findings';

// The only calls that are no GET are the two for a token. No path comes from the source's answers.

const TIMEOUT_MS = 120_000;
const MAX_ANSWER_BYTES = 64 * 1024 * 1024;
const [TRIES, LONGEST_PAUSE_MS] = [7, 5 * 60_000];

/** One call has failed for good. The others may yet work. */
export class SourceError extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

/** For a `catch` after which the pull goes on. */
export function asFailure(error: unknown): SourceError {
  if (error instanceof SourceError) return error;
  throw error;
}

/** An answer that was cut short, or is a proxy's page. */
class Garbled extends Error {}

const describe = ({ message, refusal }: OutboundError) =>
  typeof refusal === 'string' ? `${message}: ${refusal}` : message;

const statusOf = (error: unknown) =>
  error instanceof OutboundError ? Number(error.fault.params.status) || undefined : undefined;

const isWorthRepeating = (error: OutboundError) =>
  error.outcome !== 'refused' && !/tooLarge|redirected/.test(error.fault.key);

export interface Patience {
  /** The pause before the second try. Each further one is twice as long. */
  firstPauseMs: number;
  teller: { say(line: string): void };
}

/** Repeats a call that only reads. If the host stays out of reach, the whole pull ends. */
export async function retrying<Result>(patience: Patience, call: () => Promise<Result>) {
  for (let tries = 1; ; tries++) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof OutboundError || error instanceof Garbled)) throw error;
      const failed = error instanceof OutboundError ? error : undefined;
      const cause = failed ? describe(failed) : error.message;
      if (tries === TRIES && failed?.fault.key.includes('unreachable'))
        throw new StartError(`${cause}. Nothing was changed.`);
      if (tries === TRIES || (failed && !isWorthRepeating(failed)))
        throw new SourceError(cause, statusOf(error));
      patience.teller.say(`${inert(cause)}. Trying again`);
      const asked = Math.min((failed?.retryAt ?? 0) - Date.now(), LONGEST_PAUSE_MS);
      await pause(Math.max(asked, patience.firstPauseMs * 2 ** (tries - 1)));
    }
  }
}

function parsed(bytes: Buffer): unknown {
  try {
    return parseKeepingDigits(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Garbled('The answer is not JSON in UTF-8');
  }
}

/** A list is repeated with brackets, as the console sends it. */
function searchOf(query: Values): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    asList(value).map((each) => [Array.isArray(value) ? `${name}[]` : name, asText(each)]),
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : '';
}

export interface Account {
  username: string;
  password: string;
}

/** Signs in to the old back end, whose `/api/v1` is at `base`. */
export async function openSource(base: string, account: Account, patience: Patience) {
  const call = (path: string, more: Partial<OutboundCall>) =>
    callOutside(base + path, { timeoutMs: TIMEOUT_MS, maxBytes: MAX_ANSWER_BYTES, ...more });
  let [token, refreshToken] = ['', ''];

  async function takeTokens(path: string, sent: object) {
    const headers = { 'content-type': 'application/json' };
    const reply = parsed(await call(path, { method: 'POST', headers, body: JSON.stringify(sent) }));
    if (!isObject(reply) || typeof reply.token !== 'string' || !/^[!-~]+$/.test(reply.token))
      throw new SourceError(
        `The answer has no token. ${isObject(reply) ? asText(reply.message) : ''}`,
      );
    [token, refreshToken] = [reply.token, asText(reply.refreshToken) || refreshToken];
  }

  const signIn = () =>
    retrying(patience, () => takeTokens('/token/get', account)).catch((error: unknown) => {
      if (!(error instanceof SourceError)) throw error;
      const cause = inert(error.message.trim());
      throw new StartError(`Cannot sign in at ${base} as ${account.username}: ${cause}`);
    });

  /** A refresh token may work only once, so any failure leads to a new sign-in. */
  const renew = () =>
    takeTokens('/token/refresh', { refreshToken, username: account.username }).catch(signIn);

  async function bytesAt(path: string): Promise<Buffer> {
    const ask = () => call(path, { headers: { authorization: `Bearer ${token}` } });
    for (const mend of [renew, signIn]) {
      try {
        return await ask();
      } catch (error) {
        if (statusOf(error) !== 401) throw error;
        await mend();
      }
    }
    return ask();
  }

  await signIn();
  return {
    host: new URL(base).host,
    json: (path: string, query: Values = {}) =>
      retrying(patience, async () => parsed(await bytesAt(path + searchOf(query)))),
  };
}

export type Source = Awaited<ReturnType<typeof openSource>>;
