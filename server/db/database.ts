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
  /** Narrows the rows to about those that hold `part` (three letters or more), if the database does not by itself. `most` keeps the newest. */
  candidates?(table: TableSpec, part: string, most?: number): Expression<SqlBool>;
}

/** Finds rows by any of their many keys, which are whole numbers. Its user keeps it current. */
export interface KeyIndex {
  create(db: Db, name: string): Promise<unknown>;
  /** Ends the first filling, which is quicker before this. */
  complete(db: Db, name: string): Promise<unknown>;
  add(db: Db, name: string, rows: { id: number; keys: number[] }[]): Promise<unknown>;
  remove(db: Db, name: string, ids: number[]): Promise<unknown>;
  /** Selects the ids of the rows that have a key out of each group. With `most`, any so many. */
  holders(name: string, groups: number[][], most?: number): Expression<number>;
}

/** What making and changing tables needs. */
export interface Schema {
  sqlTypes: Record<ColumnType, string>;
  /** Appended to an index column, so that it serves lists, which put nulls first. */
  indexOrder: string;
  /** Every index holds a row's whole-number id last, without being told. */
  indexesEndInId: boolean;
  /** Selects the `name` of every index. */
  indexNames: string;
  search: TextSearch;
  keys: KeyIndex;
  /**
   * A transaction in which tables may be rebuilt, while no other instance does the same. Those that
   * are kept `apart` are changed through `activity`.
   */
  changeSchema(change: (db: Db, activity: Db) => Promise<void>): Promise<void>;
}

export interface ChannelListener {
  /** What another instance has sent. */
  onText: (text: string) => void;
  /** Between these two, nothing is sent or heard. */
  onLost: () => void;
  onOpen: () => void;
}

