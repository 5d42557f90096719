import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql, type CompiledQuery } from 'kysely';
import pg from 'pg';
import { cannotOpen, sqliteFileOf } from '../createServer';
import { readMeta, type Db } from '../db/database';
import { mostConnections, needUnicode, POSTGRES_GRAMMAR } from '../db/postgres';
import { readersOf } from '../db/readers';
import { activityFileOf, refuseWithout } from '../db/sqlite';
import { connectSqlite } from '../db/sqliteDriver.js';
import { SQLITE_GRAMMAR } from '../db/sqliteFile';
import type { Settings } from '../settings';
import { NO_PRIVILEGE } from '../whyNotOpened';
import { needWritable } from './files';
import { fault, fine, warning, type Data, type Examined, type Finding } from './finding';

// The server's own connections make files, copy logs and end hung sessions, so these are others.

export interface Opened extends Omit<Examined, 'settings'> {
  findings: Finding[];
  close?(): Promise<unknown>;
}

type Closers = (() => unknown)[];

const NO_DATA = (place: string, setting: string) =>
  warning(
    `There is no Pitboss data ${place} yet, and the first start makes it`,
    `If there should be some, check ${setting}`,
  );

/** Reading every page of more would take seconds. */
const MOST_CHECKED_BYTES = 100e6;

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Even a read-only connection would make a `-wal` and a `-shm` file, or write to the second. */
function traceless(file: string) {
  if (existsSync(`${file}-wal`) && existsSync(`${file}-shm`)) return { query: 'readonly_shm=1' };
  if (sizeOf(`${file}-wal`) === 0) return { query: 'immutable=1' };
  // A copy of the folder has a log without its index, which is then built in memory.
  return { query: 'vfs=unix-none', setUp: 'pragma locking_mode = exclusive' };
}

function readSqlite(file: string, closers: Closers): Db {
  const { query, setUp = '' } = traceless(file);
  const connection = connectSqlite(`${pathToFileURL(file).href}?${query}`, { readonly: true });
  closers.push(() => connection.close());
  connection.exec(setUp);
  const isSmall = sizeOf(file) <= MOST_CHECKED_BYTES;
  if (isSmall && connection.pragma('quick_check(1)', { simple: true }) !== 'ok')
    throw Object.assign(new Error('It is damaged'), { code: 'SQLITE_CORRUPT' });
  return readersOf(SQLITE_GRAMMAR, async <Row>({ sql: text, parameters }: CompiledQuery) => ({
    rows: connection.prepare(text).all(parameters) as Row[],
  })).reader;
}

const hasMeta = async (db: Db) =>
  (await sql`select 1 from sqlite_schema where name = 'sys_meta'`.execute(db)).rows.length > 0;

async function dataIn(db: Db, apart?: Db): Promise<Data | undefined> {
  const format = Number(await readMeta(db, 'format'));
  return format ? { db, apart, format } : undefined;
}

async function openSqlite(settings: Settings, closers: Closers) {
  const file = sqliteFileOf(settings);
  const activityFile = activityFileOf(file);
  const none = {
    findings: [NO_DATA(`in ${settings.dataDir}`, 'PITBOSS_DATA_DIR and DATABASE_URL')],
  };
  for (const each of [path.dirname(file), file, activityFile]) await needWritable(each);
  if (!existsSync(file)) return none;
  const db = readSqlite(file, closers);
  if (!(await hasMeta(db))) return none;
  await refuseWithout(activityFile, db);
  const apart = existsSync(activityFile) ? readSqlite(activityFile, closers) : undefined;
  const data = await dataIn(db, apart && (await hasMeta(apart)) ? apart : undefined);
  return data ? { data, findings: [fine(`SQLite opens at ${file}`)] } : none;
}

const PATIENCE_MS = 8000;

const FACTS = sql<{
  version: string;
  name: string;
  isReadOnly: boolean;
  mayCreate: boolean | null;
  ownsAll: boolean;
  hasData: boolean;
  connections: number;
}>`select split_part(current_setting('server_version'), ' ', 1) as version,
    current_database() as name,
    pg_is_in_recovery() or (select reset_val = 'on' from pg_settings
      where name = 'default_transaction_read_only') as "isReadOnly",
    has_schema_privilege(current_schema(), 'create') as "mayCreate",
    not exists (select from pg_tables where schemaname = current_schema()
      and tablename like 'sys\\_%' and not pg_has_role(tableowner, 'usage')) as "ownsAll",
    to_regclass('sys_meta') is not null as "hasData",
    current_setting('max_connections')::int as connections`;

async function openPostgres(url: string, settings: Settings, closers: Closers) {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const config = { connectionString: url, types, application_name: 'pitboss doctor' };
  const client = new pg.Client({ ...config, connectionTimeoutMillis: PATIENCE_MS });
  // A lost connection fails the next query; unheard, it would end the process.
  await client.on('error', () => {}).connect();
  closers.push(() => client.end());
  await client.query(
    `set default_transaction_read_only = on; set statement_timeout = ${PATIENCE_MS}`,
  );
  // One connection takes one statement at a time.
  let turn: Promise<unknown> = Promise.resolve();
  const { reader: db } = readersOf(POSTGRES_GRAMMAR, <Row>(query: CompiledQuery) => {
    const result = turn.then(() => client.query(query.sql, [...query.parameters]));
    turn = result.catch(() => {});
    return result.then(({ rows }) => ({ rows: rows as Row[] }));
  });
  await needUnicode(db);
  const [facts] = (await FACTS.execute(db)).rows;
  if (!facts?.mayCreate || !facts.ownsAll)
    throw Object.assign(new Error('Not the owner'), { code: NO_PRIVILEGE });

  const data = facts.hasData ? await dataIn(db, db) : undefined;
  const [place, needed] = [`the database ${facts.name}`, mostConnections(settings)];
  const findings = [
    facts.isReadOnly &&
      fault(
        `PostgreSQL takes no writes to ${place}`,
        'Name the primary in DATABASE_URL, or turn default_transaction_read_only off',
      ),
    facts.connections < needed &&
      warning(
        `PostgreSQL allows ${facts.connections} connections, and each instance may need ${needed}`,
        'Raise max_connections, or lower PITBOSS_DATABASE_POOL',
      ),
    !data && NO_DATA(`in ${place}`, 'DATABASE_URL'),
  ].filter((each) => each !== false);
  return {
    data,
    findings: findings[0] ? findings : [fine(`PostgreSQL ${facts.version} opens ${place}`)],
  };
}

export async function openData(settings: Settings): Promise<Opened> {
  const closers: Closers = [];
  const close = () => Promise.allSettled(closers.map(async (each) => each()));
  try {
    const opened = settings.databaseUrl
      ? await openPostgres(settings.databaseUrl, settings, closers)
      : await openSqlite(settings, closers);
    return { ...opened, isUnreadable: false, close };
  } catch (error) {
    await close();
    throw cannotOpen(settings, error);
  }
}
