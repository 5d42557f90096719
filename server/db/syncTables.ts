import { sql } from 'kysely';
import { objectIn } from '../../core/json';
import { messageOf } from '../../core/values';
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
import { syncCounts } from './keptCounts';
import { followRenames, storedColumns } from './renamedFields';
import {
  definitionOf,
  indexName,
  REFERRING,
  searchIndexOf,
  specOf,
  TWIN,
  type ColumnSpec,
  type TableSpec,
} from './tableSpec';

interface Column extends ColumnSpec {
  table: TableSpec;
  name: string;
}

const columnsOf = (table: TableSpec): Column[] =>
  Object.entries(table.columns).map(([name, spec]) => ({ table, name, ...specOf(spec) }));

const fullName = ({ table, name }: Column) => `${table.name}.${name}`;

/** Every foreign key in the data, declared or not. `target` is `table.column`. */
export async function storedReferences(db: Db) {
  const columns = db.selectFrom('sys_columns').selectAll().orderBy('name');
  const rows = await columns.where('definition', 'like', `%${REFERRING}%`).execute();
  return rows.map(({ name, definition }) => {
    const [table = '', column = ''] = name.split('.');
    return { table, column, target: definition.split(REFERRING)[1] };
  });
}

const isInPrimaryKey = ({ table, name }: Column) => table.primaryKey.includes(name);

/** Another index begins with these columns, and so does this one's work. */
const isWidened = ({ indexes = [] }: TableSpec, columns: string[]) =>
  indexes.some((other) => other.join().startsWith(`${columns.join()},`));

async function syncKeys({ keys }: Schema, db: Db, table: TableSpec) {
  const [name, { keysOf }] = [searchIndexOf(table), table];
  if (!keysOf || (await readMeta(db, name))) return;
  await keys.create(db, name);
  for await (const page of pagesOf(db, table.name, { size: 100 })) {
    const rows = page.map((row) => ({ id: Number(row.id), keys: keysOf(row) }));
    await keys.add(db, name, rows);
  }
  await keys.complete(db, name);
  await writeMeta(db, name, 'keys');
}

async function fillDerived(db: Db, { table, name, derived }: Column) {
  if (!derived) return;
  for await (const page of pagesOf(db, table.name)) {
    const rows = page.map(({ id, [derived.from]: text }) => ({
      id,
      [name]: derived.read(objectIn(text)),
    }));
    await writeBatches(db, table.name, batchesOf(rows), { overwrite: [name] });
  }
}

/** Refuses a column that is stored with another type. */
export async function missingColumns(db: Db, tables: TableSpec[]) {
  const stored = await storedColumns(db);
  return tables.flatMap(columnsOf).filter((column) => {
    const definition = stored.get(fullName(column));
    if (definition === undefined || definition === definitionOf(column)) return !definition;
    throw new StartError(
      `${fullName(column)} is stored as ${definition} but declared as ${definitionOf(column)}. Changing it takes a migration.`,
    );
  });
}

