import { sql } from 'kysely';
import { sortForm } from '../../core/dictionary';
import { objectIn } from '../../core/json';
import { asText, type Values } from '../../core/values';
import { StartError } from '../settings';
import {
  batchesOf,
  insertRows,
  pagesOf,
  readMeta,
  untyped,
  writeBatches,
  writeMeta,
  type Db,
  type Schema,
} from './database';
import { countsTableOf } from './keptCounts';
import { storedColumns } from './renamedFields';
import { syncTables } from './syncTables';
import { indexName, TWIN, type TableSpec } from './tableSpec';

/** Writes only the rows whose twins differ, which for plain Latin text is none. */
async function rebuildTable(db: Db, table: string, columns: string[]): Promise<void> {
  const twins = columns.map((column) => column + TWIN);
  for await (const rows of pagesOf(db, table)) {
    const changed = rows.flatMap((row) => {
      const rebuilt: Values = { id: row.id };
      for (const column of columns) {
        const text = row[column];
        rebuilt[column + TWIN] = typeof text === 'string' ? sortForm(text) : null;
      }
      return twins.some((twin) => rebuilt[twin] !== row[twin]) ? [rebuilt] : [];
    });
    await writeBatches(db, table, batchesOf(changed, twins.length + 1), { overwrite: twins });
  }
}

/** Brings every stored twin column, declared or not, to this release's `sortForm`. */
async function rebuildSearchColumns(db: Db): Promise<void> {
  const byTable = new Map<string, string[]>();
  const stored = await db.selectFrom('sys_columns').select('name').orderBy('name').execute();
  for (const { name } of stored.filter((column) => column.name.endsWith(TWIN))) {
    const [table = '', column = ''] = name.slice(0, -TWIN.length).split('.');
    byTable.set(table, [...(byTable.get(table) ?? []), column]);
    // Values that it kept apart can have the same twin.
    const unique = indexName(table, [column + TWIN], 'unique');
    await sql`drop index if exists ${sql.id(unique)}`.execute(db);
  }
  for (const [name, columns] of byTable) {
    await rebuildTable(db, name, columns);
    // Kept counts can be grouped by a twin. Without this note they are made anew.
    await db.deleteFrom('sys_meta').where('name', '=', countsTableOf({ name })).execute();
  }
}

/**
 * It finds the tables as they were stored. Those that `tables` declares are completed after it, and
 * then what it has returned runs.
 */
export type Migration = (db: Db, tables: TableSpec[]) => Promise<void | (() => Promise<void>)>;

/** Until format 3 the ledger was its own queue. What was in flight there is taken for cut off. */
async function queueGrants(db: Db) {
  if (!(await storedColumns(db)).has('grants.dueAt')) return undefined;
  return async () => {
    const open = untyped(db)
      .selectFrom('grants')
      .selectAll()
      .where('status', 'in', ['pending', 'sending']);
    const rows = (await open.where('dueAt', 'is not', null).execute()).map((grant) => ({
      id: grant.reference,
      aside: 0,
      kind: 'grant',
      lane: `grants ${asText(grant.kind)} ${asText(grant.operatorId)}`,
      position: grant.id,
      payload: JSON.stringify({ provider: grant.kind, playerId: grant.playerId }),
      state: grant.status,
      attempts: grant.attempts,
      dueAt: grant.dueAt,
      recordedAt: Date.parse(asText(grant.createdAt)),
      expiresAt: Date.parse(asText(objectIn(grant.terms)?.end)) || null,
    }));
    await insertRows(db, 'sys_outbox', rows);
    await sql`update grants set status = 'pending' where status = 'sending'`.execute(db);
    await sql`update sys_meta set name = 'pause grants' || substr(name, 13) where name like 'grants pause %'`.execute(
      db,
    );
  };
}

/**
 * Since format 4, chat and logs are kept apart and in less space. This clears the way for their new
 * tables, and their features take the rows over once those exist.
 */
async function setActivityAside(db: Db) {
  if ((await storedColumns(db)).has('chat_history.id')) {
    // Renamed, it would keep the names of its indexes and triggers.
    await sql`create table former_chat as select * from chat_history`.execute(db);
    await sql`create index former_chat_id on former_chat (id)`.execute(db);
    for (const table of ['chat_history', 'chat_history__search', 'chat_history__counts'])
      await sql`drop table if exists ${sql.id(table)}`.execute(db);
    await db.deleteFrom('sys_meta').where('name', 'like', 'chat_history__%').execute();
    await sql`update sys_columns set name = 'former_chat' || substr(name, 13)
      where name like 'chat_history.%'`.execute(db);
  }
}

/** Since format 5, secrets are encrypted. Every start sees to that, so this only keeps earlier releases out. */
const expectEncryption: Migration = () => Promise.resolve();

/** If `db` has this table of an earlier format, hands its rows to `take` and drops it. */
export async function takeOver(
  db: Db,
  table: string,
  take: (rows: Values[]) => Promise<unknown>,
  by?: string,
) {
  if (!(await storedColumns(db)).has(`${table}.id`)) return false;
  for await (const rows of pagesOf(db, table, { by })) await take(rows);
  await sql`drop table ${sql.id(table)}`.execute(db);
  await db.deleteFrom('sys_columns').where('name', 'like', `${table}.%`).execute();
  return true;
}

/**
 * Entry n takes stored data from format n + 1 to format n + 2. Append one to drop, rename or
 * retype a column, and have it update `sys_columns`. New tables and columns need none.
 */
export const MIGRATIONS: readonly Migration[] = [
  rebuildSearchColumns,
  queueGrants,
  setActivityAside,
  expectEncryption,
];

export const FIRST_FORMAT_APART = MIGRATIONS.indexOf(setActivityAside) + 2;

export function needKnownFormat(stored: string | undefined, format: number): void {
  if (Number(stored) > format) {
    throw new StartError(
      `The data is in format ${stored}, from a newer release. This one reads up to format ${format}.`,
    );
  }
}

/** Brings stored data up to this release, or changes nothing. `finish` runs last. */
export function upgrade(
  database: Schema,
  tables: TableSpec[],
  migrations = MIGRATIONS,
  finish?: (db: Db, activity: Db) => Promise<void>,
) {
  const format = migrations.length + 1;
  return database.changeSchema(async (db, activity) => {
    for (const file of new Set([db, activity])) {
      await sql`create table if not exists sys_meta (name text primary key, value text)`.execute(
        file,
      );
      await sql`create table if not exists sys_columns (name text primary key, definition text)`.execute(
        file,
      );
    }
    const stored = await readMeta(db, 'format');
    needKnownFormat(stored, format);
    const rests = [];
    for (const migrate of stored ? migrations.slice(Number(stored) - 1) : [])
      rests.push(await migrate(db, tables));
    await syncTables(
      database,
      db,
      tables.filter(({ apart }) => !apart),
    );
    await syncTables(
      database,
      activity,
      tables.filter(({ apart }) => apart),
    );
    for (const rest of rests) await rest?.();
    await finish?.(db, activity);
    if (Number(stored) !== format) await writeMeta(db, 'format', String(format));
  });
}
