import { sql } from 'kysely';
import { sortForm } from '../../core/dictionary';
import type { Values } from '../../core/values';
import { batchesOf, untyped, writeBatches, type Db } from './database';
import { countsTableOf } from './keptCounts';
import { indexName, TWIN } from './tableSpec';

const BATCH = 1000;

/** Writes only the rows whose twins differ, which for plain Latin text is none. */
async function rebuildTable(db: Db, table: string, columns: string[]): Promise<void> {
  const twins = columns.map((column) => column + TWIN);
  const all = untyped(db)
    .selectFrom(table)
    .select(['id', ...columns, ...twins]);
  for (let rest = all; ;) {
    const rows: Values[] = await rest.orderBy('id').limit(BATCH).execute();
    const changed = rows.flatMap((row) => {
      const rebuilt: Values = { id: row.id };
      for (const column of columns) {
        const text = row[column];
        rebuilt[column + TWIN] = typeof text === 'string' ? sortForm(text) : null;
      }
      return twins.some((twin) => rebuilt[twin] !== row[twin]) ? [rebuilt] : [];
    });
    await writeBatches(db, table, batchesOf(changed, twins.length + 1), twins);
    if (rows.length < BATCH) return;
    rest = all.where('id', '>', rows.at(-1)?.id);
  }
}

/** Brings every stored twin column, declared or not, to this release's `sortForm`. */
export async function rebuildSearchColumns(db: Db): Promise<void> {
  const byTable = new Map<string, string[]>();
  const stored = await db.selectFrom('sys_columns').select('name').orderBy('name').execute();
  for (const { name } of stored.filter((column) => column.name.endsWith(TWIN))) {
    const [table = '', column = ''] = name.slice(0, -TWIN.length).split('.');
    byTable.set(table, [...(byTable.get(table) ?? []), column]);
    // Values that it kept apart can have the same twin.
    const unique = indexName(table, [column + TWIN], 'unique');
    await sql`drop index if exists ${sql.id(unique)}`.execute(db);
  }
  for (const [name, columns] of byTable) {
    await rebuildTable(db, name, columns);
    // Kept counts can be grouped by a twin. Without this note they are made anew.
    await db.deleteFrom('sys_meta').where('name', '=', countsTableOf({ name })).execute();
  }
}
