import { sql, type RawBuilder } from 'kysely';
import type { Catalog } from '../../core/catalog';
import { messageOf } from '../../core/values';
import { FEATURES, tablesOf, upgradeData } from '../allFeatures';
import { openDatabase } from '../createServer';
import { insertRows, writeMeta, type Db, type Schema } from '../db/database';
import { ENCRYPTION, parseState } from '../db/encryptionState';
import { noteBackup } from '../db/lastBackup';
import { FIRST_FORMAT_APART, MIGRATIONS, upgrade } from '../db/migrations';
import type { TableSpec } from '../db/tableSpec';
import { keysToRestore } from '../db/secretKeys';
import { scrub } from '../engine/storedSecrets';
import { recordRestore } from '../engine/audit/chain';
import { emptyOutbox } from '../engine/outbox/outbox';
import { openStorage } from '../outbound/openStorage';
import type { Settings } from '../settings';
import { damaged } from './archive';
import { checkBackup, readBackup, rowsIn, type Shape } from './manifest';

/** What a restore does differently in SQLite and in PostgreSQL, inside `changeSchema`. */
export interface Target {
  tables(db: Db): Promise<string[]>;
  /** Names under which a statement would reach one of the database's own tables. */
  reservedNames(db: Db): Promise<string[]>;
  /** References may form cycles, so no order of rows would do. They are checked afterwards. */
  withoutReferences(db: Db, load: () => Promise<void>): Promise<void>;
}

const namesOf = (query: RawBuilder<{ name: string }>) => async (db: Db) =>
  (await query.execute(db)).rows.map(({ name }) => name);

const SQLITE: Target = {
  tables: namesOf(sql`select name from sqlite_master where type = 'table' order by name`),
  // SQLite itself refuses to create them.
  reservedNames: async () => [],
  // `changeSchema` has turned them off, and checks them before it commits.
  withoutReferences: (_, load) => load(),
};

const tablesIn = (schema: RawBuilder<string>) =>
  namesOf(sql`select relname as name from pg_class join pg_namespace space on space.oid = relnamespace
    where nspname = ${schema} and relkind in ('r', 'p', 'v')
      and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')
    order by relname`);

const POSTGRES: Target = {
  // An extension's tables, such as those that a host puts in every database, do not count.
  tables: tablesIn(sql`current_schema()`),
  reservedNames: tablesIn(sql`'pg_catalog'`),
  async withoutReferences(db, load) {
    const { rows } = await sql<{ table: string; name: string; definition: string }>`
      select relname as "table", conname as name, pg_get_constraintdef(reference.oid) as definition
      from pg_constraint reference join pg_class on pg_class.oid = conrelid
        join pg_namespace space on space.oid = relnamespace
      where contype = 'f' and nspname = current_schema()`.execute(db);
    for (const { table, name } of rows) {
      await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(db);
    }
    // Storing the files leaves the transaction idle for as long as they take.
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
    await load();
    for (const { table, name, definition } of rows) {
      await sql`alter table ${sql.id(table)}
        add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(db);
    }
    // Otherwise the first lists are planned as if the tables were empty.
    for (const table of await this.tables(db)) await sql`analyze ${sql.id(table)}`.execute(db);
  },
};

/** With only the indexes that references need: the others are quicker to build after the rows. */
function specsOf(shapes: Shape[], apart: string[]): TableSpec[] {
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
    apart: apart.includes(table) || undefined,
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
  const { format, tables, meta, createdAt, madeKey } = await checkBackup(file, newestFormat);
  const stored = parseState(meta.find(({ name }) => name === ENCRYPTION)?.value);
  const keys = keysToRestore(settings, stored, madeKey);
  const storage = openStorage(settings);
  const result = { rows: 0, files: 0, createdAt, notes: [] as string[] };

  const apart = tablesOf(catalog).flatMap((table) =>
    table.apart && format >= FIRST_FORMAT_APART ? table.name : [],
  );

  async function load(db: Db, activity: Db) {
    for (const { name, value } of meta) await writeMeta(db, name, value);
    for await (const part of readBackup(file, newestFormat)) {
      if ('blob' in part) {
        await storage.put(part.blob);
        result.files++;
      } else if ('table' in part) {
        const rows = rowsIn(part.table, part.page);
        await insertRows(
          apart.includes(part.table.name) ? activity : db,
          part.table.name,
          rows,
        ).catch((error: unknown) => {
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
    .changeSchema(async (db, activity) => {
      const inside: Schema = { ...database, changeSchema: (change) => change(db, activity) };
      for (const each of new Set([db, activity])) await refuseUnfit(each, settings, tables);
      await upgrade(inside, specsOf(tables, apart), migrations.slice(0, format - 1));
      await (settings.databaseUrl ? POSTGRES : SQLITE).withoutReferences(db, () =>
        load(db, activity),
      );
      await upgradeData(inside, catalog, await keys(), migrations);
      await endSignIns(db);
      await emptyOutbox(db);
      await recordRestore(db, createdAt);
      await noteBackup(db, createdAt);
      for (const feature of FEATURES) {
        const note = await feature.restored?.(db);
        if (note) result.notes.push(note);
      }
    })
    .then(() => scrub(database).catch((error: unknown) => [messageOf(error)]))
    .then((left) => result.notes.push(...left))
    .finally(() => database.close());
  return result;
}
