import { sql } from 'kysely';
import type { Context, Job } from '../context';
import { untyped, type Db } from '../db/database';
import type { TableSpec } from '../db/tableSpec';

// What chat and logs share. Both arrive all day, are not audited, and have a writer of their own.

export const ACTIVITY_COUNTERS: TableSpec = {
  name: 'sys_activity_counters',
  columns: { name: 'text', lastId: 'integer' },
  primaryKey: ['name'],
  apart: true,
};

/**
 * Moves a table's counter on, and gives its last id. The transaction then holds the counter, so that
 * two copies of one batch cannot both find it new.
 */
export async function takeIds(db: Db, table: string, count: number): Promise<number> {
  const { lastId } = await untyped(db)
    .insertInto(ACTIVITY_COUNTERS.name)
    .values({ name: table, lastId: count })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({ lastId: sql`${sql.id(ACTIVITY_COUNTERS.name, 'lastId')} + ${count}` }),
    )
    .returning('lastId')
    .executeTakeFirstOrThrow();
  return Number(lastId);
}

/** Long work on chat or logs, as transactions so small that an incoming batch hardly waits. */
export type Steps = AsyncIterable<(db: Db) => Promise<unknown>>;

/** Says whether it got to the end before the shutdown. */
export async function takeSteps({ database, stopping }: Context, steps: Steps): Promise<boolean> {
  for await (const step of steps) {
    if (stopping.aborted) return false;
    await database.activity.transaction().execute(step);
  }
  return true;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const RETENTION_INTERVAL_MS = 60 * 60 * 1000;

type Kept = keyof Context['settings']['retentionDays'];

/** The time before which the retention removes these, if one is set. */
export function cutoffOf({ settings }: Pick<Context, 'settings'>, kept: Kept): number | undefined {
  const days = settings.retentionDays[kept];
  return days === Infinity ? undefined : Date.now() - days * DAY_MS;
}

export const retentionJob = (
  context: Context,
  kept: Kept,
  removing: (context: Context, cutoff: number) => Steps,
): Job => ({
  everyMs: RETENTION_INTERVAL_MS,
  async run() {
    const cutoff = cutoffOf(context, kept);
    if (cutoff) await takeSteps(context, removing(context, cutoff));
  },
});
