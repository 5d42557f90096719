import { sql } from 'kysely';
import { StartError } from '../settings';
import type { Database, Db } from './database';
import { readMeta, writeMeta } from './meta';
import { syncTables } from './syncTables';
import type { TableSpec } from './tableSpec';

export type Migration = (db: Db) => Promise<void>;

/**
 * Entry n takes stored data from format n + 1 to format n + 2. Append one to drop, rename or
 * retype a column, and have it update `sys_columns`. New tables and columns need none.
 */
export const MIGRATIONS: readonly Migration[] = [];

/** Brings stored data up to this release, or changes nothing. */
export function upgrade(database: Database, tables: TableSpec[], migrations = MIGRATIONS) {
  const format = migrations.length + 1;
  return database.changeSchema(async (db) => {
    await sql`create table if not exists sys_meta (name text primary key, value text)`.execute(db);
    await sql`create table if not exists sys_columns (name text primary key, definition text)`.execute(
      db,
    );
    const stored = await readMeta(db, 'format');
    if (Number(stored) > format) {
      throw new StartError(
        `The data is in format ${stored}, from a newer release. This one reads up to format ${format}.`,
      );
    }
    if (stored) for (const migrate of migrations.slice(Number(stored) - 1)) await migrate(db);
    await syncTables(database, db, tables);
    if (Number(stored) !== format) await writeMeta(db, 'format', String(format));
  });
}
