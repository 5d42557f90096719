import { sql } from 'kysely';
import type { TextSearch } from './database';
import { readMeta, writeMeta } from './meta';
import type { TableSpec } from './tableSpec';

const indexOf = ({ name }: TableSpec) => `${name}__search`;

export const SQLITE_SEARCH: TextSearch = {
  async sync(db, table, columns) {
    const name = indexOf(table);
    if ((await readMeta(db, name)) === columns.join()) return;
    const [index, list] = [sql.id(name), sql.join(columns.map((column) => sql.id(column)))];
    const of = (row: string) => sql.join(['id', ...columns].map((column) => sql.id(row, column)));
    const add = sql`insert into ${index} (rowid, ${list}) values (${of('new')});`;
    const take = sql`insert into ${index} (${index}, rowid, ${list}) values ('delete', ${of('old')});`;

    await sql`drop table if exists ${index}`.execute(db);
    await sql`create virtual table ${index} using fts5(${list}, content = ${sql.lit(table.name)},
      content_rowid = 'id', columnsize = 0, tokenize = 'trigram case_sensitive 1')`.execute(db);
    const triggers = { insert: add, delete: take, update: sql`${take} ${add}` };
    for (const [event, statements] of Object.entries(triggers)) {
      const trigger = sql.id(`${name}_${event}`);
      await sql`drop trigger if exists ${trigger}`.execute(db);
      await sql`create trigger ${trigger} after ${sql.raw(event)} on ${sql.id(table.name)}
        begin ${statements} end`.execute(db);
    }
    await sql`insert into ${index} (${index}) values ('rebuild')`.execute(db);
    await writeMeta(db, name, columns.join());
  },

  holding(table, column, part) {
    // Trigrams cannot find less.
    if (Array.from(part).length < 3) return undefined;
    const phrase = `"${part.replaceAll('"', '""')}"`;
    return sql`${sql.id(table.name, 'id')} in
      (select rowid from ${sql.id(indexOf(table))} where ${sql.id(column)} match ${phrase})`;
  },
};

export const POSTGRES_SEARCH: TextSearch = {
  async sync(db, table, columns) {
    // Where the extension is missing or may not be created, a search scans.
    await sql`do $$ begin create extension if not exists pg_trgm;
      exception when others then null; end $$`.execute(db);
    const { rows } = await sql<{ schema: string }>`select nspname as schema from pg_extension
      join pg_namespace on pg_namespace.oid = extnamespace where extname = 'pg_trgm'`.execute(db);
    if (!rows[0]) return;
    for (const column of columns) {
      const name = `${indexOf(table)}_${column}`;
      // "If not exists" would lock the table at every start.
      const found = await sql`select 1 where to_regclass(quote_ident(${name})) is not null`.execute(
        db,
      );
      if (found.rows.length > 0) continue;
      await sql`create index ${sql.id(name)} on ${sql.id(table.name)}
        using gin (${sql.id(column)} ${sql.id(rows[0].schema, 'gin_trgm_ops')})
        with (gin_pending_list_limit = 256)`.execute(db);
    }
  },
};
