import { randomGroups } from '../../core/random';
import { writeHeaders, type WriteMeta } from './dataProvider';
import { request, type RequestOptions } from './http';

const TIME_OUT_MS = 30_000;

/**
 * Has an outside system do something: sent once, past every cache, and never left hanging.
 * Without a key it counts as a new wish, so the answer to an earlier one cannot stand in for it.
 */
export function command(
  path: string,
  options: Pick<RequestOptions, 'method' | 'body'>,
  meta?: WriteMeta,
): Promise<unknown> {
  const headers = writeHeaders({ meta: { idempotencyKey: randomGroups(32), ...meta } });
  return request(path, { ...options, headers, cache: 'no-store', timeoutMs: TIME_OUT_MS });
}
