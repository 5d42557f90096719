import { Kysely, PostgresDialect, sql } from 'kysely';
import type { Database, Db, TextSearch } from './database';
import { openPool, type PoolLimits } from './postgresPool';
import { searchIndexOf } from './tableSpec';

const POSTGRES_SEARCH: TextSearch = {
  async sync(db, table, columns) {
    // Where the extension is missing or may not be created, a search scans.
    await sql`do $$ begin create extension if not exists pg_trgm;
      exception when others then null; end $$`.execute(db);
    const { rows } = await sql<{ schema: string }>`select nspname as schema from pg_extension
      join pg_namespace on pg_namespace.oid = extnamespace where extname = 'pg_trgm'`.execute(db);
    if (!rows[0]) return;
    for (const column of columns) {
      const name = `${searchIndexOf(table)}_${column}`;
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

const SCHEMA_LOCK = 0x70697462;

export async function openPostgres(url: string, limits: PoolLimits): Promise<Database> {
  const standbys = { met: 0 };
  const open = (role: 'reader' | 'writer', databasePool = limits.databasePool): Db =>
    new Kysely({
      dialect: new PostgresDialect({
        pool: openPool(url, role, { ...limits, databasePool }, standbys),
      }),
    });
  // Two pools, so that writers who wait for a lock leave the readers their connections.
  const [reader, db] = [open('reader'), open('writer')];
  const aside = open('writer', 2);
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // Any other would work until the first text in a script that it lacks. SQL_ASCII keeps any bytes.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    await db.destroy();
    throw new Error(`its encoding is ${encoding}. Create it with UTF8.`);
  }

  return {
    reader,
    writer: db,
    aside: { isUsed: () => true, open: () => Promise.resolve(aside) },
    sqlTypes: {
      integer: 'bigint',
      boolean: 'smallint',
      real: 'double precision',
      // The same order as SQLite's, whatever the cluster's locale.
      text: 'text collate "C"',
      // Not jsonb, which reorders keys.
      json: 'text',
    },
    indexOrder: 'nulls first',
    indexNames: 'select indexname as name from pg_indexes where schemaname = current_schema()',
    search: POSTGRES_SEARCH,
    unindexed: (value) => sql`coalesce(${value}, ${value})`,
    among: (value, few) => sql`${value} = any(array${few})`,
    member: (json, name) => sql`(${json}::json ->> ${sql.lit(name)}) collate "C"`,
    // It changes no row, and so waits for none. The writers' connections may all be waiting.
    checkWritable: () => sql`update sys_meta set value = value where false`.execute(reader),
    tune: () => Promise.resolve(),
    changeSchema: (change) =>
      db.transaction().execute(async (trx) => {
        // Another instance's upgrade may take any time.
        await sql`set local lock_timeout = 0`.execute(trx);
        await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(trx);
        await change(trx);
      }),
    async close() {
      await Promise.all([reader.destroy(), db.destroy(), aside.destroy()]);
    },
  };
}
