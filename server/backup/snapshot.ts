import type { ColumnType } from '../db/tableSpec';
import type { Shape } from './manifest';

/** A row's values, in the order of its shape's columns. */
export type Row = (string | number | null)[];

/** A connection of its own that sees the data as it was at one moment, and holds up no writer. */
export interface Snapshot {
  /** What `sys_columns` does not record: the primary key, and the references that cascade. */
  keysOf(table: string): Promise<{ primaryKey: string[]; cascading: string[] }>;
  /** In bounded memory, however large the rows are. */
  rowsOf(table: Shape): AsyncIterable<Row> | Iterable<Row>;
  close(): Promise<void>;
}

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

export function selectFrom(table: Shape, values = table.columns.map(({ name }) => quoted(name))) {
  const order = table.primaryKey.map(quoted).join();
  return `select ${values.join()} from ${quoted(table.name)} order by ${order}`;
}

/** Reads `sys_meta` or `sys_columns`. */
export async function readPairs(snapshot: Snapshot, table: string, column: string) {
  const columns = ['name', column].map((name) => ({ name, type: 'text' as const }));
  const rows = snapshot.rowsOf({ name: table, columns, primaryKey: ['name'] });
  const pairs = new Map<string, string>();
  for await (const [name, value] of rows) pairs.set(String(name), String(value));
  return pairs;
}

/** Every stored table and column, declared or not. Derived tables are not in `sys_columns`. */
export async function storedShapes(snapshot: Snapshot): Promise<Shape[]> {
  const tables = new Map<string, Shape['columns']>();
  for (const [fullName, definition] of await readPairs(snapshot, 'sys_columns', 'definition')) {
    const [table = '', name = ''] = fullName.split('.');
    const [type, references] = definition.split(' referring to ') as [ColumnType, string?];
    tables.set(table, [...(tables.get(table) ?? []), { name, type, references }]);
  }
  const shapes = [];
  for (const [name, columns] of tables) {
    const { primaryKey, cascading } = await snapshot.keysOf(name);
    for (const column of columns) if (cascading.includes(column.name)) column.cascade = true;
    shapes.push({ name, columns, primaryKey });
  }
  return shapes;
}
