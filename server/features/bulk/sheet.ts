import { MAX_BULK_RECORDS, type ColumnMap, type Synonyms } from '../../../core/bulk';
import type { Catalog } from '../../../core/catalog';
import { bulkFault } from '../../../core/faults/bulk';
import { fileFault } from '../../../core/faults/files';
import type { Field } from '../../../core/fields';
import type { FileContent } from '../../../core/files/csvLines';
import { FileError } from '../../../core/files/FileError';
import type { CsvRow } from '../../../core/files/readCsv';
import { objectIn } from '../../../core/json';
import type { Resource } from '../../../core/resource';
import { findTable } from '../../../core/sheets/findTable';
import { headingFinder, plainHeading, targetsOf, type Target } from '../../../core/sheets/headings';
import type { Steps } from '../../../core/steps';
import { isBlank, type Values } from '../../../core/values';
import { serverFault } from '../../faults';
import { fieldError } from '../../refusal';

export interface SheetColumn {
  heading: string;
  field: Field;
}

/** A file whose columns are known. Its cells are still text. */
export interface Sheet {
  columns: SheetColumn[];
  unused: string[];
  rows: CsvRow[];
  /** An English word, and what the file may have in its place. */
  spellings: (english: string) => string[];
}

const MOST_NAMED = 20;
const MOST_SYNONYMS = 20;

function readColumnMap(sent: unknown): ColumnMap {
  const map = isBlank(sent) ? {} : objectIn(sent);
  if (map && Object.values(map).every((name) => name === null || typeof name === 'string'))
    return map as ColumnMap;
  throw fieldError({ columns: bulkFault('import.badColumns') });
}

function readSynonyms(sent: unknown): Map<string, string[]> {
  const words = isBlank(sent) ? {} : objectIn(sent);
  const isList = (list: unknown) =>
    Array.isArray(list) &&
    list.length <= MOST_SYNONYMS &&
    list.every((word) => typeof word === 'string' && word.length <= 200);
  if (words && Object.values(words).every(isList))
    return new Map(Object.entries(words as Synonyms));
  throw fieldError({ words: bulkFault('import.badWords') });
}

/** What the caller's map says of a heading counts before its own words. */
function targetFinder(resource: Resource, catalog: Catalog, map: ColumnMap) {
  const targets = targetsOf(resource, catalog);
  const mapped = new Map<string, Target>();
  for (const [heading, name] of Object.entries(map)) {
    const target = name === null ? { name: heading } : targets.find((each) => each.name === name);
    if (!target)
      throw fieldError({
        columns: serverFault('body.strayField', { name: `${name}`.slice(0, 60) }),
      });
    mapped.set(heading, target);
    if (!Object.hasOwn(map, plainHeading(heading))) mapped.set(plainHeading(heading), target);
  }
  const find = headingFinder(resource, catalog);
  return (heading: string) =>
    mapped.get(heading) ?? mapped.get(plainHeading(heading)) ?? find(heading);
}

function columnsOf(headings: string[], find: (heading: string) => Target | undefined) {
  const unknown = headings.filter((heading) => !find(heading)).slice(0, MOST_NAMED);
  if (unknown[0]) {
    const names = unknown.map((heading) => `"${heading.slice(0, 60)}"`);
    throw fieldError({ file: bulkFault('import.unknownColumns', { names }) });
  }
  const named = new Set(headings.map((heading) => find(heading)?.field));
  const columns: SheetColumn[] = [];
  for (const heading of headings) {
    const { standsFor, field = named.has(standsFor) ? undefined : standsFor } = find(heading) ?? {};
    if (!field) continue;
    const holds = (outer: Field, inner: Field) => `${inner.path}.`.startsWith(`${outer.path}.`);
    const first = columns.find((each) => holds(each.field, field) || holds(field, each.field));
    if (first) {
      const both = { first: first.heading, second: heading, field: field.label };
      throw fieldError({ file: bulkFault('import.sameField', both) });
    }
    columns.push({ heading, field });
  }
  if (columns.length === 0) throw fieldError({ file: bulkFault('import.noColumns') });
  return columns;
}

/** `form` has the other fields that came with the file. */
export function* readSheet(
  text: FileContent,
  resource: Resource,
  catalog: Catalog,
  { columns: sentMap, words, ...others }: Values,
): Steps<Sheet> {
  const [stray] = Object.keys(others);
  if (stray !== undefined)
    throw fieldError({ file: serverFault('body.strayField', { name: stray.slice(0, 60) }) });
  const [map, synonyms] = [readColumnMap(sentMap), readSynonyms(words)];
  const find = targetFinder(resource, catalog, map);
  const more = Object.keys(map).slice(0, MOST_NAMED);
  const table = yield* findTable(text, resource, find, { more, maxRows: MAX_BULK_RECORDS });
  const columns = columnsOf(table.columns, find);
  const rows: CsvRow[] = [];
  for (const piece of table.pieces()) {
    rows.push(...piece);
    yield piece.length;
  }
  if (rows.length === 0) throw new FileError(fileFault('file.noRows'));
  return {
    columns,
    rows,
    unused: table.columns.filter((heading) => !columns.some((each) => each.heading === heading)),
    spellings: (english) => [english, ...(synonyms.get(english) ?? [])],
  };
}
