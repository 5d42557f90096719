import { open, stat, type FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from './database';

/** A write-ahead log that has grown past this is copied into its file, and then cut back. */
export const WAL_BYTES = 8 * 1024 * 1024;
/** Only a bulk change makes it this long. */
const LONG_BYTES = 4 * WAL_BYTES;
/** Giving hundreds of megabytes back to the disk at once would hold up every commit. */
const CUT_BYTES = 2 * WAL_BYTES;
const TIDY_MS = 100;
/** Another file's commit waits for as much as has gathered in this time. */
const FLUSH_MS = 8;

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
  // SQLite syncs it again, and says what fails.
  const flush = () =>
    (handle ??= open(file, 'r+')).then((opened) => opened.datasync()).catch(() => {});

  return {
    flush,
    async during<Result>(work: Promise<Result>) {
      let isOver = false;
      // A flush that took long has fallen behind, so the next follows at once.
      async function keepUp() {
        for (await sleep(FLUSH_MS); !isOver;) await Promise.all([flush(), sleep(FLUSH_MS)]);
      }
      void keepUp();
      return work.finally(() => (isOver = true));
    },
    /** Closing any handle of a file drops the process's locks on it, so SQLite must have closed first. */
    close: () => handle?.then((opened) => opened.close()).catch(() => {}),
  };
}

/** The first write after all of a log is copied starts it over, and cuts it to the size limit. */
async function cutBack(db: Db, size: number) {
  const pragma = <Row>(text: string) => sql<Row>`pragma ${sql.raw(text)}`.execute(db);
  // The commits that came during the copying.
  if (!isWhole((await pragma<Checkpoint>('wal_checkpoint(passive)')).rows[0])) return;
  const [usual] = (await pragma<{ timeout: number }>('busy_timeout')).rows;
  try {
    await pragma('busy_timeout = 0');
    await pragma(`journal_size_limit = ${size}`);
    // A write that changes nothing.
    await pragma('user_version = 0');
  } finally {
    await pragma('journal_size_limit = -1');
    await pragma(`busy_timeout = ${usual?.timeout}`);
  }
}

/**
 * Keeps a file's write-ahead log short, without making its writer wait. While another file has taken
 * the disk, a short log is left for later.
 */
export function keepLog(file: string, writer: Db, copyLog: LogCopier, isDiskTaken = () => false) {
  const [data, log] = [flusher(file), flusher(`${file}-wal`)];
  let [tidying, isStopped]: [NodeJS.Timeout | undefined, boolean] = [undefined, false];
  let [isWanted, isCopyingMuch] = [false, false];

  /** Says whether there may be more to do. */
  async function tidy() {
    const { size } = await stat(`${file}-wal`);
    if (size <= WAL_BYTES) return false;
    if (size < LONG_BYTES && isDiskTaken()) return true;
    isCopyingMuch = size >= LONG_BYTES;
    try {
      if (!isWhole(await data.during(copyLog()))) return true;
      // If commits came meanwhile, SQLite leaves this to the next checkpoint, in the writer's turn.
      await data.flush();
    } finally {
      isCopyingMuch = false;
    }
    await writer.connection().execute((db) => cutBack(db, Math.max(size - CUT_BYTES, WAL_BYTES)));
    return true;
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
    isCopyingMuch: () => isCopyingMuch,
    onUse: (finished: Promise<void>) => void log.during(finished).then(tidySoon),
    stop() {
      isStopped = true;
      clearTimeout(tidying);
    },
    close: () => Promise.all([data.close(), log.close()]),
  };
}
