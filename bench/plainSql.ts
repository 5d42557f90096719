import type Sqlite from 'better-sqlite3';
import pg from 'pg';
import type { Values } from '../core/values';
import { connectSqlite } from '../server/db/sqliteDriver.js';

export interface PlainSql {
  /** Parameters are written as `?`. */
  query(text: string, parameters?: unknown[]): Promise<Values[]> | Values[];
  close(): unknown;
}

/** The driver with nothing around it. SQLite gets the same settings as in the server. */
export function openPlain(place: string): PlainSql {
  if (place.startsWith('postgres')) {
    const pool = new pg.Pool({ connectionString: place });
    return {
      async query(text, parameters) {
        let number = 0;
        const numbered = text.replaceAll('?', () => `$${++number}`);
        return (await pool.query<Values>(numbered, parameters)).rows;
      },
      close: () => pool.end(),
    };
  }
  const db = connectSqlite(place);
  for (const pragma of ['synchronous = FULL', 'foreign_keys = ON', 'mmap_size = 2147418112'])
    db.pragma(pragma);
  db.prepare('attach ? as activity').run(place.replace('.sqlite', '-activity$&'));
  db.pragma('activity.mmap_size = 2147418112');
  const statements = new Map<string, Sqlite.Statement<unknown[], Values>>();
  return {
    query(text, parameters = []) {
      const statement = statements.get(text) ?? db.prepare<unknown[], Values>(text);
      statements.set(text, statement);
      if (statement.reader) return statement.all(...parameters);
      statement.run(...parameters);
      return [];
    },
    close: () => db.close(),
  };
}
