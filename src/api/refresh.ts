import type { Tokens } from '../../core/wire';
import { endSession, session, tokensOf, type Session } from './session';
import { pause, withTabLock } from './tabLock';
import { ApiError } from './ApiError';
import { send } from './transport';

const TIMEOUT_MS = 30_000;
const RIVAL_WAIT_MS = 300;
const REFUSALS = [400, 401, 403, 404, 422];

/** Undefined when the server refuses. Any other failure says nothing of the session, and throws. */
export async function exchangeTokens(held: Session): Promise<Tokens | undefined> {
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
