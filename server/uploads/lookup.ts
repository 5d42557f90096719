import { sql } from 'kysely';
import type { Resource } from '../../core/resource';
import { HOUR_MS } from '../../core/time';
import { asText, fold, isObject, type Values } from '../../core/values';
import { SYSTEM, type Change, type Work } from '../context';
import { untyped, type Db } from '../db/database';
import type { TableSpec } from '../db/tableSpec';
import { columnOf, findByTexts, readRecords, rowsOf } from '../store/query';
import { isColumn, tableOf } from '../store/storage';

/** The `files` record at a path. Case does not count, as on the disks that staff copy files from. */
export async function findPublished(work: Work, path: string): Promise<Values | undefined> {
  const files = work.context.catalog.get('files');
  return (await findByTexts(work, files, 'path', [path]))(path);
}

const HOLDS_TEXT = ['text', 'json', 'section', 'list', 'rows'];

/** An address can be typed into any text. Only the large tables, which keep counts, have none. */
export const mayNameFiles = ({ context }: Pick<Work, 'context'>): Resource[] =>
  context.catalog.resources.filter(
    (resource) => resource.name !== 'files' && !context.tables.get(tableOf(resource))?.counted,
  );

/** The records, in anyone's scope, that have this ASCII in a text. `part` may hold no wildcard. */
export function recordsHolding(work: Work, resource: Resource, part: string): Promise<Values[]> {
  const tests = resource.fields
    .filter((field) => isColumn(field) && HOLDS_TEXT.includes(field.kind))
    .map(({ name }) => sql`lower(${columnOf(resource, name)}) like ${`%${part}%`}`);
  const everyone = { ...work, actor: SYSTEM };
  const rows = rowsOf(everyone, resource)
    .where(sql<boolean>`(${sql.join([sql`1 = 0`, ...tests], sql` or `)})`)
    .orderBy(columnOf(resource, 'id'));
  return readRecords(everyone, resource, rows);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(textsIn) : [];
}

const unescaped = (text: string) =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );

/** More of a name after the path makes it another file, as `a.png.txt` is. */
const GOES_ON = /^\.?[\p{L}\p{N}_-]/u;

/** Whether a record has the path, by itself or in an address, a link or a sentence. */
export const mentions = (record: Values, path: string): boolean =>
  textsIn(record)
    .flatMap((text) => [text, unescaped(text)])
    .flatMap((text) => fold(text).split(fold(path)).slice(1))
    .some((rest) => !GOES_ON.test(rest));

// The storage keeps every blob, for undo. So what may be served is decided here.

/** Pictures that were uploaded ahead of their record, and that its form must show meanwhile. */
export const UNSAVED_PICTURES: TableSpec = {
  name: 'unsaved_pictures',
  columns: { path: 'text', expiresAt: 'integer' },
  primaryKey: ['path'],
};

const UNSAVED_MS = HOUR_MS;
const PICTURES = /pictures\/[\da-f]{64}\.[a-z]{3}/g;

const picturesIn = (records: unknown) => asText(records).match(PICTURES) ?? [];

export async function showUntilSaved(db: Db, path: string): Promise<void> {
  const [table, expiresAt] = [UNSAVED_PICTURES.name, Date.now() + UNSAVED_MS];
  await untyped(db).deleteFrom(table).where('expiresAt', '<', Date.now()).execute();
  await untyped(db)
    .insertInto(table)
    .values({ path, expiresAt })
    .onConflict((conflict) => conflict.column('path').doUpdateSet({ expiresAt }))
    .execute();
}

/** From here on these records decide, so a picture that leaves them is gone at once. */
export async function markSaved({ db }: Work, changes: Change[]): Promise<void> {
  for (const path of new Set(picturesIn(changes.map(({ before, after }) => [before, after])))) {
    await untyped(db).deleteFrom(UNSAVED_PICTURES.name).where('path', '=', path).execute();
  }
}

/** Makes the test of whether a picture is in use. */
export function livePictures(work: Work, auditHead: () => Promise<number>) {
  async function readNamed() {
    const named = new Set<string>();
    for (const resource of mayNameFiles(work).filter(({ menu }) => menu)) {
      const records = await recordsHolding(work, resource, 'pictures/');
      for (const path of picturesIn(records)) named.add(path);
    }
    return named;
  }
  // No record changes without an audit entry, on any instance.
  let known: { head: number; named: Promise<Set<string>> } | undefined;

  return async (path: string): Promise<boolean> => {
    const unsaved = await untyped(work.db)
      .selectFrom(UNSAVED_PICTURES.name)
      .select('path')
      .where('path', '=', path)
      .where('expiresAt', '>', Date.now())
      .executeTakeFirst();
    if (unsaved) return true;
    const head = await auditHead();
    if (known?.head !== head) {
      known = { head, named: readNamed() };
      known.named.catch(() => (known = undefined));
    }
    return (await known.named).has(path);
  };
}
