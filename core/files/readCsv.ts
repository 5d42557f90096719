import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { MAX_IMPORT_ROWS } from '../wire';
import { findCsvHeader, type CsvColumns } from './csvHeader';
import { eachCsvLine } from './csvLines';
import { FileError } from './FileError';
import { unguardFormula } from './formulaGuard';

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

const BROKEN_QUOTES = fileFault('csv.brokenQuotes');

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
    if (isBroken) throw new FileError(BROKEN_QUOTES, line);
    if (line === header.line) return true;
    if (table.rows.length + table.faults.length >= maxRows) {
      throw new FileError(
        fileFault('csv.tooManyRows', { limit: maxRows.toLocaleString('en') }),
        line,
      );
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
