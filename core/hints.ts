/** An event of `GET /events`: something has changed, and can be read again through the usual calls. */
export interface Hint {
  resource: string;
  /** Left out when there are many, or when they are not known. */
  keys?: string[];
}

/** The stream's first event, and its next after any hints were lost: all must be read again. */
export const READY = 'ready';

/** The hint that the listener's own rights have changed. */
export const OWN_RIGHTS = 'rights';

/** Marks a read that a hint has caused. Such reads take turns, and stand back for what people ask for. */
export const BACKGROUND_HEADER = 'X-Background';

/** The stream is never silent for longer. */
export const HEARTBEAT_MS = 5000;

export const concerns = ({ resource, keys }: Hint, wanted: string, key?: string) =>
  resource === wanted && (key === undefined || !keys || keys.includes(key));

const BURST = 8;
const STEADY_MS = { least: 1500, most: 10_000 };
/** A screen spends at most this share of an endless stream of hints on reading. */
const SHARE = 1 / 40;

/**
 * Paces one screen's reading. A few hints in a row are followed at once, and an endless stream of
 * them more rarely, the slower the server answers. It gives the time to wait, and counts a reading.
 */
export function pacer(random = Math.random) {
  let [owed, at] = [0, 0];
  return (now: number, lastTookMs: number) => {
    const steadyMs = Math.min(STEADY_MS.most, Math.max(STEADY_MS.least, lastTookMs / SHARE));
    owed = Math.max(0, owed - (now - at) / steadyMs) + 1;
    // At uneven distances, or all screens would keep step.
    const wait = Math.max(0, owed - BURST) * steadyMs * (1 + random() / 2);
    [owed, at] = [Math.min(owed, BURST), now + wait];
    return wait;
  };
}
