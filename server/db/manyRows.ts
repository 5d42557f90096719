import { setImmediate } from 'node:timers/promises';
import { CompiledQuery, sql, type Kysely } from 'kysely';
import type { Values } from '../../core/values';
import type { SystemTables } from './systemTables';

type Db = Kysely<SystemTables>;

const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** The text is joined by hand: for 1,000 rows, a query builder takes longer than the database. */
function insertion(db: Db, table: string, rows: readonly Values[], overwrite?: readonly string[]) {
  const columns = Object.keys(rows[0] ?? {});
  const isNumbered = sql`${0}`.compile(db).sql !== '?';
  const parameters: unknown[] = [];
  const tuples = rows.map((row) => {
    const marks = columns.map((name) => {
      const number = parameters.push(row[name] ?? null);
      return isNumbered ? `$${number}` : '?';
    });
    return `(${marks.join()})`;
  });
  const settings = overwrite?.map(quoted).map((name) => `${name} = excluded.${name}`);
  return CompiledQuery.raw(
    `insert into ${quoted(table)} (${columns.map(quoted).join()}) values ${tuples.join()}` +
      (settings ? ` on conflict (id) do update set ${settings.join()}` : ''),
    parameters,
  );
}

/**
 * Inserts rows that all have the same columns, or overwrites these columns where the id exists.
 * The next batch is made while the database writes the one before, and no more are held.
 */
export async function writeBatches(
  db: Db,
  table: string,
  batches: Iterable<readonly Values[]>,
  overwrite?: readonly string[],
): Promise<void> {
  let writing: Promise<unknown> | undefined;
  try {
    for (const rows of batches) {
      const query = insertion(db, table, rows, overwrite);
      await writing;
      writing = db.executeQuery(query);
      await Promise.race([writing, setImmediate()]);
    }
  } finally {
    await writing;
  }
}
