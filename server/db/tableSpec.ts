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
}
