import { sql } from 'kysely';
import type { Resource } from '../../core/resource';
import { fold, isObject, type Values } from '../../core/values';
import { SYSTEM, type Work } from '../context';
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
