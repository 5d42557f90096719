import { randomGroups } from '../../core/random';
import { PROGRESS_HEADER } from '../../core/wire';
import { canceled } from './ApiError';
import { observable } from './observable';
import type { Exchange } from './transport';

const SHOWN_AFTER_MS = 700;

export interface LongCall {
  id: string;
  /** How much of its body has gone out, from 0 to 1. */
  uploaded: () => number;
  /** The call's own answer says whether this came in time. */
  cancel: () => Promise<void>;
}

/** The operations and previews that have run for long enough to be shown, oldest first. */
export const longCalls = observable<LongCall[]>([]);

/** Sends a call under a name by which it can be followed and canceled. */
export async function followed<Options extends Exchange & { dryRun?: boolean }>(
  options: Options,
  send: (options: Options) => Promise<unknown>,
  askToCancel: (id: string) => Promise<unknown>,
): Promise<unknown> {
  const { dryRun, signal, onProgress } = options;
  const [id, dropped] = [randomGroups(32), new AbortController()];
  let uploaded = onProgress ? 0 : 1;

  async function cancel() {
    await askToCancel(id);
    // Neither can save anything, so there is no answer to wait for.
    if (dryRun || uploaded < 1) dropped.abort(canceled());
  }
  const call = { id, uploaded: () => uploaded, cancel };
  const timer = setTimeout(() => longCalls.set([...longCalls.get(), call]), SHOWN_AFTER_MS);
  try {
    return await send({
      ...options,
      headers: { ...options.headers, [PROGRESS_HEADER]: id },
      // A call with a signal has no time-out, so only one that can be dropped gets another.
      signal:
        (dryRun ?? onProgress)
          ? AbortSignal.any([dropped.signal, ...(signal ? [signal] : [])])
          : signal,
      onProgress: onProgress && ((share) => onProgress((uploaded = share))),
    });
  } catch (error) {
    // One person's long calls take turns, so a preview that nobody waits for would hold up the next.
    if (dryRun && signal?.aborted) askToCancel(id).catch(() => undefined);
    throw dropped.signal.aborted ? dropped.signal.reason : error;
  } finally {
    clearTimeout(timer);
    if (longCalls.get().includes(call))
      longCalls.set(longCalls.get().filter((each) => each !== call));
  }
}
