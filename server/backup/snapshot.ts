import { quoted } from '../db/database';
import { activityFileOf } from '../db/sqlite';
import { connectSqlite } from '../db/sqliteDriver.js';
import { REFERRING, type ColumnType } from '../db/tableSpec';
import type { Row, Shape } from './manifest';

export type StoredRow = (Row[number] | Buffer)[];

/** A connection of its own that sees the data as it was at one moment, and holds up no writer. */
export interface Snapshot {
  /** What `sys_columns` does not record: the primary key, and the references that cascade. */
  keysOf(table: string): Promise<{ primaryKey: string[]; cascading: string[] }>;
  /** In bounded memory, however large the rows are. */
  rowsOf(table: Shape): AsyncIterable<StoredRow> | Iterable<StoredRow>;
  close(): Promise<void>;
}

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
    const [type, references] = definition.split(REFERRING) as [ColumnType, string?];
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

export function sqliteSnapshot(file: string): Snapshot {
  const db = connectSqlite(file, { readonly: true });
  db.prepare('attach ? as activity').run(activityFileOf(file));
  // A file's first read fixes its moment. The activity's comes second, so that it has every message
  // whose sending the audit records.
  db.exec('begin; select 1 from main.sqlite_schema; select 1 from activity.sqlite_schema');
  const hasActivity = db
    .prepare(`select 1 from activity.sqlite_schema where name = 'sys_columns'`)
    .get();
  const select = (table: Shape) =>
    hasActivity && table.name === 'sys_columns'
      ? 'select * from main.sys_columns union select * from activity.sys_columns order by name'
      : selectFrom(table);
  const names = (query: string, table: string) =>
    db.prepare<[string], string>(query).pluck().all(table);
  return {
    keysOf: async (table) => ({
      primaryKey: names('select name from pragma_table_info(?) where pk > 0 order by pk', table),
      cascading: names(
        `select "from" from pragma_foreign_key_list(?) where on_delete = 'CASCADE'`,
        table,
      ),
    }),
    rowsOf: (table) => db.prepare<[], StoredRow>(select(table)).raw().iterate(),
    close: async () => void db.close(),
  };
}
