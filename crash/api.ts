import type { EventEmitter } from 'node:events';
import { request } from 'undici';
import { messageOf, type Values } from '../core/values';
import { MAX_PAGE_SIZE, type Tokens } from '../core/wire';
import { need, needSame, Violation } from './expect';
import type { Tally } from './tally';

export const PASSWORD = 'Crash-password-1';
export const PLATFORM_KEY = 'the-platform-key-of-the-crash-test';
const HUNG_MS = 60_000;

/** The kill came before the answer. */
export class CutOff extends Error {}

interface Request {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Below `/api/v1`, unless it starts with `/platform`. */
  path: string;
  body?: object;
  headers?: Record<string, string>;
}

/** A write that a kill may cut off. */
export interface Call extends Request {
  /** Such as `save: edit`. */
  kind: string;
  /** Its idempotency key, and its reason, by which it is found in the audit and at the stand-ins. */
  tag: string;
  isSent?: true;
  /** The acknowledgement. */
  answer?: Values;
}

export interface Page<Item> {
  items: Item[];
  pagination: { totalCount: number };
}

export const nameOf = ({ kind, tag, answer }: Call) =>
  `${tag} (${kind}, ${answer ? 'acknowledged' : 'not acknowledged'})`;

/** `events` is told of each acknowledgement, under the first word of its kind. */
export function createApi(tally: Tally, events: EventEmitter) {
  let origin: string | undefined;
  let [token, tags] = ['', 0];

  async function exchange({ path, body, method = body ? 'POST' : 'GET', headers }: Request) {
    if (!origin) throw new CutOff();
    const isPlatform = path.startsWith('/platform');
    try {
      const answer = await request(`${origin}${isPlatform ? '' : '/api/v1'}${path}`, {
        method,
        body: body && JSON.stringify(body),
        headers: {
          authorization: `Bearer ${isPlatform ? PLATFORM_KEY : token}`,
          ...(body && { 'content-type': 'application/json' }),
          ...headers,
        },
        headersTimeout: HUNG_MS,
      });
      return { status: answer.statusCode, text: await answer.body.text() };
    } catch (error) {
      if (!origin) throw new CutOff();
      throw new Violation(`${method} ${path} failed without a kill: ${messageOf(error)}`);
    }
  }

  async function json<Answer = Values>(path: string, body?: object) {
    const { status, text } = await exchange({ path, body });
    need(status === 200, `${path} gave ${status}: ${text.slice(0, 500)}`);
    return JSON.parse(text) as Answer;
  }

  /** Gives the answer, or nothing if it has one of the statuses of `failures`. */
  async function send(call: Call, failures: number[] = []) {
    if (!origin) throw new CutOff();
    const { kind, tag, isSent: isRepeat } = call;
    call.isSent = true;
    const headers = { 'idempotency-key': tag, 'x-reason': tag, ...call.headers };
    const { status, text } = await exchange({ ...call, headers }).catch((error: unknown) => {
      if (!isRepeat) tally.call(kind, 'cut off');
      throw error;
    });
    tally.call(kind, isRepeat ? 'sent again' : 'acknowledged');
    if (failures.includes(status)) return undefined;
    const what = `${isRepeat ? 'The repeat of ' : ''}${nameOf(call)}`;
    need(status < 300, `${what} gave ${status}: ${text.slice(0, 500)}`);
    const answer = JSON.parse(text) as Values;
    call.answer ??= answer;
    events.emit(kind.replace(/:.*/, ''));
    return answer;
  }

  return {
    json,
    send,
    connect: (address: string) => void (origin = address),
    /** From now on, a call that fails was cut off. */
    expectKill: () => void (origin = undefined),
    newTag: () => `call${String(++tags).padStart(6, '0')}x`,
    async signIn() {
      ({ token } = await json<Tokens>('/token/get', { username: 'admin', password: PASSWORD }));
    },
    /** The key of an acknowledged call must have outlived the kill. */
    async needSameAnswer(call: Call) {
      needSame(`The answer to the repeat of ${nameOf(call)}`, await send(call), call.answer);
    },
    count: async (path: string, filter = '') =>
      (await json<Page<unknown>>(`${path}?limit=1&${filter}`)).pagination.totalCount,
    async all<Item>(path: string, filter = '') {
      const found: Item[] = [];
      for (;;) {
        const query = `limit=${MAX_PAGE_SIZE}&offset=${found.length}&${filter}`;
        const { items } = await json<Page<Item>>(`${path}?${query}`);
        found.push(...items);
        if (items.length < MAX_PAGE_SIZE) return found;
      }
    },
  };
}

export type Api = ReturnType<typeof createApi>;
