import { writeFile } from 'node:fs/promises';
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Db } from './database';
import type { Grammar } from './readers';
import { keepLog, WAL_BYTES, type LogCopier } from './sqliteLog';
import { SqliteWriter } from './sqliteThreads';

export const SQLITE_GRAMMAR: Grammar = {
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
};

/** The most that this build of SQLite maps. */
export const MAPPED = 'mmap_size = 2147418112';

// A statement for many rows keeps the pages that it changes, in case it fails. That is quicker in memory.
const SET_UP = `pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON; pragma temp_store = memory;
  pragma ${MAPPED};`;

/**
 * Opens one file for writing. With `copyLog`, another connection copies the write-ahead log into the
 * file, so that no commit waits for that.
 */
export async function openFile(file: string, copyLog?: LogCopier, isDiskTaken?: () => boolean) {
  // It holds secrets, and its side files take its mode. If this fails, SQLite says why.
  await writeFile(file, '', { flag: 'wx', mode: 0o600 }).catch(() => {});
  const setUp = `${SET_UP} pragma ${copyLog ? 'wal_autocheckpoint = 0' : `journal_size_limit = ${WAL_BYTES}`};`;
  const driver = new SqliteWriter({ file, setUp });
  const writer: Db = new Kysely({ dialect: { ...SQLITE_GRAMMAR, createDriver: () => driver } });
  await sql`select 1`.execute(writer);

  const log = copyLog && keepLog(file, writer, copyLog, isDiskTaken);
  driver.onUse = log?.onUse;
  const isSettling = () => log?.isCopyingMuch() === true;

  /** For work on whole tables, whose sorting and copying would not fit in memory. */
  const onDisk = (work: (db: Db) => Promise<unknown>) =>
    writer.connection().execute(async (db) => {
      await sql`pragma temp_store = file`.execute(db);
      await work(db).finally(() => sql`pragma temp_store = memory`.execute(db));
    });

  return {
    writer,
    onDisk,
    isSettling,
    takesDisk: () => driver.isCommitting || isSettling(),
    /** One transaction in which tables may be rebuilt. Call `needReferences` last in it. */
    changing: (change: (db: Db, needReferences: () => Promise<void>) => Promise<void>) =>
      onDisk(async (db) => {
        // This pragma is ignored inside a transaction, and a table rebuild needs it off.
        await sql`pragma foreign_keys = off`.execute(db);
        try {
          await db.transaction().execute(async (trx) => {
            const before = await changedRows(trx);
            await change(trx, async () => {
              // The check reads every table, which an ordinary start should not wait for.
              if (before === (await changedRows(trx))) return;
              const { rows } = await sql<{ table: string }>`pragma foreign_key_check`.execute(trx);
              if (rows[0]) throw new Error(`The change would break references in ${rows[0].table}`);
            });
          });
        } finally {
          await sql`pragma foreign_keys = on`.execute(db);
        }
      }),
    /** Reads `most` rows of each index, or all with 0. Says whether the planner has new statistics. */
    async analyze(most: number) {
      // Those tables that have grown or shrunk tenfold. With 1 in place of 0, it only names them.
      const { rows } = await sql`pragma optimize(0x10003)`.execute(writer);
      if (rows.length === 0) return false;
      await sql`pragma analysis_limit = ${sql.lit(most)}`.execute(writer);
      await sql`pragma optimize(0x10002)`.execute(writer);
      // With samples of values, every statement would be planned again at each use.
      await sql`delete from sqlite_stat4`.execute(writer);
      return true;
    },
    async close() {
      log?.stop();
      await writer.destroy();
      await log?.close();
    },
  };
}

export type SqliteFile = Awaited<ReturnType<typeof openFile>>;

const changedRows = async (db: Db) =>
  (await sql<{ count: number }>`select total_changes() as count`.execute(db)).rows[0]?.count;
