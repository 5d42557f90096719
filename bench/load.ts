import type { Values } from '../core/values';
import { catalog } from '../resources/catalog';
import { tablesOf } from '../server/allFeatures';
import { createServer, openDatabase } from '../server/createServer';
import { rowMaker, tableOf } from '../server/store/storage';
import { insertRows, untyped, type Db } from '../server/db/database';
import { recount } from '../server/db/keptCounts';
import type { Settings } from '../server/settings';
import { limits, messages, OPERATORS, REFERENCE_DATA } from './data';

async function fill(db: Db, name: string, records: Iterable<Values>) {
  const resource = catalog.get(name);
  const toRow = rowMaker(resource);
  const rows: Values[] = [];
  const save = () =>
    db.transaction().execute((trx) => insertRows(trx, tableOf(resource), rows.splice(0)));
  let lastId = 0;
  for (const record of records) {
    rows.push(toRow({ ...record, version: 1 }));
    if (++lastId % 50_000 === 0) await save();
  }
  await save();
  await db.insertInto('sys_counters').values({ resource: name, lastId }).execute();
}

/** Fills empty data. */
export async function load(settings: Settings): Promise<void> {
  const samples = { records: REFERENCE_DATA, blobs: [] };
  const { app, context } = await createServer({ settings, catalog, samples, withoutJobs: true });
  const db = context.database.writer;
  await fill(db, 'limits', limits());
  await fill(db, 'chat-history', messages());
  for (const table of context.tables.values()) await recount(db, table);
  await app.close();
}

/** Leaves kept data ready for another run. */
export async function removeCopies(settings: Settings): Promise<void> {
  const database = await openDatabase(settings);
  const db = untyped(database.writer);
  await db.deleteFrom('limits').where('partnerId', '>', OPERATORS).execute();
  await db.deleteFrom('sys_audit_items').where('resource', '=', 'limits').execute();
  for (const table of tablesOf(catalog)) await recount(database.writer, table);
  await database.close();
}
