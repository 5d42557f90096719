import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import {
  Kysely,
  sql,
  SqliteAdapter,
  SqliteDialect,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteDatabase,
  type SqliteStatement,
} from 'kysely';
import { readMeta, writeMeta, type Database, type Db, type TextSearch } from './database';
import { upgrade } from './migrations';
import { SqliteWriter } from './sqliteWriter';
import { searchIndexOf, type TableSpec } from './tableSpec';

const SQLITE_SEARCH: TextSearch = {
  async sync(db, table, columns) {
    const name = searchIndexOf(table);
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
      (select rowid from ${sql.id(searchIndexOf(table))} where ${sql.id(column)} match ${phrase})`;
  },
};

const MAX_STATEMENTS = 300;
const MAX_KEPT_LENGTH = 5000;

/** A read-only connection that prepares each statement once, since that costs more than running it. */
function openReader(file: string, pragmas: string[]): SqliteDatabase & { reopen(): void } {
  const statements = new Map<string, SqliteStatement>();
  function connect() {
    const opened = new Sqlite(file, { readonly: true });
    for (const pragma of pragmas) opened.pragma(pragma);
    statements.clear();
    return opened;
  }
  let connection = connect();
  return {
    prepare(sql) {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      if (sql.length <= MAX_KEPT_LENGTH) statements.set(sql, statement);
      return statement;
    },
    reopen() {
      const old = connection;
      connection = connect();
      old.close();
    },
    close: () => void connection.close(),
  };
}

// The most that this build of SQLite maps.
const MAPPED = 'mmap_size = 2147418112';
const WRITER_PRAGMAS = ['journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON', MAPPED];

export async function openSqlite(file: string): Promise<Database> {
  // It holds secrets, and its side files take its mode. If this fails, SQLite says why.
  await writeFile(file, '', { flag: 'wx', mode: 0o600 }).catch(() => {});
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
  // Mapped pages need no cache of their own.
  const connection = openReader(file, [MAPPED, 'cache_size = -2000']);

  const asideFile = file.replace(/(\.sqlite)?$/, '-commands$&');
  let aside: Promise<Database> | undefined;
  const hadAside = existsSync(asideFile);
  async function openAside(tables: TableSpec[]) {
    const opened = await openSqlite(asideFile);
    await upgrade(opened, tables, []).catch(async (error: unknown) => {
      await opened.close();
      throw error;
    });
    return opened;
  }

  return {
    aside: {
      isUsed: () => hadAside || aside !== undefined,
      async open(tables) {
        const opening = (aside ??= openAside(tables));
        opening.catch(() => (aside = undefined));
        return (await opening).writer;
      },
    },
    reader: new Kysely({ dialect: new SqliteDialect({ database: connection }) }),
    writer,
    sqlTypes: { integer: 'integer', boolean: 'integer', real: 'real', text: 'text', json: 'text' },
    indexOrder: '',
    indexNames: "select name from sqlite_schema where type = 'index'",
    search: SQLITE_SEARCH,
    unindexed: (value) => sql`+${value}`,
    among: (value, few) => sql`${value} in ${few}`,
    member: (json, name) => sql`${json} ->> ${sql.lit(name)}`,
    // A read-only file does not open.
    checkWritable: () => Promise.resolve(),
    async tune() {
      // Those tables that have grown or shrunk tenfold. With 1 in place of 0, it only names them.
      const { rows } = await sql`pragma optimize(0x10003)`.execute(writer);
      if (rows.length === 0) return;
      await sql`pragma optimize(0x10002)`.execute(writer);
      // With samples of values, every statement would be planned again at each use.
      await sql`delete from sqlite_stat4`.execute(writer);
      connection.reopen();
    },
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
      await Promise.all([
        writer.destroy(),
        aside?.then(
          (opened) => opened.close(),
          () => {},
        ),
      ]);
    },
  };
}
