import type { Catalog } from '../../core/catalog';
import { sortForm } from '../../core/dictionary';
import type { Field } from '../../core/fields';
import { KINDS } from '../../core/input';
import type { Resource } from '../../core/resource';
import { hasSecrets } from '../../core/secrets';
import { isoOf } from '../../core/time';
import type { Values } from '../../core/values';
import {
  TWIN,
  type ColumnSpec,
  type ColumnType,
  type derivedColumns,
  type FieldPlace,
  type TableSpec,
} from '../db/tableSpec';
import { recordWriter } from '../recordText';

export const tableOf = ({ name }: Pick<Resource, 'name'>) => name.replaceAll('-', '_');

/** A list of references has a table of its own: `ownerId`, `position`, `target`. */
export const linkTableOf = (resource: Resource, field: Field) =>
  `${tableOf(resource)}__${field.name}`;

export const isStored = (field: Field) =>
  !field.writeOnly && !field.from && !field.inverseOf && !field.computed;
export const isLink = (field: Field) => isStored(field) && Boolean(field.item && field.reference);
export const isColumn = (field: Field) => isStored(field) && !isLink(field);

/** Free text has a twin column to search and sort by. */
export const isFolded = (field: Field) => field.kind === 'text' && !field.reference;
export const comparedColumn = (field: Field) => (isFolded(field) ? field.name + TWIN : field.name);

const columnType = (field: Field): ColumnType => KINDS[field.kind].column(field);

/** A secret, or any nested value beside one, since that may hold a copy. */
export const isEncrypted = (resource: Resource, field: Field) =>
  isColumn(field) &&
  (field.secret === true || (hasSecrets(resource) && columnType(field) === 'json'));

export const isPlainValue = (field: Field) =>
  !field.writeOnly && !field.computed && columnType(field) !== 'json';

function toColumn(field: Field, value: unknown): string | number | null {
  if (value === undefined || value === null || value === field.blank) return null;
  if (columnType(field) === 'json') return JSON.stringify(value);
  if (typeof value !== 'string') return Number(value);
  return field.compact ? Date.parse(value) : value;
}

/** The value as the column that searches and sorts holds it. A secret's stays empty. */
export function toCompared(field: Field, value: unknown) {
  if (field.secret) return null;
  return isFolded(field) && typeof value === 'string' ? sortForm(value) : toColumn(field, value);
}

export function fromColumn(field: Field, value: unknown): unknown {
  if (value === null || value === undefined) return field.blank ?? null;
  const type = columnType(field);
  if (type === 'json' && typeof value === 'string') return JSON.parse(value);
  if (field.compact) return isoOf(Number(value));
  return type === 'boolean' ? value === 1 : value;
}

/** A nested value that goes into an answer as it is stored, without being parsed and written again. */
class StoredJson {
  constructor(readonly text: string) {}
}

/** Gives the JSON of records that may hold such values. */
export const storedWriter = () =>
  recordWriter((value) => (value instanceof StoredJson ? value.text : JSON.stringify(value)));

export const fromColumnUnparsed: typeof fromColumn = (field, value) =>
  typeof value === 'string' && columnType(field) === 'json'
    ? new StoredJson(value)
    : fromColumn(field, value);

/** Makes the rows of many records. A nested value that they share is turned into text once. */
export function rowMaker(
  resource: Pick<Resource, 'fields'>,
  derived: ReturnType<typeof derivedColumns> = [],
): (record: Values) => Values {
  const fields = resource.fields.filter(isColumn);
  const texts = new WeakMap<object, unknown>();
  return (record) => {
    const row: Values = { version: record.version };
    for (const field of fields) {
      const value = record[field.name];
      const isNested = typeof value === 'object' && value !== null;
      if (isNested && !texts.has(value)) texts.set(value, toColumn(field, value));
      row[field.name] = isNested ? texts.get(value) : toColumn(field, value);
      if (isFolded(field)) row[comparedColumn(field)] = toCompared(field, value);
    }
    for (const { name, from, read } of derived) row[name] = read(record[from]);
    return row;
  };
}

/** What a field holds in the records that were stored before it was added. */
export const fillOf = (field: Field): unknown =>
  isLink(field) ? [] : ((field.unique ? null : field.schema.default) ?? field.blank ?? null);

function referenceTo(catalog: Catalog, { reference }: Field): string | undefined {
  const target = reference && catalog.get(reference);
  return target ? `${tableOf(target)}.${target.key.name}` : undefined;
}

const placeOf = (resource: Resource, field: Field): FieldPlace => ({
  owner: tableOf(resource),
  name: field.name,
  isLink: isLink(field),
  renamedFrom: field.renamedFrom,
});

function recordTable(catalog: Catalog, resource: Resource): TableSpec {
  const fields = resource.fields.filter(isColumn);
  const columns: Record<string, ColumnSpec> = { version: { type: 'integer' } };
  for (const field of fields) {
    const [type, value] = [columnType(field), fillOf(field)];
    columns[comparedColumn(field)] = { type, fill: toCompared(field, value) };
    columns[field.name] = {
      type,
      fill: toColumn(field, value),
      references: referenceTo(catalog, field),
    };
  }
  const sorted = [...resource.list.sortable, resource.list.sort.field];
  // No index can tell that two encrypted values are the same. The engine does.
  const unique = fields.filter((field) => field.unique && field.name !== 'id' && !field.secret);
  const together = resource.unique.some(({ secret }) => secret)
    ? []
    : resource.unique.map(({ name }) => name);
  return {
    name: tableOf(resource),
    columns,
    fields: fields.map((field) => placeOf(resource, field)),
    primaryKey: ['id'],
    unique: [...unique.map(({ name }) => [name]), ...(together.length > 0 ? [together] : [])],
    lenient: together,
    // Foreign keys need the key's index as it is.
    caseless: unique.flatMap((field) =>
      isFolded(field) && field !== resource.key ? field.name : [],
    ),
    indexes: fields
      .filter((field) =>
        field.unique ? isFolded(field) : (field.reference ?? sorted.includes(field.name)),
      )
      .map((field) => [comparedColumn(field), 'id']),
  };
}

function linkTable(catalog: Catalog, resource: Resource, field: Field): TableSpec {
  return {
    name: linkTableOf(resource, field),
    columns: {
      ownerId: { type: 'integer', references: `${tableOf(resource)}.id`, cascade: true },
      position: 'integer',
      target: { type: columnType(field.item ?? field), references: referenceTo(catalog, field) },
    },
    fields: [placeOf(resource, field)],
    primaryKey: ['ownerId', 'position'],
    indexes: [['target']],
  };
}

/** The tables that the declarations ask for. */
export const resourceTables = (catalog: Catalog): TableSpec[] =>
  catalog.resources.flatMap((resource) => [
    recordTable(catalog, resource),
    ...resource.fields.filter(isLink).map((field) => linkTable(catalog, resource, field)),
  ]);
