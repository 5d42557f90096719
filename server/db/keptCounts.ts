import { sql, type Expression } from 'kysely';
import { HOUR_MS } from '../../core/time';
import type { Values } from '../../core/values';
import { remembering } from '../pace';
import {
  batchesOf,
  readMeta,
  untyped,
  writeBatches,
  writeMeta,
  type Db,
  type Schema,
} from './database';
import { specOf, type TableSpec } from './tableSpec';

// Counting is most of the work of a broad list. So a large table has a small one beside it, with
// one row for each combination of values in each of its `counted` groupings. The columns have the
// same names, so that a list's conditions work on either table.

export const countsTableOf = ({ name }: Pick<TableSpec, 'name'>) => `${name}__counts`;

/** The start of the span of this length that a time lies in. */
export const startOf = (time: number, length: number) => Math.floor(time / length) * length;

/** The same in SQL, where a remainder can be negative. */
export function startInSql(time: Expression<unknown>, length: number) {
  const span = sql.lit(length);
  return sql<number>`${time} - (${time} % ${span} + ${span}) % ${span}`;
}

export const countedColumns = ({ counted = [] }: TableSpec) => [...new Set(counted.flat())];

type CountRow = Values & { key: string; count: number };

/**
 * Collects what a transaction adds to a table and takes from it, in all of its groupings or `only`
 * in one. Save it in that transaction.
 */
export function tally(table: TableSpec, only?: string[]) {
  const columns = countedColumns(table);
  const deltas: CountRow[] = [];
  let once = remembering<CountRow>();

  function newDelta(grouping: number, names: string[], values: unknown[]) {
    const own = columns.map((name) => values[names.indexOf(name)] ?? null);
    const delta: CountRow = { key: JSON.stringify([grouping, own]), grouping, count: 0 };
    columns.forEach((name, index) => (delta[name] = own[index]));
    deltas.push(delta);
    return delta;
  }

  function addTo(grouping: number, names: string[], row: Values, count: number) {
    const values = names.map((name) =>
      name === table.countedByHour ? startOf(Number(row[name]), HOUR_MS) : (row[name] ?? null),
    );
    once([grouping, ...values], () => newDelta(grouping, names, values)).count += count;
  }

  /** `row` holds the counted columns, as they are stored. */
  function add(row: Values, count: number) {
    table.counted?.forEach((names, grouping) => {
      if (!only || only === names) addTo(grouping, names, row, count);
    });
  }

  /** Counts one row in place of another. Either may be missing. */
  function replace(old: Values | null, now: Values | null) {
    table.counted?.forEach((names, grouping) => {
      if (old && now && names.every((name) => old[name] === now[name])) return;
      if (old) addTo(grouping, names, old, -1);
      if (now) addTo(grouping, names, now, 1);
    });
  }

  /** Writes what it has, once that is `atLeast` so many rows, and starts over. */
  async function save(db: Db, atLeast = 0) {
    if (deltas.length < atLeast) return;
    once = remembering();
    const name = countsTableOf(table);
    // In one order, so that two transactions cannot wait for each other.
    const sorted = deltas
      .splice(0)
      .filter(({ count }) => count !== 0)
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    await writeBatches(db, name, batchesOf(sorted, columns.length + 3), {
      key: ['key'],
      add: ['count'],
    });
    // Amounts come and go, so their rows would otherwise pile up.
    for (const keys of batchesOf(sorted.flatMap(({ key, count }) => (count < 0 ? key : []))))
      await untyped(db).deleteFrom(name).where('key', 'in', keys).where('count', '=', 0).execute();
  }
  return { add, replace, save };
}

/** For rows that were all added (1) or all removed (-1). */
export async function countInto(
  db: Db,
  table: TableSpec | undefined,
  rows: Values[],
  sign: 1 | -1,
) {
  if (!table?.counted) return;
  const counts = tally(table);
  for (const row of rows) counts.add(row, sign);
  await counts.save(db);
}

/** Counts a table anew, after rows were written to it without a `tally`. */
export async function recount(db: Db, table: TableSpec): Promise<void> {
  if (!table.counted) return;
  const name = countsTableOf(table);
  await untyped(db).deleteFrom(name).execute();
  for (const names of table.counted) {
    const values = names.map((column) =>
      column === table.countedByHour ? startInSql(sql.id(column), HOUR_MS) : sql.id(column),
    );
    const groups: Values[] = await untyped(db)
      .selectFrom(table.name)
      .select(values.map((value, index) => value.as(names[index] ?? '')))
      .select(sql`count(*)`.as('count'))
      .groupBy(values)
      .execute();
    const counts = tally(table, names);
    for (const group of groups) counts.add(group, Number(group.count));
    await counts.save(db);
  }
}

/** Makes the table of counts, anew if the groupings are not those that it was made for. */
export async function syncCounts(database: Schema, db: Db, table: TableSpec): Promise<void> {
  const name = countsTableOf(table);
  const shape = JSON.stringify([table.counted, table.countedByHour]);
  if (!table.counted || (await readMeta(db, name)) === shape) return;
  const columns = countedColumns(table).map((column) => {
    const { type } = specOf(table.columns[column] ?? 'text');
    return sql`${sql.id(column)} ${sql.raw(database.sqlTypes[type])}`;
  });
  await sql`drop table if exists ${sql.id(name)}`.execute(db);
  await sql`create table ${sql.id(name)} ("key" text primary key, "grouping" integer,
    "count" integer, ${sql.join(columns)})`.execute(db);
  for (const first of new Set(table.counted.flatMap((names) => names.slice(0, 1)))) {
    await sql`create index ${sql.id(`${name}_${first}`)}
      on ${sql.id(name)} ("grouping", ${sql.id(first)})`.execute(db);
  }
  await recount(db, table);
  await writeMeta(db, name, shape);
}
