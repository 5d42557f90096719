import type { ColumnType } from './database';

export interface ColumnSpec {
  type: ColumnType;
  /** `table.column`. The row referred to cannot be removed, unless `cascade` removes this one. */
  references?: string;
  cascade?: boolean;
  /** What the existing rows get when the column is added. */
  fill?: string | number | null;
}

/** What a table must have. Start-up adds whatever is missing. */
export interface TableSpec {
  name: string;
  columns: Record<string, ColumnType | ColumnSpec>;
  primaryKey: string[];
  unique?: string[][];
  indexes?: string[][];
  /** Exact counts are kept for each of these groupings. Lists use the first that fits. */
  counted?: string[][];
  /** A column of times that those groupings keep only the day of. */
  countedByDay?: string;
  /** Case-folded columns that get an index for finding a part of their text. */
  searched?: string[];
}

export const specOf = (column: ColumnType | ColumnSpec): ColumnSpec =>
  typeof column === 'string' ? { type: column } : column;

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
