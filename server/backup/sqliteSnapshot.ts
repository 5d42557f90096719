import Sqlite from 'better-sqlite3';
import { selectFrom, type Row, type Snapshot } from './snapshot';

export function sqliteSnapshot(file: string): Snapshot {
  const db = new Sqlite(file, { readonly: true });
  // The first read fixes the moment.
  db.exec('begin');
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
    rowsOf: (table) => db.prepare<[], Row>(selectFrom(table)).raw().iterate(),
    close: async () => void db.close(),
  };
}
