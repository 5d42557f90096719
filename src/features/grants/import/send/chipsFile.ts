import Papa from 'papaparse';
import { FILE_COLUMNS } from '../../../../../domain/grants/columns';
import { wireCell, type Row } from '../rows';

const COLUMNS = FILE_COLUMNS.chips;
const HEADER = COLUMNS.map(({ name }) => name).join(';');

const cellsOf = (row: Row) => COLUMNS.map((column) => wireCell(row, column));

/** Zeros after the decimal point of the amount, which comes first, change nothing. */
const unpadded = (line: string) => line.replace(/^(\d+)(?:(\.\d*[1-9])0*|\.0+);/, '$1$2;');

/** Whether the file says exactly these rows, in the one form that the back end is known to read. */
async function isPlain(file: File, rows: Row[]) {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await file.arrayBuffer());
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  if (lines[0] === HEADER) lines.shift();
  return (
    lines.length === rows.length &&
    rows.every((row, index) => unpadded(lines[index] ?? '') === cellsOf(row).join(';'))
  );
}

/** The file for an existing back end, and its rows by the line numbers of that file. */
export async function chipsFile(original: File, rows: Row[]) {
  if (await isPlain(original, rows)) {
    return { file: original, byLine: new Map(rows.map((row) => [row.line, row])) };
  }
  // Not `writeCsv`: its byte-order mark and formula guard would become part of the values.
  const text = Papa.unparse(rows.map(cellsOf), { delimiter: ';', newline: '\n' });
  return {
    file: new File([`${text}\n`], original.name, { type: 'text/csv' }),
    byLine: new Map(rows.map((row, index) => [index + 1, row])),
  };
}
