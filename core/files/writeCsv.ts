import Papa from 'papaparse';
import { plainDigits } from '../numbers';
import { asText } from '../values';

// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Text that
// already has such apostrophes gets one more, so that reading can always take exactly one away.
const FORMULA_START = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

const needsGuard = (text: string) => FORMULA_START.test(text) && !NEGATIVE_NUMBER.test(text);

const guardFormula = (text: string): string => (needsGuard(text) ? `'${text}` : text);

export const unguardFormula = (text: string): string =>
  text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;

export type Rows = readonly (readonly unknown[])[];

export const CSV_TYPE = 'text/csv; charset=utf-8';

const cellOf = (value: unknown) =>
  typeof value === 'number' ? plainDigits(value) : guardFormula(asText(value));

/** Rows with their line endings. A streamed export sends these after one `writeCsv`. */
export function csvRows(rows: Rows): string {
  if (rows.length === 0) return '';
  const text = Papa.unparse(
    rows.map((row) => row.map(cellOf)),
    // A spreadsheet may split on another delimiter than ours.
    { delimiter: ';', newline: '\r\n', quotes: (cell: string) => /[,\t]/.test(cell) },
  );
  return `${text}\r\n`;
}

/** A file that `readCsv` reads back unchanged. The byte-order mark tells Excel that it is UTF-8. */
export const writeCsv = (header: readonly string[], rows: Rows): string =>
  `\uFEFF${csvRows([header, ...rows])}`;