export interface Channel {
  /** Resolves once the first try to connect has ended, either way. */
  tried: Promise<void>;
  /** Never fails: what is lost shows as `onLost`. */
  send: (text: string) => Promise<unknown>;
  close(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database extends Schema {
  /** For reads only. It sees every table, as far as it is committed. */
  reader: Db;
  /** The same, but one person's reads take turns. */
  readerFor: (person: unknown) => Db;
  /** For writes, and the reads inside their transaction. */
  writer: Db;
  /** The same for the tables that are kept `apart`. No other write holds it up. */
  activity: Db;
  /** For the few writes that must wait for no other: a file, or connections of their own. */
  aside: { isUsed(): boolean; open(tables: TableSpec[]): Promise<Db> };
  /** Joins the other instances, where there can be any. */
  meet?(listener: ChannelListener): Channel;
  /** A value to sort by, such that the database first finds the rows and only then sorts them. */
  unindexed(value: Expression<unknown>): Expression<unknown>;
  /** `value in (few)`, such that the database finds the few first and plans no join. */
  among(value: Expression<unknown>, few: Expression<unknown>): Expression<SqlBool>;
  /** It tests many rows more quickly against a subquery's result than with a lookup for each. */
  hashesSubqueries: boolean;
  /** A text member of a JSON column's object. */
  member(json: Expression<unknown>, name: string): Expression<string>;
  /** A very large change that has committed still keeps the disk busy. */
  isSettling(): boolean;
  /** Fails if the database takes no writes, without waiting for any writer. */
  checkWritable(): Promise<unknown>;
  /**
   * Brings the query planner's statistics up to date, where the database does not by itself. While
   * others wait for the writer, a sample must do.
   */
  tune(from: 'all rows' | 'a sample'): Promise<void>;
  /**
   * Writes at least these tables anew, so that nothing which was overwritten stays on the disk.
   * Says what was beyond its reach.
   */
  scrub(tables: string[]): Promise<string[]>;
  /** Where it can, the database overwrites what `write` replaces, also in the table's search index. */
  overwriting(db: Db, write: () => Promise<unknown>, searched?: TableSpec): Promise<unknown>;
  close(): Promise<void>;
}

/** Ends a brief statement that runs very often, and whose best plan does not depend on its values. */
export const PLAN_ONCE = '/* plan once */';

const BRIEF_MARK = '/* brief */';

/**
 * Ends a read that touches few rows however much is stored. Only such a read may run on the main
 * thread, and it waits for no turn.
 */
export const BRIEF = sql.raw(BRIEF_MARK);

export const isBrief = ({ sql: text }: CompiledQuery) =>
  text.endsWith(BRIEF_MARK) || text.endsWith(PLAN_ONCE);

const MAX_ROWS = 500;
const MAX_PARAMETERS = 30_000;

/** Splits rows into statements that both databases accept and that never stall the event loop. */
export const batchesOf = <Item>(items: Iterable<Item>, parametersEach = 1) =>
  inBatches(items, Math.min(MAX_ROWS, Math.floor(MAX_PARAMETERS / parametersEach)));

/** Every row has the columns of the first. */
export const insertRows = (db: Db, table: string, rows: readonly Values[]): Promise<void> =>
  writeBatches(db, table, batchesOf(rows, Object.keys(rows[0] ?? {}).length));

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

const isSqlite = (db: Db) => sql`${0}`.compile(db).sql === '?';

/** A table of a JSON list's entries, as `value`. The statement is then the same for any list. */
export const entriesOf = (db: Db, list: string) =>
  isSqlite(db) ? sql`json_each(${list})` : sql`json_array_elements(${list}::json)`;

/** What becomes of a stored row that has a new row's `key`, which is its id by default. */
interface Clash {
  key?: readonly string[];
  overwrite?: readonly string[];
  add?: readonly string[];
}

function onClash(table: string, { key = ['id'], overwrite = [], add = [] }: Clash) {
  const settings = [
    ...overwrite.map(quoted).map((name) => `${name} = excluded.${name}`),
    ...add.map(quoted).map((name) => `${name} = ${quoted(table)}.${name} + excluded.${name}`),
  ];
  const action = settings.length > 0 ? `update set ${settings.join()}` : 'nothing';
  return ` on conflict (${key.map(quoted).join()}) do ${action}`;
}

/** The text is joined by hand: for 1,000 rows, a query builder takes longer than the database. */
function insertion(db: Db, table: string, rows: readonly Values[], clash?: Clash) {
  const columns = Object.keys(rows[0] ?? {});
  const parameters: unknown[] = [];
  for (const row of rows) for (const name of columns) parameters.push(row[name] ?? null);
  const numbered = (row: number) => columns.map((_, at) => `$${row * columns.length + at + 1}`);
  // SQLite's thread repeats the one tuple for each row.
  const tuples = isSqlite(db)
    ? [`(${columns.map(() => '?').join()}) /* each */`]
    : rows.map((_, row) => `(${numbered(row).join()})`);
  return CompiledQuery.raw(
    `insert into ${quoted(table)} (${columns.map(quoted).join()}) values ${tuples.join()}` +
      (clash ? onClash(table, clash) : ''),
    parameters,
  );
}

/**
 * Inserts rows that all have the same columns. The next batch is made while the database writes the
 * one before, and no more are held.
 */
export async function writeBatches(
  db: Db,
  table: string,
  batches: Iterable<readonly Values[]>,
  clash?: Clash,
): Promise<void> {
  let writing: Promise<unknown> | undefined;
  try {
    for (const rows of batches) {
      const query = insertion(db, table, rows, clash);
      await writing;
      writing = db.executeQuery(query);
      await Promise.race([writing, setImmediate()]);
    }
  } finally {
    await writing;
  }
}

/** Every row of a table, a page at a time, in the order of their ids or first `by` a column. */
export async function* pagesOf(db: Db, table: string, { size = MAX_ROWS, by = '' } = {}) {
  const key = by ? [by, 'id'] : ['id'];
  const columns = sql.join(key.map((name) => sql.id(name)));
  const order = by ? sql`${sql.id(by)} nulls first, id` : columns;
  const first = untyped(db).selectFrom(table).selectAll().orderBy(order).limit(size);
  for (let page = await first.execute(); page.length > 0;) {
    yield page;
    const last = sql.join(key.map((name) => page.at(-1)?.[name]));
    page = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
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
