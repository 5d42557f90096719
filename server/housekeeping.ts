import { idleCutoff } from './auth/sessions';
import type { Context, Feature } from './context';
import { untyped } from './db/database';

export const HOUSEKEEPING_INTERVAL_MS = 10 * 60_000;

const EXPIRING = ['sys_tokens', 'sys_mailed_secrets', 'sys_attempts', 'sys_idempotency'] as const;

/** Frees the space of rows that have lapsed. Their readers check the time themselves. */
export async function removeExpired({ database: { writer }, settings }: Context): Promise<void> {
  await writer.deleteFrom('sys_sessions').where('lastSeenAt', '<=', idleCutoff(settings)).execute();
  for (const table of EXPIRING) {
    await writer.deleteFrom(table).where('expiresAt', '<=', Date.now()).execute();
  }
}

const DAY_MS = 24 * 60 * 60 * 1000;
const RETENTION_INTERVAL_MS = 60 * 60 * 1000;
const ROWS_AT_A_TIME = 1000;
/** A run is bounded, because a shutdown waits for it. What it leaves goes in the next. */
const MAX_ROUNDS = 500;

/** A job that removes the rows whose ISO `column` is older than the retention, if one is set. */
export const retentionJob =
  (table: string, column: string): Feature['job'] =>
  ({ database, settings: { retentionDays } }) => {
    if (!retentionDays) return undefined;
    const db = untyped(database.writer);
    return {
      everyMs: RETENTION_INTERVAL_MS,
      async run() {
        const cutoff = new Date(Date.now() - retentionDays * DAY_MS).toISOString();
        const old = db
          .selectFrom(table)
          .select('id')
          .where(column, '<', cutoff)
          .limit(ROWS_AT_A_TIME);
        for (let round = 0; round < MAX_ROUNDS; round++) {
          const { numDeletedRows } = await db
            .deleteFrom(table)
            .where('id', 'in', old)
            .executeTakeFirstOrThrow();
          if (numDeletedRows < ROWS_AT_A_TIME) return;
        }
      },
    };
  };
