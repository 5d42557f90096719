import { sql, type RawBuilder } from 'kysely';
import type { Values } from '../../../core/values';
import { batchesOf, entriesOf, untyped, writeBatches, type Db } from '../../db/database';
import { startInSql, startOf } from '../../db/keptCounts';
import type { TableSpec } from '../../db/tableSpec';
import { remembering } from '../../pace';

// The overview counts each table's messages and players since any moment. So for spans of time of six
// lengths, a row holds how many messages were written at a table in that span, and how many players
// wrote their last one there. Any period is a few dozen spans, and a few seconds before the first.

export const TALLIES: TableSpec = {
  name: 'chat_tallies',
  columns: {
    length: 'integer',
    start: 'integer',
    tableId: 'integer',
    messages: 'integer',
    players: 'integer',
  },
  primaryKey: ['length', 'start', 'tableId'],
  apart: true,
};

/** In milliseconds: from four seconds to a day and a half, each eight times the one before. */
const LENGTHS = [12, 15, 18, 21, 24, 27].map((power) => 2 ** power);

/** A player at a table. The index on these and the date finds when they last wrote there. */
export const SEAT = ['playerId', 'tableId', 'partnerId'];

/** When the player in that row's seat last wrote. Given a date too, PostgreSQL might take the dates' index. */
function lastDateAt(row: string) {
  const same = SEAT.map((name) => sql`own.${sql.id(name)} = ${sql.id(row, name)}`);
  return sql`(select "date" from chat_history as own where ${sql.join(same, sql` and `)}
    order by "date" desc nulls last limit 1)`;
}

/** Gives a way to ask when each of the messages' players last wrote at that table, if they have. */
function lastWritings(db: Db, messages: Values[]) {
  const named = messages.filter(({ playerId }) => playerId != null);
  const seats = new Set(named.map((each) => JSON.stringify(SEAT.map((name) => each[name]))));
  const query = sql<Values>`select "tableId", ${lastDateAt('seat')} as "date"
    from (select value ->> 0 as "playerId", cast(value ->> 1 as bigint) as "tableId",
      cast(value ->> 2 as bigint) as "partnerId" from ${entriesOf(db, `[${[...seats].join()}]`)}) as seat`.compile(
    db,
  );
  return async () => (await db.executeQuery(query)).rows.filter(({ date }) => date !== null);
}

type Delta = Record<'length' | 'start' | 'tableId' | 'messages' | 'players', number>;

/** Keeps the tallies right while `write` adds (1) or removes (-1) these rows. */
export async function tallying(
  db: Db,
  rows: Values[],
  sign: 1 | -1,
  write: () => Promise<unknown>,
) {
  const [deltas, once, last] = [new Set<Delta>(), remembering<Delta>(), lastWritings(db, rows)];
  function count(all: Values[], what: 'messages' | 'players', by: number) {
    for (const row of all) {
      for (const length of LENGTHS) {
        const [start, tableId] = [startOf(Number(row.date), length), Number(row.tableId)];
        const delta = once([length, start, tableId], () => ({
          length,
          start,
          tableId,
          messages: 0,
          players: 0,
        }));
        delta[what] += by;
        deltas.add(delta);
      }
    }
  }
  count(await last(), 'players', -1);
  await write();
  count(await last(), 'players', 1);
  count(rows, 'messages', sign);
  const changed = [...deltas].filter(({ messages, players }) => messages || players);
  const clash = { key: TALLIES.primaryKey, add: ['messages', 'players'] };
  await writeBatches(db, TALLIES.name, batchesOf(changed, 5), clash);
}

/** Drops the rows that removing messages up to this time has emptied. */
export const dropEmptyTallies = (db: Db, upTo: number) =>
  untyped(db)
    .deleteFrom(TALLIES.name)
    .where('length', 'in', LENGTHS)
    .where('start', '<=', upTo)
    .where('messages', '=', 0)
    .execute();

/** Counts anew, after messages were written without `tallying`. */
export async function retally(db: Db): Promise<void> {
  const insert = (length: number, from: RawBuilder<unknown>) =>
    sql`insert into chat_tallies ("length", "start", "tableId", messages, players)
      select ${sql.lit(length)}, ${startInSql(sql.id('date'), length)}, "tableId", sum(messages), sum(players)
      from (${from}) as counted group by 2, 3`.execute(db);
  await untyped(db).deleteFrom(TALLIES.name).execute();
  let finer = sql`select "date", "tableId", 1 as messages, 0 as players from chat_history
    union all select max("date"), "tableId", 0, 1 from chat_history
    where "playerId" is not null and "partnerId" is not null group by "playerId", "tableId", "partnerId"`;
  for (const length of LENGTHS) {
    await insert(length, finer);
    finer = sql`select "start" as "date", "tableId", messages, players from chat_tallies
      where "length" = ${sql.lit(length)}`;
  }
}

/** Selects `tableId`, `messages` and `players` for each table at which anything was said since then. */
export function talliesSince(since: number) {
  const starts = LENGTHS.map((length) => Math.ceil(since / length) * length);
  const spans = LENGTHS.map(
    (length, level) => sql`select "tableId", messages, players from chat_tallies
      where "length" = ${sql.lit(length)} and "start" >= ${starts[level]}
        and "start" < ${starts[level + 1] ?? Number.MAX_SAFE_INTEGER}`,
  );
  const before = sql`select "tableId", count(*),
      case when "playerId" is null or ${lastDateAt('said')} >= ${starts[0]} then 0 else 1 end
    from (select * from chat_history where "date" >= ${since} and "date" < ${starts[0]} limit ${sql.lit(Number.MAX_SAFE_INTEGER)} offset 0) as said
    group by "playerId", "tableId", "partnerId"`;
  return sql<Values>`(select "tableId", cast(sum(messages) as bigint) as messages,
      cast(sum(players) as bigint) as players
    from (${sql.join([...spans, before], sql` union all `)}) as parts group by "tableId")`;
}
