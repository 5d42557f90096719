import { sql } from 'kysely';
import { StartError } from '../settings';
import type { Db } from './database';
import { definitionOf, indexName, TWIN, type FieldPlace, type TableSpec } from './tableSpec';

/** The definitions in `sys_columns`, by `table.column`. */
export type StoredColumns = Map<string, string>;

export async function storedColumns(db: Db): Promise<StoredColumns> {
  const rows = await db.selectFrom('sys_columns').selectAll().orderBy('name').execute();
  return new Map(rows.map(({ name, definition }) => [name, definition]));
}

/** Where a field of this name would be, were it of the same sort: in a column, or in a link table. */
const locate = ({ owner, isLink }: FieldPlace, name: string) =>
  isLink ? { table: `${owner}__${name}`, column: 'target' } : { table: owner, column: name };

function fullName(field: FieldPlace, name: string) {
  const { table, column } = locate(field, name);
  return `${table}.${column}`;
}

async function rename(
  db: Db,
  spec: TableSpec,
  field: FieldPlace,
  old: string,
  stored: StoredColumns,
) {
  const { table } = locate(field, old);
  const formerly = (column: string) =>
    !field.isLink && column.replace(TWIN, '') === field.name
      ? column.replace(field.name, old)
      : column;
  // An index is known by its name, so those that name the field are made again.
  for (const [suffix, indexes] of Object.entries({ unique: spec.unique, index: spec.indexes })) {
    for (const columns of indexes ?? []) {
      const former = indexName(table, columns.map(formerly), suffix);
      if (former !== indexName(spec.name, columns, suffix))
        await sql`drop index if exists ${sql.id(former)}`.execute(db);
    }
  }
  if (field.isLink)
    await sql`alter table ${sql.id(table)} rename to ${sql.id(spec.name)}`.execute(db);
  for (const column of Object.keys(spec.columns)) {
    const [from, to] = [`${table}.${formerly(column)}`, `${spec.name}.${column}`];
    if (from === to || !stored.has(from)) continue;
    if (!field.isLink) {
      await sql`alter table ${sql.id(table)}
        rename column ${sql.id(formerly(column))} to ${sql.id(column)}`.execute(db);
    }
    await db.updateTable('sys_columns').set({ name: to }).where('name', '=', from).execute();
  }
}

/** The names of the stored fields beside this one that have its type and data, and no declaration. */
async function unclaimedBeside(db: Db, field: FieldPlace, type: string, unclaimed: StoredColumns) {
  const pattern = new RegExp(`^${fullName(field, '([A-Za-z\\d]+)').replace('.', '\\.')}$`);
  const names: string[] = [];
  for (const [stored, definition] of unclaimed) {
    const name = pattern.exec(stored)?.[1];
    if (!name || definition !== type) continue;
    const { table, column } = locate(field, name);
    const any = sql`select 1 from ${sql.id(table)} where ${sql.id(column)} is not null limit 1`;
    if ((await any.execute(db)).rows.length > 0) names.push(name);
  }
  return names;
}

/**
 * The fields that were renamed. A new field that may be a renamed one stops the start,
 * since staff would find it empty and take its values for lost.
 */
export async function dueRenames(db: Db, tables: TableSpec[]) {
  const stored = await storedColumns(db);
  const unclaimed = new Map(stored);
  for (const { name, columns } of tables) {
    for (const column of Object.keys(columns)) unclaimed.delete(`${name}.${column}`);
  }
  const added = tables.flatMap((spec) =>
    (spec.fields ?? []).flatMap((field) =>
      stored.has(fullName(field, field.name)) ? [] : { spec, field },
    ),
  );
  const unexplained: typeof added = [];
  const due: (() => Promise<void>)[] = [];
  for (const { spec, field } of added) {
    const old = field.renamedFrom;
    if (old && unclaimed.delete(fullName(field, old)))
      due.push(() => rename(db, spec, field, old, stored));
    else unexplained.push({ spec, field });
  }
  for (const { spec, field } of unexplained) {
    const type = definitionOf(spec.columns[locate(field, field.name).column] ?? 'text');
    const olds = await unclaimedBeside(db, field, type, unclaimed);
    if (olds.length === 0) continue;
    const options = olds.map((old) => `renamedFrom: '${old}'`).join(' or ');
    throw new StartError(
      `${olds.map((old) => `${field.owner}.${old} has data`).join(', ')} that no field claims, and ${field.name} is a new field of the same type. If it was renamed, give ${field.name} the option ${options} under "fields" in its resource file. If it is another field, declare ${olds.join(' and ')} beside it for one start. Nothing was changed.`,
    );
  }
  return due;
}

/** Gives each field that was renamed its stored values. */
export async function followRenames(db: Db, tables: TableSpec[]): Promise<void> {
  for (const carryOut of await dueRenames(db, tables)) await carryOut();
}