/** Adds the tables, columns and indexes that are missing. It never drops data or retypes. */
export async function syncTables(database: Schema, db: Db, tables: TableSpec[]): Promise<void> {
  await followRenames(db, tables);
  const missing = await missingColumns(db, tables);

  function definition({ name, type, references, cascade }: Column) {
    const [table = '', column = ''] = references?.split('.') ?? [];
    const reference = references
      ? sql`references ${sql.id(table)} (${sql.id(column)}) ${sql.raw(cascade ? 'on delete cascade' : '')}`
      : sql``;
    return sql`${sql.id(name)} ${sql.raw(database.sqlTypes[type])} ${reference}`;
  }

  async function addColumn(column: Column) {
    const { table, name, fill = null } = column;
    await sql`alter table ${sql.id(table.name)} add column ${definition(column)}`.execute(db);
    if (fill !== null)
      await untyped(db)
        .updateTable(table.name)
        .set({ [name]: fill })
        .execute();
    await fillDerived(db, column);
  }

  // "If not exists" locks the table even so, and would deadlock with another instance's writes.
  const indexed = await sql.raw<{ name: string }>(database.indexNames).execute(db);
  const indexes = new Set(indexed.rows.map(({ name }) => name));
  const hasIndex = (name: string) => indexes.has(name);

  async function isRepeated(table: string, columns: string[]) {
    const rows = untyped(db)
      .selectFrom(table)
      .select(sql`1`.as('found'));
    const whole = columns.reduce((rest, column) => rest.where(column, 'is not', null), rows);
    return whole
      .groupBy(columns)
      .having(sql<boolean>`count(*) > 1`)
      .limit(1)
      .executeTakeFirst();
  }

  async function addIndex({ name: table, ...spec }: TableSpec, columns: string[], unique: boolean) {
    const name = indexName(table, columns, unique ? 'unique' : 'index');
    if (hasIndex(name)) return;
    if (unique && spec.lenient?.join() === columns.join() && (await isRepeated(table, columns)))
      return;
    const order = (column: string) => sql.raw(column === 'id' ? '' : database.indexOrder);
    const value = (column: string) =>
      unique && columns.length === 1 && spec.caseless?.includes(column)
        ? sql`lower(${sql.id(column)})`
        : sql.id(column);
    const isImplied =
      database.indexesEndInId &&
      !unique &&
      spec.primaryKey.join() === 'id' &&
      specOf(spec.columns.id ?? 'text').type === 'integer';
    const named =
      isImplied && columns.at(-1) === 'id' && columns[1] ? columns.slice(0, -1) : columns;
    const list = sql.join(named.map((column) => sql`${value(column)} ${order(column)}`));
    await sql`create ${sql.raw(unique ? 'unique' : '')} index if not exists ${sql.id(name)}
      on ${sql.id(table)} (${list})`
      .execute(db)
      .catch((error: unknown) => {
        const names = columns.map((column) => column.replace(TWIN, '')).join(', ');
        const hint = unique
          ? ' If records share a value, change them before it is made unique.'
          : '';
        throw new StartError(`Cannot index ${table} by ${names}: ${messageOf(error)}.${hint}`);
      });
  }

  /** Fields that are no longer unique must take duplicates, as they do after a restore. */
  async function dropFormerUniques({ name: table, columns, unique = [] }: TableSpec) {
    const wanted = unique.map((each) => indexName(table, each, 'unique'));
    const singles = Object.keys(columns).map((column) => [column]);
    const groups = [...indexes]
      .filter((name) => name.startsWith(`${table}_`))
      .map((name) => name.split('_').slice(table.split('_').length, -1))
      .filter((names) => names.length > 1 && names.every((each) => each in columns));
    for (const former of [...singles, ...groups]) {
      const [name, column] = [indexName(table, former, 'unique'), former.join()];
      if (!hasIndex(name) || wanted.includes(name)) continue;
      // A foreign key needs it.
      if ((await storedReferences(db)).some(({ target }) => target === `${table}.${column}`))
        continue;
      await sql`drop index if exists ${sql.id(name)}`.execute(db);
    }
  }

  // References come last, once all that they can point at exists, so that cycles need no order.
  const isLate = (column: Column) => !isInPrimaryKey(column) && column.references !== undefined;
  for (const table of tables) {
    const own = missing.filter((column) => column.table === table && !isLate(column));
    if (own.some(isInPrimaryKey)) {
      await sql`create table ${sql.id(table.name)} (${sql.join(own.map(definition))},
        primary key (${sql.join(table.primaryKey.map((name) => sql.id(name)))}))`.execute(db);
    } else {
      for (const column of own) await addColumn(column);
    }
    const early = new Set(columnsOf(table).flatMap((c) => (isLate(c) ? [] : c.name)));
    for (const columns of table.unique ?? []) {
      if (columns.every((name) => early.has(name))) await addIndex(table, columns, true);
    }
  }
  for (const column of missing.filter(isLate)) await addColumn(column);
  for (const table of tables) {
    for (const columns of table.unique ?? []) await addIndex(table, columns, true);
    for (const columns of table.indexes ?? []) {
      const name = indexName(table.name, columns, 'index');
      if (!isWidened(table, columns)) await addIndex(table, columns, false);
      else if (hasIndex(name)) await sql`drop index ${sql.id(name)}`.execute(db);
    }
  }
  const added = missing.map((each) => ({ name: fullName(each), definition: definitionOf(each) }));
  await insertRows(db, 'sys_columns', added);
  for (const table of tables) {
    await dropFormerUniques(table);
    await syncCounts(database, db, table);
    if (table.searched) await database.search.sync(db, table, table.searched);
    await syncKeys(database, db, table);
  }
}
