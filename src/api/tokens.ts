import type { Tokens } from '../../core/wire';
import { ApiError, isUnauthorized } from './ApiError';
import { isBundled } from './currentUser';
import { endSession, session, tokensOf, type EndReason, type Session } from './session';
import { pause, withTabLock } from './tabLock';
import { send } from './transport';

const TIMEOUT_MS = 30_000;
const RIVAL_WAIT_MS = 300;
const REFUSALS = [400, 401, 403, 404, 422];

/** Undefined when the server refuses. Any other failure says nothing of the session, and throws. */
async function exchangeTokens(held: Session): Promise<Tokens | undefined> {
  const { refreshToken, username } = held;
  if (refreshToken === '') return undefined;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const call = { method: 'POST', body: { refreshToken, username }, signal };
    return tokensOf(await send('/token/refresh', call), refreshToken);
  } catch (error) {
    if (!(error instanceof ApiError)) throw new ApiError(0);
    if (REFUSALS.includes(error.status)) return undefined;
    throw error;
  }
}

async function refresh(stale: Session, onRefusal?: () => void): Promise<void> {
  const isOutdated = () => session.reload()?.token !== stale.token;
  if (isOutdated()) return;
  const tokens = await exchangeTokens(stale);
  // Should another tab have slipped past the lock and used the token up, its result is on the way.
  if (!tokens) await pause(RIVAL_WAIT_MS);
  if (isOutdated()) return;
  if (tokens) session.set({ ...stale, ...tokens });
  else onRefusal?.();
}

let running: Promise<void> | undefined;

const refreshOnce = (stale: Session, onRefusal?: () => void) =>
  (running ??= withTabLock(() => refresh(stale, onRefusal)).finally(() => (running = undefined)));

/** The same sign-in with new tokens, or undefined when it is over. All calls and tabs share one. */
export async function renewSession(stale: Session): Promise<Session | undefined> {
  if (session.reload()?.token === stale.token) {
    await refreshOnce(stale, () => endSession('expired'));
  }
  const current = session.get();
  return current?.id === stale.id ? current : undefined;
}

/** Renews tokens that still work, so a failure ends nothing: only a 401 can say that they do not. */
export async function prolongSession(): Promise<void> {
  const held = session.reload();
  if (held) await refreshOnce(held).catch(() => undefined);
}

async function revoke(ended: Session): Promise<void> {
  const revokeWith = (token: string) => send('/token/revoke', { method: 'POST' }, token);
  try {
    await revokeWith(ended.token);
  } catch (error) {
    // The refresh token outlives an expired token, and has to end too.
    const tokens = isUnauthorized(error) && (await exchangeTokens(ended));
    if (tokens) await revokeWith(tokens.token);
  }
}

/** Takes effect at once in every tab, whether or not the server can be told. */
export async function logOut(reason?: EndReason): Promise<void> {
  const ended = session.get();
  if (!ended) return;
  const canRevoke = isBundled();
  endSession(reason);
  // Nothing is left to do if this fails: the server ends idle tokens by itself.
  if (canRevoke) await revoke(ended).catch(() => undefined);
}
