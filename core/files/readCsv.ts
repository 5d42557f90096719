import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { plainHeading } from '../sheets/headings';
import type { Steps } from '../steps';
import { MAX_IMPORT_ROWS } from '../wire';
import {
  csvLines,
  lineTooLong,
  MAX_COLUMNS,
  MAX_LINE_LENGTH,
  tooManyColumns,
  type CsvLine,
  type FileContent,
} from './csvLines';
import { FileError } from './FileError';
import { unguardFormula } from './writeCsv';

function refuseTooWide({ cells, line }: CsvLine): void {
  if (cells.length > MAX_COLUMNS && cells.findLastIndex((cell) => cell.trim()) >= MAX_COLUMNS)
    throw tooManyColumns(line);
}

interface CsvColumns {
  /** The header is the first line that has all of these. Whatever is above it is a title. */
  required?: readonly string[];
  optional?: readonly string[];
  /** Other headings that stand for a column. */
  aliases?: Partial<Record<string, readonly string[]>>;
  /** A file without a header has the required columns, in their order. */
  headerMayLack?: boolean;
}

interface CsvHeader extends CsvLine {
  delimiter: string;
  /** Known columns in the caller's spelling, others as written. */
  names: string[];
  above: CsvLine[];
}

const DELIMITERS = [';', ',', '\t'];
const SEARCHED_LINES = 50;
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[;,\t]*(?=[\r\n]|$)/i;

/** `Player ID`, `player_id` and `playerId` are one heading. */

function namer({ required = [], optional = [], aliases = {} }: CsvColumns) {
  const known = new Map(
    [...required, ...optional].flatMap((name) =>
      [name, ...(aliases[name] ?? [])].map((heading) => [plainHeading(heading), name] as const),
    ),
  );
  return (heading: string) => known.get(plainHeading(heading)) ?? heading.trim();
}

const linesOf = (content: FileContent, delimiter: string) =>
  typeof content === 'string' ? csvLines(content, delimiter) : content.lines();

/** Where to look for the header, and with which delimiters. A sheet needs none. */
function openingOf(text: FileContent) {
  if (typeof text !== 'string') return { start: text, delimiters: [''] };
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(text) ?? [];
  const start = text.slice(separatorLine.length, MAX_LINE_LENGTH);
  if (text.length > MAX_LINE_LENGTH && !/[\r\n]/.test(start)) throw lineTooLong(1);
  return { start, declared, delimiters: declared ? [declared] : DELIMITERS };
}

/** Finds the header, and with it the delimiter: the one that shows the most required columns. */
function* findCsvHeader(content: FileContent, columns: CsvColumns): Steps<CsvHeader> {
  const { start, declared, delimiters } = openingOf(content);
  const nameOf = namer(columns);
  const { required = [], headerMayLack } = columns;
  const candidates: (CsvHeader & { missing: string[] })[] = [];
  function* search(delimiter: string): Steps {
    const above: CsvLine[] = [];
    for (const records of linesOf(start, delimiter)) {
      for (const record of records) {
        const names = record.cells.slice(0, MAX_COLUMNS).map(nameOf);
        const missing = required.filter((name) => !names.includes(name));
        candidates.push({ ...record, delimiter, names, missing, above: [...above] });
        if (missing.length === 0 || above.push(record) >= SEARCHED_LINES) return;
      }
      yield 0;
    }
  }
  for (const delimiter of delimiters) yield* search(delimiter);
  const [best] = candidates.toSorted(
    (a, b) =>
      a.missing.length - b.missing.length || a.line - b.line || b.names.length - a.names.length,
  );
  if (!best) throw new FileError(fileFault('file.empty'));
  // One heading alone could be a value.
  if (headerMayLack && required.length - best.missing.length < 2) {
    const fitting = (delimiter: string) =>
      candidates.filter(
        (each) => each.delimiter === delimiter && each.cells.length >= required.length,
      ).length;
    const [delimiter = ';'] = delimiters.toSorted((a, b) => fitting(b) - fitting(a));
    const line = declared ? 1 : 0;
    return { line, cells: [], isBroken: false, delimiter, names: [...required], above: [] };
  }
  refuseTooWide(best);
  if (best.missing.length > 0) {
    const missing = best.missing.map((name) => `"${name}"`);
    throw new FileError(fileFault('csv.noColumn', { names: missing }), best.line);
  }
  if (new Set(best.names.filter(Boolean)).size < best.names.filter(Boolean).length) {
    const twice = best.names.find((name, index) => name && best.names.indexOf(name) < index);
    throw new FileError(fileFault('csv.columnTwice', { name: twice ?? '' }), best.line);
  }
  return best;
}

