import type { Values } from '../../core/values';
import { sha256 } from '../digest';

export const COLUMN_TYPES = ['integer', 'real', 'text', 'json', 'boolean', 'bytes'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** Ends the name of a text column's twin, which holds its `sortForm`. */
export const TWIN = '_folded';

export interface ColumnSpec {
  type: ColumnType;
  /** `table.column`. The row referred to cannot be removed, unless `cascade` removes this one. */
  references?: string;
  cascade?: boolean;
  /** What the existing rows get when the column is added. */
  fill?: string | number | null;
  /** It holds a number out of a JSON field, for an index. The engine keeps it, and no call shows it. */
  derived?: { from: string; read: (value: unknown) => number | null };
}

/** A column that also tells the compiler what it `holds`, so that `RowOf` can type a table's rows. */
type Holding<Value> = ColumnSpec & { holds?: Value };

export const holding = <Value>(
  type: ColumnType,
  more?: Omit<ColumnSpec, 'type'>,
): Holding<Value> => ({ type, ...more });
export const [TEXT, INTEGER] = [holding<string>('text'), holding<number>('integer')];
export const [JSON_TEXT, FLAG] = [holding<string>('json'), holding<number>('boolean')];
export const orNull = <Value>(column: Holding<Value>): Holding<Value | null> => column;

export type RowOf<Columns> = {
  [Name in keyof Columns]: Columns[Name] extends Holding<infer Value> ? Value : never;
};

/** A declared field: a column of its resource's table, the `owner`, or a link table beside that. */
export interface FieldPlace {
  owner: string;
  name: string;
  isLink: boolean;
  renamedFrom?: string;
}

/** What a table must have. Start-up adds whatever is missing. */
export interface TableSpec {
  name: string;
  columns: Record<string, ColumnType | ColumnSpec>;
  /** The fields that it stores. */
  fields?: FieldPlace[];
  primaryKey: string[];
  unique?: string[][];
  /** One of `unique` that stored rows may break. Its index waits for a start at which none does. */
  lenient?: string[];
  /** Columns whose unique index ignores the case of A to Z, which is all that both databases can. */
  caseless?: string[];
  indexes?: string[][];
  /** Exact counts are kept for each of these groupings. Lists use the first that fits. */
  counted?: string[][];
  /** A column of times, in milliseconds, that those groupings keep only the hour of. */
  countedByHour?: string;
  /** Twin columns that get an index for finding a part of their text. */
  searched?: string[];
  /** Gives a row's keys, for a `KeyIndex` that the start makes if it is missing. */
  keysOf?: (row: Values) => number[];
  /** It belongs to the floor's activity, and is written through `Database.activity` alone. */
  apart?: true;
}

export const specOf = (column: ColumnType | ColumnSpec): ColumnSpec =>
  typeof column === 'string' ? { type: column } : column;

export const derivedColumns = (table?: TableSpec) =>
  Object.entries(table?.columns ?? {}).flatMap(([name, column]) => {
    const { derived } = specOf(column);
    return derived ? { name, ...derived } : [];
  });

export const REFERRING = ' referring to ';

/** What `sys_columns` records of a column. */
export function definitionOf(column: ColumnType | ColumnSpec): string {
  const { type, references } = specOf(column);
  return references ? `${type}${REFERRING}${references}` : type;
}

export function indexName(table: string, columns: string[], suffix: string) {
  const name = [table, ...columns, suffix].join('_');
  // PostgreSQL cuts names at 63 bytes.
  if (name.length <= 63) return name;
  return `${name.slice(0, 50)}_${sha256(name).slice(0, 12)}`;
}

/** A feature may add to a resource's table, with a second spec of the same name. */
export function mergeTables(specs: readonly TableSpec[]): TableSpec[] {
  const tables = new Map<string, TableSpec>();
  for (const spec of specs) {
    const earlier = tables.get(spec.name);
    tables.set(spec.name, {
      ...earlier,
      ...spec,
      columns: { ...earlier?.columns, ...spec.columns },
      unique: [...(earlier?.unique ?? []), ...(spec.unique ?? [])],
      indexes: [...(earlier?.indexes ?? []), ...(spec.indexes ?? [])],
    });
  }
  return [...tables.values()];
}

export const searchIndexOf = ({ name }: TableSpec) => `${name}__search`;
