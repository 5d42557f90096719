import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';

// Taking turns on the main thread lets other requests in, but leaves no processor for their
// statements. So long work stops altogether while brief requests are being answered.

/** A request that takes longer is long work itself. */
const BRIEF_MS = 400;
/** However busy the server is, long work keeps a quarter of the time. */
const [STRETCH_MS, LONGEST_REST_MS] = [10, 30];
const LOOK_MS = 2;

const [underWay, behind] = [new Set<{ began: number }>(), new Set<{ began: number }>()];

/** Gives what to call once the request is over. */
export function noteRequest(): () => void {
  const request = { began: performance.now() };
  underWay.add(request);
  return () => underWay.delete(request);
}

/** A save that waits for a bulk change gains nothing if that stands back. */
export async function behindBulkChange(ended?: Promise<unknown>): Promise<void> {
  const save = { began: performance.now() };
  behind.add(save);
  await ended;
  behind.delete(save);
}

/** Gives what one piece of work awaits between its steps. */
export function standingBack(): () => Promise<void> {
  const start = performance.now();
  let due = start + LONGEST_REST_MS;
  // Its own request began before it did.
  const countBrief = (all: typeof underWay) =>
    [...all].filter(({ began }) => began > Math.max(start, performance.now() - BRIEF_MS)).length;
  const isAnyBrief = () => countBrief(underWay) > countBrief(behind);
  return async () => {
    const now = performance.now();
    if (now < due) return;
    while (isAnyBrief() && performance.now() < now + LONGEST_REST_MS) await setTimeout(LOOK_MS);
    due = performance.now() + STRETCH_MS;
  };
}

/** A long answer, which is made only as fast as the caller takes it and other requests allow. */
export function streamOf(parts: AsyncIterable<string | Uint8Array>): Readable {
  const standBack = standingBack();
  async function* unhurried() {
    for await (const part of parts) {
      yield part;
      await standBack();
    }
  }
  return Readable.from(unhurried(), { objectMode: false });
}
