import { asText, isObject } from '../../core/values';
import type { Tokens } from '../../core/wire';
import { ApiError } from './ApiError';
import { stored } from './observable';

export interface Session extends Tokens {
  /** Tells one sign-in from the next, while the tokens change. */
  id: string;
  username: string;
}

/** Why a session ended, when its user did not ask for it. */
export type EndReason = 'idle' | 'expired' | 'password';

export const session = stored<Session | undefined>('session', (found) =>
  isObject(found) && typeof found.token === 'string'
    ? {
        id: asText(found.id),
        username: asText(found.username),
        token: found.token,
        refreshToken: asText(found.refreshToken),
      }
    : undefined,
);

/** Tells when the sign-in has ended or another has begun, in whichever tab. */
export function onOtherSignIn(listener: () => void): void {
  let known = session.get()?.id;
  session.subscribe(() => {
    if (session.get()?.id === known) return;
    known = session.get()?.id;
    listener();
  });
}

const storedReason = stored<EndReason | undefined>('endReason', (found) =>
  found === 'idle' || found === 'expired' || found === 'password' ? found : undefined,
);

// The first tab to show the reason removes it from storage, so each tab keeps its own copy.
let reason = storedReason.get();
storedReason.subscribe(() => (reason = storedReason.get() ?? reason));

export const endReason = (): EndReason | undefined => reason;

export function forgetEndReason(): void {
  reason = undefined;
  storedReason.set(undefined);
}

export function endSession(why?: EndReason): void {
  storedReason.set(why);
  session.set(undefined);
}

/** An existing back end may keep the refresh token as it is, and leave it out. */
export function tokensOf(reply: unknown, refreshToken = ''): Tokens {
  if (!isObject(reply) || typeof reply.token !== 'string' || reply.token === '') {
    throw new ApiError(502, { message: 'The server answered without a token.' });
  }
  return { token: reply.token, refreshToken: asText(reply.refreshToken) || refreshToken };
}
