import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Db } from './database';

const SCHEMA_LOCK = 0x70697462;

export async function openPostgres(url: string): Promise<Database> {
  const types = new pg.TypeOverrides();
  // Only safe integers are ever stored.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // A lost connection fails its query and leaves the pool; unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  await sql`select 1`.execute(db);

  return {
    reader: db,
    writer: db,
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
    changeSchema: (change) =>
      db.transaction().execute(async (trx) => {
        await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(trx);
        await change(trx);
      }),
    close: () => db.destroy(),
  };
}
