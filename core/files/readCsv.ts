import Papa from 'papaparse';
import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { fold } from '../values';
import { MAX_IMPORT_ROWS } from '../wire';
import { FileError } from './FileError';
import { unguardFormula } from './writeCsv';

/** One record of a CSV text. A quoted cell can make it span several lines; `line` is the first. */
interface CsvLine {
  line: number;
  cells: string[];
  /** Its quotes do not pair up, so neither it nor what follows can be trusted. */
  isBroken: boolean;
}

const LINE_BREAK = /\r\n?|\n/g;

/** Visits each record that is not blank, until `visit` gives false. */
function eachCsvLine(text: string, delimiter: string, visit: (record: CsvLine) => boolean) {
  // The parser knows one line ending per file. Those inside cells are put back as they were.
  const breaks = text.matchAll(LINE_BREAK);
  let next = 1;
  const passBreak = () => {
    next++;
    return breaks.next().value?.[0] ?? '\n';
  };
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
    // It would split the whole text into lines before the first can be refused.
    fastMode: false,
    step({ data, errors }, parser) {
      const line = next;
      const cells = data.map((cell) => cell.replaceAll('\n', passBreak));
      passBreak();
      const isBroken = errors.length > 0;
      const isBlank = !isBroken && cells.every((cell) => cell.trim() === '');
      if (!isBlank && !visit({ line, cells, isBroken })) parser.abort();
    },
  });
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
}

const DELIMITERS = [';', ',', '\t'];
const SEARCHED_CHARACTERS = 200_000;
const SEARCHED_LINES = 50;
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[;,\t]*(?=[\r\n]|$)/i;

/** `Player ID`, `player_id` and `playerId` are one heading. */
const plain = (heading: string) => fold(heading).replace(/[\s_"-]/g, '');

function namer({ required = [], optional = [], aliases = {} }: CsvColumns) {
  const known = new Map(
    [...required, ...optional].flatMap((name) =>
      [name, ...(aliases[name] ?? [])].map((heading) => [plain(heading), name] as const),
    ),
  );
  return (heading: string) => known.get(plain(heading)) ?? heading.trim();
}

/** Finds the header, and with it the delimiter: the one that shows the most required columns. */
function findCsvHeader(text: string, columns: CsvColumns): CsvHeader {
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(text) ?? [];
  const start = text.slice(separatorLine.length, SEARCHED_CHARACTERS);
  const nameOf = namer(columns);
  const { required = [], headerMayLack } = columns;
  const delimiters = declared ? [declared] : DELIMITERS;
  const candidates: (CsvHeader & { missing: string[] })[] = [];
  for (const delimiter of delimiters) {
    let seen = 0;
    eachCsvLine(start, delimiter, (record) => {
      const names = record.cells.map(nameOf);
      const missing = required.filter((name) => !names.includes(name));
      candidates.push({ ...record, delimiter, names, missing });
      return missing.length > 0 && ++seen < SEARCHED_LINES;
    });
  }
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
    return { line: declared ? 1 : 0, cells: [], isBroken: false, delimiter, names: [...required] };
  }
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
}

export interface CsvTable {
  columns: string[];
  rows: CsvRow[];
  /** The lines that do not fit the header. Report each, or refuse the file with the first. */
  faults: (CsvRow & { reason: Fault })[];
  hasHeader: boolean;
  /** The lines above the header. */
  titleLines: number[];
}

/** A line above the header with this many values, and nearly the header's, is no title. */
const FEWEST_IN_DATA = 5;

/**
 * Reads CSV as people and spreadsheets save it. Every line below the header is blank, a row or a
 * fault. What leaves the whole file in doubt is thrown as a `FileError`.
 */
export function readCsv(
  text: string,
  { maxRows = MAX_IMPORT_ROWS, ...columns }: CsvColumns & { maxRows?: number } = {},
): CsvTable {
  const header = findCsvHeader(text, columns);
  const { names } = header;
  const width = names.findLastIndex(Boolean) + 1;
  // Spaces around headings show that the file is laid out with them, and that they are no content.
  const isPadded = header.cells.some((cell) => cell !== cell.trim());
  const clean = (cell = '') => unguardFormula(isPadded ? cell.trim() : cell);
  const table: CsvTable = {
    columns: names.filter(Boolean),
    rows: [],
    faults: [],
    hasHeader: header.cells.length > 0,
    titleLines: [],
  };
  const misshapen = table.hasHeader ? 'csv.unlikeHeader' : 'csv.wrongWidth';

  eachCsvLine(text, header.delimiter, ({ line, cells, isBroken }) => {
    const isTitle =
      cells.filter((cell) => cell.trim()).length < Math.max(width - 2, FEWEST_IN_DATA);
    if (line < header.line && isTitle) {
      if (!/^"?sep=/i.test(cells[0] ?? '')) table.titleLines.push(line);
      return true;
    }
    if (isBroken) throw new FileError(fileFault('csv.brokenQuotes'), line);
    if (line === header.line) return true;
    if (table.rows.length + table.faults.length >= maxRows) {
      const limit = maxRows.toLocaleString('en');
      throw new FileError(fileFault('csv.tooManyRows', { limit }), line);
    }
    const stray = cells.findIndex((cell, index) => !names[index] && cell.trim() !== '');
    const named = names.flatMap((name, index) =>
      name ? [[name, clean(cells[index])] as const] : [],
    );
    const row = { line, cells: Object.fromEntries(named) };
    // Not errors, whose stack traces would take most of the memory.
    const fault = (reason: Fault) => table.faults.push({ line, cells: row.cells, reason });
    if (line < header.line) fault(fileFault('csv.aboveHeader'));
    else if (cells.length < width || stray >= width)
      fault(fileFault(misshapen, { width, count: cells.length }));
    else if (stray >= 0) fault(fileFault('csv.noHeading', { column: stray + 1 }));
    else table.rows.push(row);
    return true;
  });
  return table;
}
