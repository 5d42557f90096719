import { existsSync } from 'node:fs';
import path from 'node:path';
import type Sqlite from 'better-sqlite3';
import { CompiledQuery, sql } from 'kysely';
import { isBrief, readMeta, type Database, type Db, type Schema } from './database';
import { FIRST_FORMAT_APART, upgrade } from './migrations';
import { readersOf, READS_FOR_ONE, type Read } from './readers';
import { connectSqlite } from './sqliteDriver.js';
import { MAPPED, openFile, SQLITE_GRAMMAR, type SqliteFile } from './sqliteFile';
import type { Checkpoint } from './sqliteLog';
import { overwriting, SQLITE_KEYS, SQLITE_SEARCH } from './sqliteSearch';
import { readingThreads, type Opening, type Statement } from './sqliteThreads';
import type { TableSpec } from './tableSpec';

// SQLite has one writer for each file. So the data is in three: the back office's own records, the
// commands that are on their way, and the floor's activity, which is chat and logs.

const beside = (file: string, part: string) => file.replace(/(\.sqlite)?$/, `-${part}$&`);

export const activityFileOf = (file: string) => beside(file, 'activity');

const TABLES: Omit<Schema, 'changeSchema'> = {
  sqlTypes: {
    integer: 'integer',
    boolean: 'integer',
    real: 'real',
    text: 'text',
    json: 'text',
    bytes: 'blob',
  },
  indexOrder: '',
  indexesEndInId: true,
  indexNames: "select name from sqlite_schema where type = 'index'",
  search: SQLITE_SEARCH,
  keys: SQLITE_KEYS,
};

const MAX_STATEMENTS = 300;
const MAX_KEPT_LENGTH = 5000;

/** For brief reads, which take less time than the way to another thread and back. */
function readerOnThisThread({ file, setUp }: Opening) {
  const statements = new Map<string, Sqlite.Statement>();
  let connection: Sqlite.Database | undefined;
  return {
    run<Row>({ sql, parameters }: Statement) {
      connection ??= connectSqlite(file).exec(setUp);
      const statement = statements.get(sql) ?? connection.prepare(sql);
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      if (sql.length <= MAX_KEPT_LENGTH) statements.set(sql, statement);
      return { rows: statement.all(parameters) as Row[] };
    },
    /** The next read opens it again. */
    close() {
      connection?.close();
      connection = undefined;
      statements.clear();
    },
  };
}

/** Opens the commands' file when it is first needed. */
function asideAt(file: string) {
  let opened: Promise<SqliteFile> | undefined;
  const existed = existsSync(file);

  async function open(tables: TableSpec[]) {
    const own = await openFile(file);
    const changeSchema: Schema['changeSchema'] = (change) => own.changing((db) => change(db, db));
    await upgrade({ ...TABLES, changeSchema }, tables, []).catch(async (error: unknown) => {
      await own.close();
      throw error;
    });
    return own;
  }

  return {
    isUsed: () => existed || opened !== undefined,
    async open(tables: TableSpec[]) {
      const opening = (opened ??= open(tables));
      opening.catch(() => (opened = undefined));
      return (await opening).writer;
    },
    close: async () => (await opened?.catch(() => undefined))?.close(),
  };
}

/** Made anew without a word, it would look as if nothing had ever been said or logged. */
export async function refuseWithout(activityFile: string, db: Db) {
  const format = await readMeta(db, 'format').catch(() => undefined);
  if (existsSync(activityFile) || !(Number(format) >= FIRST_FORMAT_APART)) return;
  throw new Error(
    `${path.basename(activityFile)}, which holds chat and logs, is missing. Put it back, or create an empty file of that name to go on without them.`,
  );
}

/** Gives the disk back after a migration has moved most of a large file elsewhere. */
async function shrink({ writer, onDisk }: SqliteFile) {
  const { rows } = await sql`select 1 from pragma_freelist_count, pragma_page_count
    where freelist_count > max(page_count / 2, 25000)`.execute(writer);
  // It needs room for a copy, and nothing depends on it.
  if (rows[0]) await onDisk((db) => sql`vacuum`.execute(db)).catch(() => {});
}

export async function openSqlite(file: string): Promise<Database> {
  const activityFile = activityFileOf(file);
  // Readers see both files as one. Mapped pages need no cache of their own.
  const reading = {
    file,
    setUp: `attach '${activityFile.replaceAll("'", "''")}' as activity; pragma query_only = on;
      pragma ${MAPPED}; pragma cache_size = -2000; pragma activity.cache_size = -2000;
      pragma synchronous = FULL; pragma activity.synchronous = FULL;`,
  };
  // Beside one person's, one is for everyone else and one copies a log.
  const [threads, here] = [readingThreads(reading, READS_FOR_ONE + 2), readerOnThisThread(reading)];
  const read: Read = async (query) => (isBrief(query) ? here.run(query) : threads.run(query));

  const logCopier = (schema: string) => async () => {
    const copying = CompiledQuery.raw(`pragma ${schema}.wal_checkpoint(passive)`);
    return (await threads.run<Checkpoint>(copying)).rows[0];
  };
  const own = await openFile(file, logCopier('main'));
  const activity = await refuseWithout(activityFile, own.writer)
    .then(() => openFile(activityFile, logCopier('activity'), own.takesDisk))
    .catch(async (error: unknown) => {
      await own.close();
      throw error;
    });
  // A batch changes few pages, where a bulk change of records needs all of the usual 16 MB.
  await sql`pragma cache_size = -4000`.execute(activity.writer);
  const aside = asideAt(beside(file, 'commands'));

  return {
    ...TABLES,
    ...readersOf(SQLITE_GRAMMAR, read),
    writer: own.writer,
    activity: activity.writer,
    aside,
    unindexed: (value) => sql`+${value}`,
    among: (value, few) => sql`${value} in ${few}`,
    hashesSubqueries: false,
    isSettling: own.isSettling,
    member: (json, name) => sql`${json} ->> ${sql.lit(name)}`,
    // A read-only file does not open.
    checkWritable: () => Promise.resolve(),
    async tune(from) {
      const rows = from === 'a sample' ? 20_000 : 0;
      if (![await own.analyze(rows), await activity.analyze(rows)].includes(true)) return;
      threads.reopen();
      here.close();
    },
    async changeSchema(change) {
      // The activity commits first, so what puts rows there must bear being done again.
      await own.changing((db, needReferences) =>
        activity.changing((other) => change(db, other).then(needReferences)),
      );
      await shrink(own);
    },
    overwriting,
    async scrub() {
      await own.onDisk(async (db) => {
        // The planner's samples are values too.
        await sql`drop table if exists sqlite_stat4`.execute(db);
        await sql`vacuum`.execute(db);
        const { rows } = await sql<Checkpoint>`pragma wal_checkpoint(truncate)`.execute(db);
        if (rows[0]?.busy) throw new Error('another program is reading it');
      });
      return [];
    },
    async close() {
      // The writers are last, so that they empty the logs.
      here.close();
      await threads.close();
      await Promise.all([own.close(), activity.close(), aside.close()]);
    },
  };
}
