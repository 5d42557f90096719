import { sql } from 'kysely';
import type { Context, Feature } from '../context';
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

const DAY_MS = 24 * 60 * 60 * 1000;
const RETENTION_INTERVAL_MS = 60 * 60 * 1000;

/**
 * A job that removes what is older than the retention, if one is set. `removeSome` takes so little
 * that an incoming batch hardly waits, and says whether it found any.
 */
export const retentionJob =
  (removeSome: (context: Context, db: Db, cutoff: number) => Promise<boolean>): Feature['job'] =>
  (context) => {
    const { database, stopping, settings } = context;
    const { retentionDays } = settings;
    if (!retentionDays) return undefined;
    return {
      everyMs: RETENTION_INTERVAL_MS,
      async run() {
        const cutoff = Date.now() - retentionDays * DAY_MS;
        const removing = (db: Db) => removeSome(context, db, cutoff);
        while (!stopping.aborted && (await database.activity.transaction().execute(removing)));
      },
    };
  };