export interface CsvRow {
  line: number;
  /** By column. Always text, so `000417` keeps its zeros, and with its white space. */
  cells: Partial<Record<string, string>>;
  /** A workbook's cells that are numbers, and so have one reading. `numberCell` heeds them. */
  numbers?: Partial<Record<string, number>>;
  /** Why it does not fit the header, or has a cell that cannot be read. Report it, or refuse the file. */
  reason?: Fault;
}

export interface CsvTable {
  columns: string[];
  hasHeader: boolean;
  /** The lines above the header. */
  titleLines: number[];
  /** Reads the rows anew at each call, a few at a time, so that the caller can pause between them. */
  pieces(): Generator<CsvRow[]>;
}

/** A line above the header with this many values, and nearly the header's, is no title. */
const FEWEST_IN_DATA = 5;

/**
 * Reads a sheet, or CSV as people and spreadsheets save it. Every line below the header is blank or a
 * row. What leaves the whole file in doubt is thrown as a `FileError`, here or when `pieces` comes to it.
 */
export function* readCsv(
  content: FileContent,
  { maxRows = MAX_IMPORT_ROWS, ...columns }: CsvColumns & { maxRows?: number } = {},
): Steps<CsvTable> {
  const header = yield* findCsvHeader(content, columns);
  const isText = typeof content === 'string';
  const { names } = header;
  const width = names.findLastIndex(Boolean) + 1;
  const hasHeader = header.cells.length > 0;
  // Spaces around headings show that the file is laid out with them, and that they are no content.
  const isPadded = header.cells.some((cell) => cell !== cell.trim());
  const isTitle = ({ line, cells }: CsvLine) =>
    line < header.line &&
    cells.filter((cell) => cell.trim()).length < Math.max(width - 2, FEWEST_IN_DATA);

  function misfit({ line, cells }: CsvLine): Fault | undefined {
    if (line < header.line) return fileFault('csv.aboveHeader');
    const stray = cells.findIndex((cell, index) => !names[index] && cell.trim() !== '');
    const misshapen = hasHeader ? 'csv.unlikeHeader' : 'csv.wrongWidth';
    if ((isText && cells.length < width) || stray >= width)
      return fileFault(misshapen, { width, count: cells.length });
    return stray >= 0 ? fileFault('csv.noHeading', { column: stray + 1 }) : undefined;
  }

  function rowOf(record: CsvLine): CsvRow {
    // Without a prototype, since any word can be a heading.
    const cells = Object.create(null) as CsvRow['cells'];
    record.cells.forEach((cell, index) => {
      const name = names[index];
      if (name) cells[name] = unguardFormula(isPadded ? cell.trim() : cell);
    });
    return { line: record.line, cells, reason: misfit(record) };
  }

  function sheetRowOf(record: CsvLine): CsvRow {
    const cells = Object.create(null) as CsvRow['cells'];
    const numbers = Object.create(null) as Record<string, number>;
    names.forEach((name, index) => {
      const number = record.numbers?.[index];
      if (name) cells[name] = record.cells[index] ?? '';
      if (name && typeof number === 'number') numbers[name] = number;
    });
    return { line: record.line, cells, numbers, reason: record.fault ?? misfit(record) };
  }

  function* pieces() {
    let count = 0;
    for (const records of linesOf(content, header.delimiter)) {
      const rows: CsvRow[] = [];
      for (const record of records) {
        if (isTitle(record)) continue;
        if (record.isBroken) throw new FileError(fileFault('csv.brokenQuotes'), record.line);
        if (record.line === header.line) continue;
        refuseTooWide(record);
        if (++count > maxRows) {
          const limit = maxRows.toLocaleString('en');
          throw new FileError(fileFault('csv.tooManyRows', { limit }), record.line);
        }
        rows.push(isText ? rowOf(record) : sheetRowOf(record));
      }
      yield rows;
    }
  }

  const titles = header.above.filter(
    (each) => isTitle(each) && !/^"?sep=/i.test(each.cells[0] ?? ''),
  );
  const titleLines = titles.map(({ line }) => line);
  return { columns: names.filter(Boolean), hasHeader, titleLines, pieces };
}
