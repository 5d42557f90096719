import type { Feature } from '../context';
import { untyped, type Db } from '../db/database';
import { countedColumns, countInto } from '../db/keptCounts';

const DAY_MS = 24 * 60 * 60 * 1000;
const RETENTION_INTERVAL_MS = 60 * 60 * 1000;
const ROWS_AT_A_TIME = 1000;

/** A job that removes the rows whose ISO `column` is older than the retention, if one is set. */
export const retentionJob =
  (table: string, column: string): Feature['job'] =>
  ({ database, tables, stopping, settings: { retentionDays } }) => {
    if (!retentionDays) return undefined;
    const spec = tables.get(table);

    async function removeSome(db: Db, cutoff: string): Promise<number> {
      const old = untyped(db).selectFrom(table).select('id').where(column, '<', cutoff);
      const removed = await untyped(db)
        .deleteFrom(table)
        .where('id', 'in', old.limit(ROWS_AT_A_TIME))
        .returning(['id', ...(spec ? countedColumns(spec) : [])])
        .execute();
      await countInto(db, spec, removed, -1);
      return removed.length;
    }

    return {
      everyMs: RETENTION_INTERVAL_MS,
      async run() {
        const cutoff = new Date(Date.now() - retentionDays * DAY_MS).toISOString();
        for (let removed = ROWS_AT_A_TIME; removed === ROWS_AT_A_TIME && !stopping.aborted;) {
          removed = await database.writer.transaction().execute((db) => removeSome(db, cutoff));
        }
      },
    };
  };
