import Papa from 'papaparse';
import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { FileError } from './FileError';

/** With the line breaks inside its cells. */
export const MAX_LINE_LENGTH = 200_000;

/** Room for every amount of a limit. The empty ones that a spreadsheet adds at the end do not count. */
export const MAX_COLUMNS = 2500;

/** In characters. Few enough that a caller can do much with each row before it pauses. */
const PIECE_LENGTH = 4096;

/** One record of a CSV text. A quoted cell can make it span several lines; `line` is the first. */
export interface CsvLine {
  line: number;
  cells: string[];
  /** Its quotes do not pair up, so neither it nor what follows can be trusted. */
  isBroken: boolean;
  /** In a sheet: the values of the cells that are numbers. */
  numbers?: (number | null)[];
  /** In a sheet: why one of its cells cannot be used. */
  fault?: Fault;
}

/** A workbook's sheet. Its lines are its rows that are not blank, each up to its last value. */
export interface Sheet {
  lines(): Generator<CsvLine[]>;
}

export type FileContent = string | Sheet;

const LINE_BREAK = /\r\n?|\n/g;

export const lineTooLong = (line: number) =>
  new FileError(fileFault('csv.longLine', { limit: MAX_LINE_LENGTH.toLocaleString('en') }), line);

export const tooManyColumns = (line: number) =>
  new FileError(fileFault('csv.tooManyColumns', { limit: MAX_COLUMNS.toLocaleString('en') }), line);

/** The whole records at `start`: those of one piece, or else a single longer one. */
function parseAt(text: string, start: number, line: number, delimiter: string) {
  for (let length = PIECE_LENGTH; ; length = Math.min(2 * length, MAX_LINE_LENGTH + 1)) {
    const end = start + length + (text.startsWith('\r\n', start + length - 1) ? 1 : 0);
    const piece = text.slice(start, end);
    const isLast = end >= text.length && piece.length <= MAX_LINE_LENGTH;
    const preview = length > PIECE_LENGTH ? 1 : 0;
    // The parser knows one line ending per file.
    const parser = new Papa.Parser({ delimiter, newline: '\n', fastMode: false, preview });
    const parsed = parser.parse(piece.replace(/\r\n?/g, '\n'), 0, !isLast) as Papa.ParseResult<
      string[]
    >;
    if (parsed.data.length > 0) return { piece, ...parsed };
    if (length <= MAX_LINE_LENGTH) continue;
    // Only an open quote carries a record over a line break.
    throw /[\r\n]/.test(piece)
      ? new FileError(fileFault('csv.brokenQuotes'), line)
      : lineTooLong(line);
  }
}

/** The records that are not blank, a piece of the text at a time. A piece may have none. */
export function* csvLines(text: string, delimiter: string): Generator<CsvLine[]> {
  let [start, next] = [text.startsWith('\uFEFF') ? 1 : 0, 1];
  while (start < text.length) {
    const { piece, data, errors } = parseAt(text, start, next, delimiter);
    const [breaks, broken] = [new RegExp(LINE_BREAK), new Set(errors.map(({ row }) => row))];
    let passed = 0;
    function passBreak() {
      const found = passed < piece.length ? breaks.exec(piece) : null;
      passed = found ? breaks.lastIndex : piece.length;
      next++;
      return found?.[0] ?? '\n';
    }
    const records: CsvLine[] = [];
    const hasQuotes = piece.includes('"');
    for (const [index, parsed] of data.entries()) {
      const [line, isBroken] = [next, broken.has(index)];
      // The line endings inside cells are put back as they were.
      const cells = hasQuotes ? parsed.map((cell) => cell.replaceAll('\n', passBreak)) : parsed;
      passBreak();
      if (isBroken || cells.some((cell) => cell.trim())) records.push({ line, cells, isBroken });
    }
    start += passed;
    yield records;
  }
}
