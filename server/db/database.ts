import { setImmediate } from 'node:timers/promises';
import { CompiledQuery, sql, type Expression, type Kysely, type SqlBool } from 'kysely';
import type { Values } from '../../core/values';
import { inBatches } from '../pace';
import type { SystemTables } from './systemTables';
import type { ColumnType, TableSpec } from './tableSpec';

/** A connection or a transaction. */
export type Db = Kysely<SystemTables>;

/** The same, for the tables that exist only in declarations. */
export const untyped = (db: Db) => db as unknown as Kysely<Record<string, Values>>;

/** Trigram indexes on a table's `searched` columns. The database itself keeps them current. */
export interface TextSearch {
  sync(db: Db, table: TableSpec, columns: string[]): Promise<void>;
  /** A quicker way to say `like '%part%'`, if the database needs one. */
  holding?(table: TableSpec, column: string, part: string): Expression<SqlBool> | undefined;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** For reads only. */
  reader: Db;
  /** For writes, and the reads inside their transaction. */
  writer: Db;
  /** For the few writes that must wait for no other: a second file, or connections of their own. */
  aside: { isUsed(): boolean; open(tables: TableSpec[]): Promise<Db> };
  sqlTypes: Record<ColumnType, string>;
  /** Appended to an index column, so that it serves lists, which put nulls first. */
  indexOrder: string;
  search: TextSearch;
  /** A value to sort by, such that the database first finds the rows and only then sorts them. */
  unindexed(value: Expression<unknown>): Expression<unknown>;
  /** `value in (few)`, such that the database finds the few first and plans no join. */
  among(value: Expression<unknown>, few: Expression<unknown>): Expression<SqlBool>;
  /** A text member of a JSON column's object. */
  member(json: Expression<unknown>, name: string): Expression<string>;
  /** Fails if the database takes no writes, without waiting for any writer. */
  checkWritable(): Promise<unknown>;
  /** Brings the query planner's statistics up to date, where the database does not by itself. */
  tune(): Promise<void>;
  /** Selects the `name` of every index. */
  indexNames: string;
  /** One transaction in which tables may be rebuilt, while no other instance does the same. */
  changeSchema(change: (db: Db) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** Ends a statement that runs very often, and whose best plan does not depend on its values. */
export const PLAN_ONCE = '/* plan once */';

const MAX_ROWS = 1000;
const MAX_PARAMETERS = 30_000;

/** Splits rows into statements that both databases accept and that never stall the event loop. */
export const batchesOf = <Item>(items: Iterable<Item>, parametersEach = 1) =>
  inBatches(items, Math.min(MAX_ROWS, Math.floor(MAX_PARAMETERS / parametersEach)));

/** Every row has the columns of the first. */
export const insertRows = (db: Db, table: string, rows: readonly Values[]): Promise<void> =>
  writeBatches(db, table, batchesOf(rows, Object.keys(rows[0] ?? {}).length));

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** The text is joined by hand: for 1,000 rows, a query builder takes longer than the database. */
function insertion(db: Db, table: string, rows: readonly Values[], overwrite?: readonly string[]) {
  const columns = Object.keys(rows[0] ?? {});
  const isNumbered = sql`${0}`.compile(db).sql !== '?';
  const parameters: unknown[] = [];
  const tuples = rows.map((row) => {
    const marks = columns.map((name) => {
      const number = parameters.push(row[name] ?? null);
      return isNumbered ? `$${number}` : '?';
    });
    return `(${marks.join()})`;
  });
  const settings = overwrite?.map(quoted).map((name) => `${name} = excluded.${name}`);
  return CompiledQuery.raw(
    `insert into ${quoted(table)} (${columns.map(quoted).join()}) values ${tuples.join()}` +
      (settings ? ` on conflict (id) do update set ${settings.join()}` : ''),
    parameters,
  );
}

/**
 * Inserts rows that all have the same columns, or overwrites these columns where the id exists.
 * The next batch is made while the database writes the one before, and no more are held.
 */
export async function writeBatches(
  db: Db,
  table: string,
  batches: Iterable<readonly Values[]>,
  overwrite?: readonly string[],
): Promise<void> {
  let writing: Promise<unknown> | undefined;
  try {
    for (const rows of batches) {
      const query = insertion(db, table, rows, overwrite);
      await writing;
      writing = db.executeQuery(query);
      await Promise.race([writing, setImmediate()]);
    }
  } finally {
    await writing;
  }
}

export async function readMeta(db: Db, name: string): Promise<string | undefined> {
  const query = db.selectFrom('sys_meta').select('value').where('name', '=', name);
  return (await query.executeTakeFirst())?.value;
}

export async function writeMeta(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('sys_meta')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
