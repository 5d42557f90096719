import { randomGroups } from '../../core/random';
import { writeHeaders, type WriteMeta } from './dataProvider';
import { ApiError, request, type RequestOptions } from './http';

const TIME_OUT_MS = 30_000;
const TIMED_OUT = 'The server did not answer in time. It may or may not have been done.';

/**
 * Has an outside system do something: sent once, past every cache, and never left hanging.
 * Without a key it counts as a new wish, so the answer to an earlier one cannot stand in for it.
 */
export async function command(
  path: string,
  options: Pick<RequestOptions, 'method' | 'body'>,
  meta?: WriteMeta,
): Promise<unknown> {
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(), TIME_OUT_MS);
  const headers = writeHeaders({ meta: { idempotencyKey: randomGroups(32), ...meta } });
  try {
    return await request(path, { ...options, headers, cache: 'no-store', signal: call.signal });
  } catch (error) {
    throw call.signal.aborted ? new ApiError(0, { message: TIMED_OUT }) : error;
  } finally {
    clearTimeout(timer);
  }
}
