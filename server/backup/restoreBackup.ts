import type { Catalog } from '../../core/catalog';
import { messageOf } from '../../core/values';
import { FEATURES, tablesOf } from '../allFeatures';
import { openDatabase } from '../createServer';
import { insertRows, type Database, type Db } from '../db/database';
import { writeMeta } from '../db/meta';
import { MIGRATIONS, upgrade } from '../db/migrations';
import type { TableSpec } from '../db/tableSpec';
import { recordRestore } from '../engine/audit/restores';
import { emptyOutbox } from '../engine/outbox/outbox';
import { openStorage } from '../outbound/openStorage';
import type { Settings } from '../settings';
import { damaged } from './archive';
import type { Shape } from './manifest';
import { checkBackup, readBackup, rowsIn } from './readBackup';
import { POSTGRES, SQLITE } from './targets';

/** With only the indexes that references need: the others are quicker to build after the rows. */
function specsOf(shapes: Shape[]): TableSpec[] {
  const targets = new Set(shapes.flatMap(({ columns }) => columns.map((each) => each.references)));
  const ordered = new Set<Shape>();
  const seen = new Set<Shape>();
  // A reference in a primary key is made with its table, so its target must come first.
  function add(shape: Shape) {
    if (seen.has(shape)) return;
    seen.add(shape);
    for (const { name, references } of shape.columns) {
      if (!shape.primaryKey.includes(name)) continue;
      shapes.filter((other) => references?.startsWith(`${other.name}.`)).forEach(add);
    }
    ordered.add(shape);
  }
  shapes.forEach(add);
  return [...ordered].map(({ name: table, columns, primaryKey }) => ({
    name: table,
    columns: Object.fromEntries(columns.map(({ name, ...column }) => [name, column])),
    primaryKey,
    unique: columns
      .filter(({ name }) => targets.has(`${table}.${name}`) && primaryKey.join() !== name)
      .map(({ name }) => [name]),
  }));
}

async function refuseUnfit(db: Db, { databaseUrl, dataDir }: Settings, shapes: Shape[]) {
  const target = databaseUrl ? POSTGRES : SQLITE;
  const [existing] = await target.tables(db);
  if (existing) {
    throw new Error(
      `The database at ${databaseUrl ? 'DATABASE_URL' : dataDir} is not empty: it has the table ${existing}. Restore into a new one, before any server starts on it.`,
    );
  }
  const reserved = await target.reservedNames(db);
  const taken = shapes.find(({ name }) => reserved.includes(name));
  if (taken) throw damaged(`no table can be named ${taken.name}`);
}

/** Some were ended or used up after the backup, and nothing tells which. */
async function endSignIns(db: Db) {
  for (const table of ['sys_tokens', 'sys_sessions', 'sys_mailed_secrets'] as const) {
    await db.deleteFrom(table).execute();
  }
}

/**
 * Makes the tables as they were stored, fills them, and upgrades them as a start would, all in one
 * transaction. Blobs are stored before it commits; those of a failed restore are named by nothing.
 */
export async function restoreBackup(
  file: string,
  settings: Settings,
  catalog: Catalog,
  migrations = MIGRATIONS,
) {
  const newestFormat = migrations.length + 1;
  const { format, tables, meta, createdAt } = await checkBackup(file, newestFormat);
  const storage = openStorage(settings);
  const result = { rows: 0, files: 0, createdAt, notes: [] as string[] };

  async function load(db: Db) {
    for (const { name, value } of meta) await writeMeta(db, name, value);
    for await (const part of readBackup(file, newestFormat)) {
      if ('blob' in part) {
        await storage.put(part.blob);
        result.files++;
      } else if ('table' in part) {
        const rows = rowsIn(part.table, part.page);
        await insertRows(db, part.table.name, rows).catch((error: unknown) => {
          throw new Error(`Cannot fill ${part.table.name}: ${messageOf(error)}`, { cause: error });
        });
        result.rows += rows.length;
      } else if (part.manifest.createdAt !== createdAt) {
        throw new Error('The file was replaced while it was being read.');
      }
    }
  }

  const database = await openDatabase(settings);
  await database
    .changeSchema(async (db) => {
      const inside: Database = { ...database, changeSchema: (change) => change(db) };
      await refuseUnfit(db, settings, tables);
      await upgrade(inside, specsOf(tables), migrations.slice(0, format - 1));
      await (settings.databaseUrl ? POSTGRES : SQLITE).withoutReferences(db, () => load(db));
      await upgrade(inside, tablesOf(catalog), migrations);
      await endSignIns(db);
      await emptyOutbox(db);
      await recordRestore(db, createdAt);
      for (const feature of FEATURES) {
        const note = await feature.restored?.(db);
        if (note) result.notes.push(note);
      }
    })
    .finally(() => database.close());
  return result;
}
