import type { Hint } from '../../core/hints';
import { getConfig } from './config';
import { observable, useObservable } from './observable';

// What screens know of the server's events. `push/` has the stream, and loads after the first page.

/** A resource's name, or that and one key. */
export type Heed = string | readonly [resource: string, key: unknown];

/** True while hints arrive. */
export const isPushed = observable(false);

/** The latest hint. Without one, any may have been missed. */
export const heard = observable<{ hint?: Hint }>({});

/** The readings under way that a hint has caused, each by the start of its query's key. */
const unasked = new Set<{ name: unknown }>();

export const isAnyUnasked = () => unasked.size > 0;

let isStarting = false;

/** True only while such a reading's calls set out, so nothing that a person asks for is taken for one. */
export const isHinted = () => isStarting;

/** Runs such a reading. */
export async function inBackground(name: unknown, read: () => Promise<unknown>): Promise<void> {
  const reading = { name };
  unasked.add(reading);
  isStarting = true;
  const done = read();
  isStarting = false;
  await done.finally(() => unasked.delete(reading));
}

/** Such a reading does not show as loading, since what is on screen stays usable. */
export const isUnasked = (
  name: unknown,
  read: { isPending?: boolean; isPlaceholderData?: boolean },
) => [...unasked].some((each) => each.name === name) && !read.isPending && !read.isPlaceholderData;

const SLOWEST_POLL_MS = 60_000;

/** With hints, a poll only keeps its user signed in, and catches what no hint tells of. */
export function usePollInterval(everyMs = 0, on?: readonly Heed[]): number {
  const slow = Math.min(SLOWEST_POLL_MS, (getConfig().idleSeconds * 1000) / 4);
  return useObservable(isPushed) && on ? Math.max(everyMs, slow) : everyMs;
}
