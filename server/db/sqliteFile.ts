import { stat, writeFile } from 'node:fs/promises';
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Db } from './database';
import type { Grammar } from './readers';
import { SqliteWriter } from './sqliteThreads';

export const SQLITE_GRAMMAR: Grammar = {
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
};

/** The most that this build of SQLite maps. */
export const MAPPED = 'mmap_size = 2147418112';

/** A log that has grown past this is copied into its file, and then cut back. */
const WAL_BYTES = 8 * 1024 * 1024;
const TIDY_MS = 250;

const SET_UP = `pragma journal_mode = WAL; pragma synchronous = FULL; pragma foreign_keys = ON;
  pragma ${MAPPED}; pragma journal_size_limit = ${WAL_BYTES};`;

export type Checkpoint = Record<'busy' | 'log' | 'checkpointed', number>;

/** It is not while a long read, such as a backup, needs the rest of the log. */
const isWhole = (done?: Checkpoint) => done?.busy === 0 && done.checkpointed === done.log;

/**
 * Opens one file for writing. With `copyLog`, another connection copies the write-ahead log into the
 * file, so that no commit waits for that.
 */
export async function openFile(file: string, copyLog?: () => Promise<Checkpoint | undefined>) {
  // It holds secrets, and its side files take its mode. If this fails, SQLite says why.
  await writeFile(file, '', { flag: 'wx', mode: 0o600 }).catch(() => {});
  const setUp = copyLog ? `${SET_UP} pragma wal_autocheckpoint = 0;` : SET_UP;
  const driver = new SqliteWriter({ file, setUp });
  const writer: Db = new Kysely({ dialect: { ...SQLITE_GRAMMAR, createDriver: () => driver } });
  await sql`select 1`.execute(writer);

  let [tidying, isClosed]: [NodeJS.Timeout | undefined, boolean] = [undefined, false];

  /** Says whether it must be tried again. */
  async function tidy() {
    const { size } = await stat(`${file}-wal`);
    if (size <= WAL_BYTES) return false;
    if (!isWhole(await copyLog?.())) return true;
    // The log starts over only once all of it is copied, so the last few commits are done in turn. The
    // next write then cuts it back, but a very long one does not wait for that.
    const mode = sql.raw(size > 2 * WAL_BYTES ? 'truncate' : 'passive');
    const { rows } = await writer.connection().execute(async (db) => {
      const [usual] = (await sql<{ timeout: number }>`pragma busy_timeout`.execute(db)).rows;
      await sql`pragma busy_timeout = 0`.execute(db);
      return sql<Checkpoint>`pragma wal_checkpoint(${mode})`
        .execute(db)
        .finally(() => sql`pragma busy_timeout = ${sql.lit(usual?.timeout)}`.execute(db));
    });
    return !isWhole(rows[0]);
  }

  function tidySoon() {
    if (isClosed) return;
    tidying ??= setTimeout(() => {
      // What fails here, such as on a full disk, fails the next write too, which says so.
      void tidy()
        .catch(() => true)
        .then((isUnfinished) => {
          tidying = undefined;
          if (isUnfinished) tidySoon();
        });
    }, TIDY_MS).unref();
  }
  if (copyLog) driver.onRelease = tidySoon;

  return {
    writer,
    /** One transaction in which tables may be rebuilt. Call `needReferences` last in it. */
    changing: (change: (db: Db, needReferences: () => Promise<void>) => Promise<void>) =>
      writer.connection().execute(async (db) => {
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
    /** Says whether the planner has new statistics. */
    async analyze() {
      // Those tables that have grown or shrunk tenfold. With 1 in place of 0, it only names them.
      const { rows } = await sql`pragma optimize(0x10003)`.execute(writer);
      if (rows.length === 0) return false;
      await sql`pragma optimize(0x10002)`.execute(writer);
      // With samples of values, every statement would be planned again at each use.
      await sql`delete from sqlite_stat4`.execute(writer);
      return true;
    },
    close() {
      isClosed = true;
      clearTimeout(tidying);
      return writer.destroy();
    },
  };
}

export type SqliteFile = Awaited<ReturnType<typeof openFile>>;

const changedRows = async (db: Db) =>
  (await sql<{ count: number }>`select total_changes() as count`.execute(db)).rows[0]?.count;
