import type { Kysely } from 'kysely';
import type { Values } from '../../core/values';
import type { SystemTables } from './systemTables';

/** A connection or a transaction. */
export type Db = Kysely<SystemTables>;

/** The same, for the tables that exist only in declarations. */
export const untyped = (db: Db) => db as unknown as Kysely<Record<string, Values>>;

export type ColumnType = 'integer' | 'real' | 'text' | 'json' | 'boolean';

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** For reads only. */
  reader: Db;
  /** For writes, and the reads inside their transaction. */
  writer: Db;
  sqlTypes: Record<ColumnType, string>;
  /** Appended to an index column, so that it serves lists, which put nulls first. */
  indexOrder: string;
  /** One transaction in which tables may be rebuilt, while no other instance does the same. */
  changeSchema(change: (db: Db) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

const MAX_ROWS = 1000;
const MAX_PARAMETERS = 30_000;

/** Splits rows into statements that both databases accept and that never stall the event loop. */
export function* batchesOf<Item>(items: readonly Item[], parametersEach = 1): Generator<Item[]> {
  const size = Math.min(MAX_ROWS, Math.floor(MAX_PARAMETERS / parametersEach));
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

export async function insertRows(db: Db, table: string, rows: readonly Values[]): Promise<void> {
  for (const batch of batchesOf(rows, Object.keys(rows[0] ?? {}).length)) {
    await untyped(db).insertInto(table).values(batch).execute();
  }
}
