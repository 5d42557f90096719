import Sqlite from 'better-sqlite3';
import {
  Kysely,
  sql,
  SqliteAdapter,
  SqliteDialect,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Database, Db } from './database';
import { SqliteWriter } from './sqliteWriter';

const MAPPED = 'mmap_size = 1073741824';
const WRITER_PRAGMAS = ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON', MAPPED];

export async function openSqlite(file: string): Promise<Database> {
  const writer: Db = new Kysely({
    dialect: {
      createDriver: () => new SqliteWriter(file, WRITER_PRAGMAS),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  // The writer creates the file, which a read-only connection cannot.
  await sql`select 1`.execute(writer);
  const connection = new Sqlite(file, { readonly: true });
  connection.pragma(MAPPED);

  return {
    reader: new Kysely({ dialect: new SqliteDialect({ database: connection }) }),
    writer,
    sqlTypes: { integer: 'integer', boolean: 'integer', real: 'real', text: 'text', json: 'text' },
    indexOrder: '',
    changeSchema: (change) =>
      writer.connection().execute(async (db) => {
        // This pragma is ignored inside a transaction, and a table rebuild needs it off.
        await sql`pragma foreign_keys = off`.execute(db);
        try {
          await db.transaction().execute(async (trx) => {
            const changedRows = sql<{ count: number }>`select total_changes() as count`;
            const before = await changedRows.execute(trx);
            await change(trx);
            const after = await changedRows.execute(trx);
            // The check reads every table, which an ordinary start should not wait for.
            if (before.rows[0]?.count === after.rows[0]?.count) return;
            const { rows } = await sql<{ table: string }>`pragma foreign_key_check`.execute(trx);
            if (rows[0]) throw new Error(`The change would break references in ${rows[0].table}`);
          });
        } finally {
          await sql`pragma foreign_keys = on`.execute(db);
        }
      }),
    async close() {
      connection.close();
      await writer.destroy();
    },
  };
}
