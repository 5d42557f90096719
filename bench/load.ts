import { sql } from 'kysely';
import type { Values } from '../core/values';
import { catalog } from '../resources/catalog';
import { tablesOf } from '../server/allFeatures';
import { createServer, openDatabase } from '../server/createServer';
import { insertRows, untyped, type Db } from '../server/db/database';
import { recount } from '../server/db/keptCounts';
import { upgrade } from '../server/db/migrations';
import { derivedColumns, searchIndexOf } from '../server/db/tableSpec';
import { HISTORY } from '../server/features/chat/messages';
import { retally } from '../server/features/chat/tallies';
import { GONE } from '../server/features/limits/past';
import { BLOCKS } from '../server/features/logs/blocks';
import { addLogs, reserveIds } from '../server/features/logs/writing';
import { inBatches, lazily } from '../server/pace';
import type { Settings } from '../server/settings';
import { takeIds } from '../server/store/activity';
import { rowMaker, tableOf } from '../server/store/storage';
import { DAY_MS, DAYS, limits, logs, messages, OPERATORS, REFERENCE_DATA, STORED } from './data';

const AT_A_TIME = 50_000;

/** Gives how many there were. */
async function fill(db: Db, name: string, records: Iterable<Values>) {
  const resource = catalog.get(name);
  const table = tablesOf(catalog).find((each) => each.name === tableOf(resource));
  const toRow = rowMaker(resource, derivedColumns(table));
  let count = 0;
  for (const rows of inBatches(
    lazily(records, (record) => toRow({ ...record, version: 1 })),
    AT_A_TIME,
  )) {
    await db.transaction().execute((trx) => insertRows(trx, tableOf(resource), rows));
    count += rows.length;
  }
  return count;
}

/** Rows go in before their indexes are made, which is many times quicker. */
async function loadActivity(settings: Settings, times: number) {
  const database = await openDatabase(settings);
  const { activity } = database;
  const bare = { indexes: [], unique: [], counted: undefined, searched: undefined };
  const tables = tablesOf(catalog).map((table) =>
    table.name === HISTORY ? { ...table, ...bare } : table,
  );
  await upgrade(database, tables);
  await fill(activity, 'chat-history', messages(times));
  const names = Object.keys(tables.find(({ name }) => name === HISTORY)?.columns ?? {});
  for (let copy = 1; copy < times; copy++) {
    const later: Partial<Record<string, number>> = {
      id: copy * STORED,
      date: copy * DAYS * DAY_MS,
    };
    const values = names.map((name) =>
      later[name] ? sql`${sql.id(name)} + ${sql.lit(later[name])}` : sql.id(name),
    );
    await sql`insert into chat_history (${sql.join(names.map((name) => sql.id(name)))})
      select ${sql.join(values)} from chat_history where id <= ${STORED}`.execute(activity);
  }
  await takeIds(activity, HISTORY, times * STORED);
  const index = searchIndexOf(BLOCKS);
  await sql`drop index if exists ${sql.id(`${index}_keys`)}`.execute(activity);
  for (const entries of inBatches(logs(times), AT_A_TIME))
    await activity
      .transaction()
      .execute(async (db) => addLogs(database, db, entries, await reserveIds(db, entries)));
  await database.keys.complete(activity, index);
  await database.close();
}

/** Fills empty data, with `times` a million messages and as many log entries. */
export async function load(settings: Settings, times: number): Promise<void> {
  await loadActivity(settings, times);
  const samples = { records: REFERENCE_DATA, blobs: [] };
  const { app, context } = await createServer({ settings, catalog, samples, withoutJobs: true });
  const { writer } = context.database;
  const lastId = await fill(writer, 'limits', limits());
  await writer.insertInto('sys_counters').values({ resource: 'limits', lastId }).execute();
  await recountLimits(writer);
  await context.database.changeSchema((_, activity) => retally(activity));
  await app.close();
}

async function recountLimits(db: Db) {
  for (const table of tablesOf(catalog)) if (table.name === 'limits') await recount(db, table);
}

/** Leaves the limits as they were loaded. */
export async function removeCopies(settings: Settings): Promise<void> {
  const database = await openDatabase(settings);
  const db = untyped(database.writer);
  await db.deleteFrom('limits').where('partnerId', '>', OPERATORS).execute();
  await db.deleteFrom('sys_audit_items').where('resource', '=', 'limits').execute();
  await db.deleteFrom(GONE.name).execute();
  await db.deleteFrom('sys_audit_values').execute();
  await recountLimits(database.writer);
  await database.close();
}
