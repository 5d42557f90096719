import { sql } from 'kysely';
import { HOUR_MS } from '../../../core/time';
import type { Values } from '../../../core/values';
import type { Context } from '../../context';
import { untyped, type Db } from '../../db/database';
import { countedColumns, countInto } from '../../db/keptCounts';
import type { Steps } from '../../engine/sideWrite';
import { takeIds } from '../../store/activity';
import { heldPlayers } from '../erasure/store';
import { AT_A_TIME, HISTORY, writerOf } from './messages';
import { dropEmptyTallies, SEAT, tallying } from './tallies';

/** For so long after a player's message, what staff write at that table may be an answer to it. */
export const ANSWERED_WITHIN_MS = 2 * HOUR_MS;

/** It reads them again, since another instance may have been first. */
async function remove(context: Context, db: Db, ids: unknown[], upTo: number) {
  const table = context.tables.get(HISTORY);
  await takeIds(db, HISTORY, 0);
  const rows = await untyped(db)
    .selectFrom(HISTORY)
    .select([...new Set(['id', 'date', ...SEAT, ...(table ? countedColumns(table) : [])])])
    .where('id', 'in', ids)
    .execute();
  await tallying(db, rows, -1, () =>
    untyped(db).deleteFrom(HISTORY).where('id', 'in', ids).execute(),
  );
  await countInto(db, table, rows, -1);
  await dropEmptyTallies(db, upTo);
}

/** Spares the messages of a player who is on hold, and what may be the answers to them. */
export async function* removingOldMessages(context: Context, cutoff: number): Steps {
  const old = untyped(context.database.reader)
    .selectFrom(HISTORY)
    .select(['id', 'date', 'type', ...SEAT])
    .where('date', '<', cutoff)
    .orderBy('date', (by) => by.asc().nullsFirst())
    .orderBy('id')
    .limit(AT_A_TIME);
  const sparedUntil = new Map<unknown, number>();
  let page: Values[] = await old.execute();
  for (let last = page.at(-1); last; last = page.at(-1)) {
    const [{ has }, upTo] = [await heldPlayers(context), Number(last.date)];
    const ids = page.flatMap((row) => {
      const isHeld = has(writerOf(row));
      if (isHeld) sparedUntil.set(row.tableId, Number(row.date) + ANSWERED_WITHIN_MS);
      const isAnswer =
        row.type === 'admin' && Number(row.date) <= (sparedUntil.get(row.tableId) ?? -1);
      return isHeld || isAnswer ? [] : [row.id];
    });
    if (ids.length > 0) yield (db) => remove(context, db, ids, upTo);
    page = await old.where(sql<boolean>`("date", id) > (${upTo}, ${last.id})`).execute();
  }
}
