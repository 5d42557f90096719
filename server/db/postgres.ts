import {
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type CompiledQuery,
} from 'kysely';
import {
  insertRows,
  untyped,
  type Database,
  type Db,
  type KeyIndex,
  type TextSearch,
} from './database';
import { openChannel } from './postgresChannel';
import { openPool, type PoolLimits } from './postgresPool';
import { scrubPostgres } from './postgresScrub';
import { readersOf, type Grammar } from './readers';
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

const arrayOf = (keys: number[]) => `{${keys.join()}}`;

const POSTGRES_KEYS: KeyIndex = {
  create: (db, name) =>
    sql`create table ${sql.id(name)} (id bigint primary key, keys bigint[])`.execute(db),
  // Every batch looks its keys up, and each would read the whole list of pending ones.
  complete: (db, name) =>
    sql`create index ${sql.id(`${name}_keys`)} on ${sql.id(name)} using gin (keys)
      with (fastupdate = off)`.execute(db),
  add: (db, name, rows) =>
    insertRows(
      db,
      name,
      rows.map(({ id, keys }) => ({ id, keys: arrayOf(keys) })),
    ),
  remove: (db, name, ids) => untyped(db).deleteFrom(name).where('id', 'in', ids).execute(),
  holders(name, groups, most) {
    const overlaps = groups.map((keys) => sql`keys && ${arrayOf(keys)}::bigint[]`);
    // The planner expects many holders. Left to join, order or limit them, it would read every row's keys.
    const all = sql`select id from ${sql.id(name)} where ${sql.join(overlaps, sql` and `)}`;
    const ids = most
      ? sql`with found as materialized (${all}) select id from found limit ${sql.lit(most)}`
      : all;
    return sql`(select unnest(array(${ids})))`;
  },
};

export const POSTGRES_GRAMMAR: Grammar = {
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  createIntrospector: (db) => new PostgresIntrospector(db),
};

const SCHEMA_LOCK = 0x70697462;

/** Any other would work until the first text in a script that it lacks. SQL_ASCII keeps any bytes. */
export async function needUnicode(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new Error(`its encoding is ${encoding}. Create it with UTF8.`);
}

/** Those of `openPostgres`: two pools, two each for commands and activity, and the channel's and the watches'. */
export const mostConnections = ({ databasePool }: PoolLimits) => 2 * databasePool + 8;

export async function openPostgres(url: string, limits: PoolLimits): Promise<Database> {
  const standbys = { met: 0 };
  // A pool for each purpose, so that writers who wait for a lock leave the others their connections.
  const writing = (databasePool: number, setUp?: string): Db => {
    const pool = openPool(url, 'writer', { ...limits, databasePool }, standbys, setUp);
    return new Kysely({ dialect: new PostgresDialect({ pool }) });
  };
  const [db, aside] = [writing(limits.databasePool), writing(2)];
  // Asked for a thousand keys at once, the planner would expect most rows to have one.
  const activity = writing(2, 'set enable_seqscan = off');
  const reading = openPool(url, 'reader', limits, standbys);
  const { reader, readerFor } = readersOf(POSTGRES_GRAMMAR, async <Row>(query: CompiledQuery) => {
    const client = await reading.connect();
    return client.query<Row>(query.sql, query.parameters).finally(() => client.release());
  });
  async function close() {
    await Promise.all([reading.end(), db.destroy(), aside.destroy(), activity.destroy()]);
  }

  await needUnicode(db).catch(async (error: unknown) => {
    await close();
    throw error;
  });

  return {
    reader,
    readerFor,
    writer: db,
    activity,
    aside: { isUsed: () => true, open: () => Promise.resolve(aside) },
    meet: (listener) => openChannel(url, limits.databaseTimeoutMs, listener),
    sqlTypes: {
      integer: 'bigint',
      boolean: 'smallint',
      real: 'double precision',
      // The same order as SQLite's, whatever the cluster's locale.
      text: 'text collate "C"',
      // Not jsonb, which reorders keys.
      json: 'text',
      bytes: 'bytea',
    },
    indexOrder: 'nulls first',
    indexesEndInId: false,
    indexNames: 'select indexname as name from pg_indexes where schemaname = current_schema()',
    search: POSTGRES_SEARCH,
    keys: POSTGRES_KEYS,
    unindexed: (value) => sql`coalesce(${value}, ${value})`,
    among: (value, few) => sql`${value} = any(array${few})`,
    hashesSubqueries: true,
    isSettling: () => false,
    member: (json, name) => sql`(${json}::json ->> ${sql.lit(name)}) collate "C"`,
    // It changes no row, and so waits for none. The writers' connections may all be waiting.
    checkWritable: () => sql`update sys_meta set value = value where false`.execute(reader),
    tune: () => Promise.resolve(),
    overwriting: (_, write) => write(),
    scrub: (tables) => scrubPostgres(db, tables, limits.databaseTimeoutMs),
    changeSchema: (change) =>
      db.transaction().execute(async (trx) => {
        // Another instance's upgrade may take any time.
        await sql`set local lock_timeout = 0`.execute(trx);
        await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(trx);
        await change(trx, trx);
      }),
    close,
  };
}
