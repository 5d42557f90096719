import { getConfig } from './config';
import { stored } from './observable';
import { session } from './session';
import { logOut } from './tokens';

const storedTime = (name: string) =>
  stored(name, (found) => (typeof found === 'number' ? found : undefined));

/** Both are of any tab. */
export const lastRequest = storedTime('lastRequest');
export const lastInput = storedTime('lastInput');

export function msUntilIdle(): number {
  const { idleSeconds, idleCounts } = getConfig();
  const last = (idleCounts === 'input' ? lastInput : lastRequest).reload() ?? Date.now();
  return last + idleSeconds * 1000 - Date.now();
}

export function logOutIfIdle(): void {
  if (session.get() && msUntilIdle() <= 0) void logOut('idle');
}

/** Checks first, so that a poll or a touch after the computer wakes cannot revive a session. */
export function recordActivity(kind: typeof lastRequest): void {
  logOutIfIdle();
  if (session.get()) kind.set(Date.now());
}

export function restartIdleTime(): void {
  lastRequest.set(Date.now());
  lastInput.set(Date.now());
}
