import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../db/database';

/** What a restore does differently in SQLite and in PostgreSQL, inside `changeSchema`. */
export interface Target {
  tables(db: Db): Promise<string[]>;
  /** Names under which a statement would reach one of the database's own tables. */
  reservedNames(db: Db): Promise<string[]>;
  /** References may form cycles, so no order of rows would do. They are checked afterwards. */
  withoutReferences(db: Db, load: () => Promise<void>): Promise<void>;
}

const namesOf = (query: RawBuilder<{ name: string }>) => async (db: Db) =>
  (await query.execute(db)).rows.map(({ name }) => name);

export const SQLITE: Target = {
  tables: namesOf(sql`select name from sqlite_master where type = 'table' order by name`),
  // SQLite itself refuses to create them.
  reservedNames: async () => [],
  // `changeSchema` has turned them off, and checks them before it commits.
  withoutReferences: (_, load) => load(),
};

const tablesIn = (schema: RawBuilder<string>) =>
  namesOf(sql`select relname as name from pg_class join pg_namespace space on space.oid = relnamespace
    where nspname = ${schema} and relkind in ('r', 'p', 'v')
      and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')
    order by relname`);

export const POSTGRES: Target = {
  // An extension's tables, such as those that a host puts in every database, do not count.
  tables: tablesIn(sql`current_schema()`),
  reservedNames: tablesIn(sql`'pg_catalog'`),
  async withoutReferences(db, load) {
    const { rows } = await sql<{ table: string; name: string; definition: string }>`
      select relname as "table", conname as name, pg_get_constraintdef(reference.oid) as definition
      from pg_constraint reference join pg_class on pg_class.oid = conrelid
        join pg_namespace space on space.oid = relnamespace
      where contype = 'f' and nspname = current_schema()`.execute(db);
    for (const { table, name } of rows) {
      await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(db);
    }
    // Storing the files leaves the transaction idle for as long as they take.
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
    await load();
    for (const { table, name, definition } of rows) {
      await sql`alter table ${sql.id(table)}
        add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(db);
    }
    // Otherwise the first lists are planned as if the tables were empty.
    for (const table of await this.tables(db)) await sql`analyze ${sql.id(table)}`.execute(db);
  },
};
