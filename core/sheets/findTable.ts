import type { FileContent } from '../files/csvLines';
import { FileError } from '../files/FileError';
import { readCsv, type CsvTable } from '../files/readCsv';
import type { Resource } from '../resource';
import type { Steps } from '../steps';

/**
 * Reads a file of a resource's records, of which no column is required. If the first line is no
 * header, it is looked for by the headings that most files have, and by those in `more`.
 */
export function* findTable(
  text: FileContent,
  resource: Resource,
  isKnown: (heading: string) => unknown,
  { more = [], maxRows }: { more?: string[]; maxRows?: number } = {},
): Steps<CsvTable> {
  const isHeader = ({ columns }: CsvTable) => columns.filter(isKnown).length > 1;
  const first = yield* readCsv(text, { maxRows });
  if (isHeader(first)) return first;
  const { key, select, fields, list } = resource;
  const usual = [key, select.label, ...fields.filter(({ required }) => required), ...list.columns];
  for (const heading of new Set([...more, ...usual.flatMap(({ name, label }) => [name, label])])) {
    try {
      const table = yield* readCsv(text, { maxRows, required: [heading] });
      if (isHeader(table)) return table;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }
  return first;
}
