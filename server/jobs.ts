import type { FastifyInstance } from 'fastify';
import { messageOf } from '../core/values';
import type { Context, Job } from './context';
import { sideWrite } from './engine/sideWrite';
import { idleCutoff } from './identity/sessions';

/** A run that is due during the one before waits for it, so a slow database gathers no backlog. */
function repeat(context: Context, job: Job) {
  let [isRunning, isDue, lastFailure] = [false, false, ''];

  async function run() {
    try {
      await job.run();
      lastFailure = '';
    } catch (error) {
      // An outage would otherwise be logged twice a second.
      if (messageOf(error) === lastFailure) return;
      lastFailure = messageOf(error);
      throw error;
    } finally {
      isRunning = false;
      if (isDue) start();
    }
  }

  function start() {
    isDue = isRunning;
    if (isRunning || context.stopping.aborted) return;
    isRunning = true;
    context.inBackground(run());
  }

  start();
  return setInterval(start, job.everyMs);
}

/** Runs each job now and then at its interval, until the shutdown begins. */
export function startJobs(app: FastifyInstance, context: Context, jobs: Job[]): void {
  const timers = jobs.map((job) => repeat(context, job));
  app.addHook('preClose', async () => timers.forEach(clearInterval));
}

export const HOUSEKEEPING_INTERVAL_MS = 10 * 60_000;

const EXPIRING = [
  'sys_tokens',
  'sys_mailed_secrets',
  'sys_attempts',
  'sys_idempotency',
  'sys_rule_counts',
] as const;

/** Frees the space of rows that have lapsed. Their readers check the time themselves. */
export async function removeExpired(context: Context): Promise<void> {
  const remove = (
    table: (typeof EXPIRING)[number] | 'sys_sessions',
    column: 'expiresAt' | 'lastSeenAt',
    upTo: number,
  ) =>
    sideWrite(context, 'upkeep', (db) => db.deleteFrom(table).where(column, '<=', upTo).execute());
  await remove('sys_sessions', 'lastSeenAt', idleCutoff(context.settings));
  for (const table of EXPIRING) await remove(table, 'expiresAt', Date.now());
}
