import { isObject } from '../../core/values';
import { stored } from './observable';

/** Time for one tab's write to local storage to reach the others. */
const SETTLE_MS = 50;
/** A tab that crashes holds the others up for this long. */
const LEASE_MS = 5000;

const lease = stored('lock', (found) =>
  isObject(found) ? { owner: Number(found.owner), until: Number(found.until) } : undefined,
);

export const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

function isTaken(): boolean {
  const left = (lease.reload()?.until ?? 0) - Date.now();
  return left > 0 && left <= LEASE_MS;
}

/** Of the tabs that claim a free lease at once, the last to write has it. */
async function withLease<T>(work: () => Promise<T>): Promise<T> {
  const owner = Math.random();
  const claim = () => lease.set({ owner, until: Date.now() + LEASE_MS });
  const isOurs = () => lease.reload()?.owner === owner;
  const release = () => {
    if (isOurs()) lease.set(undefined);
  };
  do {
    if (!isTaken()) claim();
    await pause(SETTLE_MS);
  } while (!isOurs());

  const heartbeat = setInterval(claim, LEASE_MS / 5);
  window.addEventListener('pagehide', release);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    window.removeEventListener('pagehide', release);
    release();
  }
}

/** Runs `work` in one tab at a time. Plain-HTTP origins have no Web Locks. */
export async function withTabLock<T>(work: () => Promise<T>): Promise<T> {
  if (!('locks' in navigator)) return withLease(work);
  return navigator.locks.request('pitboss', () => pause(SETTLE_MS).then(work));
}
