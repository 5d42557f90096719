import { sql } from 'kysely';
import { asText } from '../../core/values';
import { objectIn } from '../../core/json';
import { StartError } from '../settings';
import { insertRows, untyped, type Database, type Db } from './database';
import { readMeta, writeMeta } from './meta';
import { rebuildSearchColumns } from './rebuildSearchColumns';
import { storedColumns } from './renamedFields';
import { syncTables } from './syncTables';
import type { TableSpec } from './tableSpec';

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
