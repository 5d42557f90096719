import Papa from 'papaparse';
import { plainDigits } from '../numbers';
import { asText } from '../values';
import { guardFormula } from './formulaGuard';

type Rows = readonly (readonly unknown[])[];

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
