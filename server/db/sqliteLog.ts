import { open, stat, type FileHandle } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Db } from './database';

/** A write-ahead log that has grown past this is copied into its file, and then cut back. */
export const WAL_BYTES = 8 * 1024 * 1024;
const TIDY_MS = 250;
const FLUSH_MS = 50;

export type Checkpoint = Record<'busy' | 'log' | 'checkpointed', number>;

/** Runs a checkpoint on another connection than the writer's. */
export type LogCopier = () => Promise<Checkpoint | undefined>;

/** It is not while a long read, such as a backup, needs the rest of the log. */
const isWhole = (done?: Checkpoint) => done?.busy === 0 && done.checkpointed === done.log;

/**
 * Sends a file to the disk little by little during long work. Hundreds of megabytes at the work's end
 * would hold up the commits of every other file.
 */
function flusher(file: string) {
  let handle: Promise<FileHandle> | undefined;
  let isBusy = false;
  async function flush() {
    isBusy = true;
    // SQLite syncs it again, and says what fails.
    await (handle ??= open(file, 'r+')).then((opened) => opened.datasync()).catch(() => {});
    isBusy = false;
  }
  return {
    async during<Result>(work: Promise<Result>) {
      const timer = setInterval(() => void (isBusy || flush()), FLUSH_MS);
      return work.finally(() => clearInterval(timer));
    },
    /** Closing any handle of a file drops the process's locks on it, so SQLite must have closed first. */
    close: () => handle?.then((opened) => opened.close()).catch(() => {}),
  };
}

/** Keeps a file's write-ahead log short, without making its writer wait. */
export function keepLog(file: string, writer: Db, copyLog: LogCopier) {
  const [data, log] = [flusher(file), flusher(`${file}-wal`)];
  let [tidying, isStopped]: [NodeJS.Timeout | undefined, boolean] = [undefined, false];
  let [isWanted, leftSize] = [false, 0];

  /** Says whether it must be tried again. */
  async function tidy() {
    const { size } = await stat(`${file}-wal`);
    // A log that was copied whole keeps its size until the next write.
    if (size <= WAL_BYTES || size === leftSize) return false;
    if (!isWhole(await data.during(copyLog()))) return true;
    // The log starts over only once all of it is copied, so the last few commits are done in turn. The
    // next write then cuts it back, but a very long one does not wait for that.
    const isVeryLong = size > 2 * WAL_BYTES;
    const mode = sql.raw(isVeryLong ? 'truncate' : 'passive');
    const { rows } = await writer.connection().execute(async (db) => {
      const [usual] = (await sql<{ timeout: number }>`pragma busy_timeout`.execute(db)).rows;
      await sql`pragma busy_timeout = 0`.execute(db);
      return sql<Checkpoint>`pragma wal_checkpoint(${mode})`
        .execute(db)
        .finally(() => sql`pragma busy_timeout = ${sql.lit(usual?.timeout)}`.execute(db));
    });
    leftSize = isWhole(rows[0]) && !isVeryLong ? size : 0;
    return !isWhole(rows[0]);
  }

  function tidySoon() {
    if (isStopped) return;
    // A write that ends during a tidying may have grown the log since that looked.
    isWanted = true;
    tidying ??= setTimeout(() => {
      isWanted = false;
      // What fails here, such as on a full disk, fails the next write too, which says so.
      void tidy()
        .catch(() => true)
        .then((isUnfinished) => {
          tidying = undefined;
          if (isUnfinished || isWanted) tidySoon();
        });
    }, TIDY_MS).unref();
  }

  return {
    onUse: (finished: Promise<void>) => void log.during(finished).then(tidySoon),
    stop() {
      isStopped = true;
      clearTimeout(tidying);
    },
    close: () => Promise.all([data.close(), log.close()]),
  };
}
