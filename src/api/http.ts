import {
  isDeferred,
  type ChangeRequest,
  type Deferral,
  type HeldPreview,
  type Hold,
} from '../../core/approvals';
import { BACKGROUND_HEADER } from '../../core/hints';
import { randomGroups } from '../../core/random';
import { encodeReason, SECRETS_HEADER } from '../../core/wire';
import { lastRequest, logOutIfIdle, recordActivity } from './activity';
import { canceled, hasStatus, isUnauthorized } from './ApiError';
import { currentUser, doubtRights, isBundled } from './currentUser';
import { saveFile } from './download';
import { isAnyUnasked, isHinted } from './hints';
import { followed } from './longWork';
import { askFirst, holdsIn, Stored } from './requests';
import { endSession, session } from './session';
import { renewSession } from './tokens';
import { send, type Exchange } from './transport';

const COMMAND_TIME_OUT_MS = 30_000;

/** What a provider's method gets beside its input, and hands on to `request`. */
export interface Call extends Pick<Exchange, 'signal' | 'onProgress'>, Deferral {
  /** The same for every try of one write, so that a lost reply cannot make it act twice. */
  idempotencyKey?: string;
  /** Why the change is made, for the audit. */
  reason?: string;
  dryRun?: boolean;
  /** Of a dry run: the write is refused if it would now do anything else. */
  digest?: string;
  /** The person knows that it may need an approval, so that is asked for without a question. */
  asksIfHeld?: boolean;
  /** Does not put off the idle log-out: for what the shell polls on every screen. */
  passive?: boolean;
}

export interface RequestOptions extends Exchange, Call {
  /** Of the record that a write starts from. */
  version?: unknown;
  /**
   * Has an outside system do something: sent past every cache, and never left hanging. Without a
   * key it counts as a new wish, so the answer to an earlier one cannot stand in for it.
   */
  command?: boolean;
  /** Sends no token, and leaves the session alone whatever the answer. */
  anonymous?: boolean;
}

/** A 401 gets one refresh, and then the log-out. */
async function sendSignedIn(path: string, options: RequestOptions): Promise<unknown> {
  // Otherwise other people's changes would keep a deserted screen signed in.
  if (options.passive ?? (isAnyUnasked() && !options.idempotencyKey)) logOutIfIdle();
  else recordActivity(lastRequest);
  const used = session.get();
  try {
    return await send(path, options, used?.token);
  } catch (error) {
    const renewed = used && isUnauthorized(error) && (await renewSession(used));
    if (!renewed) throw error;
    return send(path, options, renewed.token).catch((again: unknown) => {
      if (isUnauthorized(again) && session.reload()?.token === renewed.token) endSession('expired');
      throw again;
    });
  }
}

/** Every call passes here, so nothing that is not specified can reach an existing back end. */
function onTheWire(options: RequestOptions): RequestOptions {
  const { command, version, dryRun, digest, propose, runAt, revertAt, query, headers } = options;
  const plain: RequestOptions = command
    ? { cache: 'no-store', timeoutMs: COMMAND_TIME_OUT_MS, ...options }
    : options;
  if (!isBundled()) {
    if (dryRun) throw new TypeError('An existing back end would take a dry run for the change');
    if (isDeferred(options)) throw new TypeError('An existing back end would do it at once');
    return plain;
  }
  const key = options.idempotencyKey ?? (command && !dryRun && randomGroups(32));
  const reason = encodeReason(options.reason);
  return {
    ...plain,
    query: { ...query, ...(dryRun && { dryRun }), digest, propose, runAt, revertAt },
    headers: {
      // A secret is fetched only to be shown or copied.
      [SECRETS_HEADER]: 'hidden',
      ...(isHinted() && { [BACKGROUND_HEADER]: '1' }),
      ...(typeof version === 'number' && { 'If-Match': `"${version}"` }),
      ...(key && { 'Idempotency-Key': key }),
      ...(reason && { 'X-Reason': reason }),
      ...headers,
    },
  };
}

/** Operations, their previews and uploads. A command is on its way at once, and cannot be called back. */
const canFollow = ({ idempotencyKey, dryRun, onProgress, command }: RequestOptions) =>
  !command &&
  Boolean(idempotencyKey ?? dryRun ?? onProgress) &&
  currentUser.get()?.capabilities.includes('progress');

const askToCancel = (id: string) => request(`/progress/${id}/cancel`, { method: 'POST' });

/** Asks for approval of a write that was held, once the person wants that. */
async function propose(path: string, options: RequestOptions, holds: Hold[]): Promise<unknown> {
  // A time limit must not run while they think.
  const call = { ...options, signal: undefined };
  const preview = (signal?: AbortSignal) =>
    request(path, { ...call, signal, dryRun: true }) as Promise<HeldPreview>;
  const terms = options.asksIfHeld ? {} : await askFirst({ holds, preview, reason: call.reason });
  if (!terms) throw canceled();
  // A retry is held again first, and must then find its request.
  const idempotencyKey = call.idempotencyKey && `${call.idempotencyKey}-proposed`;
  return request(path, { ...call, ...terms, idempotencyKey, propose: true });
}

/**
 * Calls the API at `path` under `apiUrl`. After a 403 the user's rights are loaded again. A write that
 * becomes a request throws `Stored`. With `propose: false`, one that is held is only refused.
 */
export async function request(path: string, options: RequestOptions = {}): Promise<unknown> {
  if (options.anonymous) return send(path, onTheWire(options));
  const sendAs = (call: RequestOptions) => sendSignedIn(path, onTheWire(call));
  const sending = canFollow(options) ? followed(options, sendAs, askToCancel) : sendAs(options);
  const answer = await sending.catch((error: unknown) => {
    if (hasStatus(error, 403)) doubtRights();
    const holds = options.propose === undefined && holdsIn(error);
    if (holds) return propose(path, options, holds);
    throw error;
  });
  if (isDeferred(options) && !options.dryRun)
    throw new Stored((answer as { request: ChangeRequest }).request);
  return answer;
}

export const post = (path: string, body?: unknown, options?: RequestOptions) =>
  request(path, { ...options, method: 'POST', body });

/** Saves what a call answers. A plain link could not carry the bearer token. */
export async function download(path: string, name: string, options?: RequestOptions) {
  saveFile(name, (await request(path, { ...options, reply: 'blob' })) as Blob);
}
