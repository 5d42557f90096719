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

/** The stream is never silent for longer. */
export const HEARTBEAT_MS = 5000;

export const concerns = ({ resource, keys }: Hint, wanted: string, key?: string) =>
  resource === wanted && (key === undefined || !keys || keys.includes(key));

const [BURST, STEADY_MS] = [5, 4000];

/**
 * Paces one screen's reading. A few hints in a row are followed at once, and an endless stream of
 * them every few seconds. It gives the time to wait, and counts the reading as made.
 */
export function pacer() {
  let booked = 0;
  return (now: number) => {
    booked = Math.max(booked, now) + STEADY_MS;
    return Math.max(0, booked - now - BURST * STEADY_MS);
  };
}
