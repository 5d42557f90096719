import { sql } from 'kysely';
import { sortForm } from '../../core/dictionary';
import { objectIn } from '../../core/json';
import { asText, type Values } from '../../core/values';
import { StartError } from '../settings';
import {
  batchesOf,
  insertRows,
  readMeta,
  untyped,
  writeBatches,
  writeMeta,
  type Database,
  type Db,
} from './database';
import { countsTableOf } from './keptCounts';
import { storedColumns } from './renamedFields';
import { syncTables } from './syncTables';
import { indexName, TWIN, type TableSpec } from './tableSpec';

const BATCH = 1000;

/** Writes only the rows whose twins differ, which for plain Latin text is none. */
async function rebuildTable(db: Db, table: string, columns: string[]): Promise<void> {
  const twins = columns.map((column) => column + TWIN);
  const all = untyped(db)
    .selectFrom(table)
    .select(['id', ...columns, ...twins]);
  for (let rest = all; ;) {
    const rows: Values[] = await rest.orderBy('id').limit(BATCH).execute();
    const changed = rows.flatMap((row) => {
      const rebuilt: Values = { id: row.id };
      for (const column of columns) {
        const text = row[column];
        rebuilt[column + TWIN] = typeof text === 'string' ? sortForm(text) : null;
      }
      return twins.some((twin) => rebuilt[twin] !== row[twin]) ? [rebuilt] : [];
    });
    await writeBatches(db, table, batchesOf(changed, twins.length + 1), twins);
    if (rows.length < BATCH) return;
    rest = all.where('id', '>', rows.at(-1)?.id);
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
 * Entry n takes stored data from format n + 1 to format n + 2. Append one to drop, rename or
 * retype a column, and have it update `sys_columns`. New tables and columns need none.
 */
export const MIGRATIONS: readonly Migration[] = [rebuildSearchColumns, queueGrants];

/** Brings stored data up to this release, or changes nothing. */
export function upgrade(database: Database, tables: TableSpec[], migrations = MIGRATIONS) {
  const format = migrations.length + 1;
  return database.changeSchema(async (db) => {
    await sql`create table if not exists sys_meta (name text primary key, value text)`.execute(db);
    await sql`create table if not exists sys_columns (name text primary key, definition text)`.execute(
      db,
    );
    const stored = await readMeta(db, 'format');
    if (Number(stored) > format) {
      throw new StartError(
        `The data is in format ${stored}, from a newer release. This one reads up to format ${format}.`,
      );
    }
    const rests = [];
    for (const migrate of stored ? migrations.slice(Number(stored) - 1) : [])
      rests.push(await migrate(db, tables));
    await syncTables(database, db, tables);
    for (const rest of rests) await rest?.();
    if (Number(stored) !== format) await writeMeta(db, 'format', String(format));
  });
}
