import { hasCapability } from './capabilities';
import { exchangeTokens } from './refresh';
import { endSession, session, type EndReason, type Session } from './session';
import { isUnauthorized } from './ApiError';
import { send } from './transport';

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
  const canRevoke = hasCapability('revoke');
  endSession(reason);
  // Nothing is left to do if this fails: the server ends idle tokens by itself.
  if (canRevoke) await revoke(ended).catch(() => undefined);
}
