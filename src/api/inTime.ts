import { ApiError } from './ApiError';

/** Longer than the bundled server waits for an outside system, so that its reason arrives first. */
const TIME_OUT_MS = 15_000;
const TIMED_OUT = 'The server did not answer in time.';

/** Fails a call that takes too long, and ends it when `left` aborts. */
export async function inTime<Data>(
  load: (signal: AbortSignal) => Promise<Data>,
  left?: AbortSignal,
  limitMs = TIME_OUT_MS,
  message = TIMED_OUT,
): Promise<Data> {
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(new ApiError(0, { message })), limitMs);
  left?.addEventListener('abort', () => call.abort(left.reason));
  try {
    return await load(call.signal);
  } catch (error) {
    throw call.signal.aborted ? call.signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}
