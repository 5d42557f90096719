import { sql } from 'kysely';
import { DAY_MS } from '../../core/time';
import type { Context } from '../context';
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

export type Kept = keyof Context['settings']['retentionDays'];

/** The time before which the retention removes these, if one is set. */
export function cutoffOf({ settings }: Pick<Context, 'settings'>, kept: Kept): number | undefined {
  const days = settings.retentionDays[kept];
  return days === Infinity ? undefined : Date.now() - days * DAY_MS;
}
