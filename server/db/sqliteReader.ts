import Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

const MAX_STATEMENTS = 300;
const MAX_KEPT_LENGTH = 5000;

/** A read-only connection that prepares each statement once, since that costs more than running it. */
export function openReader(file: string, pragmas: string[]): SqliteDatabase & { reopen(): void } {
  const statements = new Map<string, SqliteStatement>();
  function connect() {
    const opened = new Sqlite(file, { readonly: true });
    for (const pragma of pragmas) opened.pragma(pragma);
    statements.clear();
    return opened;
  }
  let connection = connect();
  return {
    prepare(sql) {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      if (statements.size >= MAX_STATEMENTS) statements.clear();
      if (sql.length <= MAX_KEPT_LENGTH) statements.set(sql, statement);
      return statement;
    },
    reopen() {
      const old = connection;
      connection = connect();
      old.close();
    },
    close: () => void connection.close(),
  };
}
