import { sql, type Kysely } from 'kysely';
import type { Resource } from '../../../core/resource';
import type { Work } from '../../context';
import { batchesOf, writeBatches, type Db } from '../../db/database';
import { INTEGER, TEXT, type RowOf, type TableSpec } from '../../db/tableSpec';
import type { Writing } from '../../engine/planning';
import { PAGE_ROWS, pagesOf } from '../../store/pages';
import { tableOf } from '../../store/storage';
import type { RecordList } from './lists';

// A mark says that a record came from a pull. It is written with the record, so a kill leaves neither alone.

const COLUMNS = {
  resource: TEXT,
  /** What the source knows the record by. */
  source: TEXT,
  /** Here. It stays when the record is removed here, so that the next pull can say so. */
  id: INTEGER,
  /** The audit's entry of the pull that last wrote it. */
  entryId: INTEGER,
};

export type Mark = Pick<RowOf<typeof COLUMNS>, 'source' | 'id'>;

export const MARKS: TableSpec = {
  name: 'pulled_records',
  columns: COLUMNS,
  primaryKey: ['resource', 'source'],
  indexes: [['resource', 'id']],
};

/** It begins the name of every operation of a pull. */
export const PULL = 'pull';

const typed = (db: Db) => db as unknown as Kysely<{ pulled_records: RowOf<typeof COLUMNS> }>;

const marksOf = ({ db }: Work, { name }: Resource) =>
  typed(db).selectFrom('pulled_records').where('resource', '=', name);

export async function findMarks<By extends keyof Mark>(
  work: Work,
  resource: Resource,
  by: By,
  values: Iterable<Mark[By]>,
) {
  const found = new Map<unknown, Mark & { entryId: number }>();
  for (const batch of batchesOf(values)) {
    const rows = marksOf(work, resource).where(sql.id(by), 'in', batch);
    for (const mark of await rows.select(['source', 'id', 'entryId']).execute())
      found.set(mark[by], mark);
  }
  return found;
}

/** True of the rows of a resource's table that no pull has brought. */
export const isUnmarked = (resource: Resource) =>
  sql<boolean>`not exists (select 1 from pulled_records
    where resource = ${resource.name} and id = ${sql.id(tableOf(resource), 'id')})`;

export function saveMarks({ db, entryId }: Writing, { name: resource }: Resource, marks: Mark[]) {
  const rows = marks.map(({ source, id }) => ({ resource, source, id, entryId }));
  const clash = { key: MARKS.primaryKey, overwrite: ['id', 'entryId'] };
  return writeBatches(db, MARKS.name, batchesOf(rows), clash);
}

export async function dropMarks({ db }: Writing, { name }: Resource, sources: string[]) {
  const own = typed(db).deleteFrom('pulled_records').where('resource', '=', name);
  for (const batch of batchesOf(sources)) await own.where('source', 'in', batch).execute();
}

const GONE_AT_A_TIME = 500;

/** The pulled records that a read did not have, a few at a time. */
export async function* goneFrom(work: Work, list: RecordList): AsyncGenerator<string[]> {
  const marks = marksOf(work, list.resource).select('source').orderBy('source').limit(PAGE_ROWS);
  const pages = pagesOf<{ source: string }>((last) =>
    marks.where('source', '>', last?.source ?? '').execute(),
  );
  let gone: string[] = [];
  for await (const page of pages) {
    for (const { source } of page) {
      if (list.staged.has(source) || !list.covers(source)) continue;
      if (gone.push(source) < GONE_AT_A_TIME) continue;
      yield gone;
      gone = [];
    }
  }
  if (gone[0]) yield gone;
}
