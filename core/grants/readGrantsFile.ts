import { dateReader } from '../files/dateReader';
import { FileError } from '../files/FileError';
import { numberReader } from '../files/numberReader';
import { readCsv, type CsvRow } from '../files/readCsv';
import { plainDigits } from '../numbers';
import type { Problems } from '../values';
import { FILE_COLUMNS, type Column, type ImportKind } from './columns';
import { faultText, isAsked } from './readGrant';

export interface FileRow {
  line: number;
  /** By column. Numbers and times are in the wire's form, unless they have a fault. */
  cells: Record<string, string>;
  /** By column, or under `line` for the line as a whole. `readGrant` checks the rest. */
  faults: Problems;
}

const isNumber = ({ type }: Column) => type === 'money' || type === 'whole' || type === 'operator';
const isTime = ({ type }: Column) => type === 'start' || type === 'end';

/** Every line that is not blank or the header becomes a row. Otherwise it throws a `FileError`. */
export function readGrantsFile(kind: ImportKind, bytes: Uint8Array) {
  const columns = FILE_COLUMNS[kind];
  const isOptional = ({ when, type }: Column) => when !== undefined || type === 'spinType';
  const table = readCsv(bytes, {
    required: columns.filter((column) => !isOptional(column)).map(({ name }) => name),
    optional: columns.filter(isOptional).map(({ name }) => name),
    aliases: Object.fromEntries(columns.map(({ name, label }) => [name, [label]])),
    headerMayLack: kind === 'chips',
  });
  const lines: (CsvRow & { reason?: string })[] = [...table.rows, ...table.faults];
  if (lines.length === 0) throw new FileError('The file has no rows');

  const cellsOf = (test: (column: Column) => boolean) =>
    new Set(
      columns.filter(test).flatMap(({ name }) => table.rows.map(({ cells }) => cells[name] ?? '')),
    );
  const [readNumber, readDate] = [numberReader(cellsOf(isNumber)), dateReader(cellsOf(isTime))];

  function rowOf({ line, cells, reason }: (typeof lines)[number]): FileRow {
    const row: FileRow = { line, cells: {}, faults: reason ? { line: reason } : {} };
    for (const column of columns) {
      const text = (row.cells[column.name] = cells[column.name]?.trim() ?? '');
      if (reason || !text || !isAsked(column, cells)) continue;
      const edge = column.type === 'end' ? 'end' : 'start';
      const read = isNumber(column) ? readNumber(text) : isTime(column) && readDate(text, edge);
      if (typeof read === 'string') row.faults[column.name] = faultText(column, text, read);
      else if (typeof read === 'number') row.cells[column.name] = plainDigits(read);
      else if (read) row.cells[column.name] = read.toISOString().slice(0, 19).replace('T', ' ');
    }
    return row;
  }

  return {
    rows: lines.sort((a, b) => a.line - b.line).map(rowOf),
    hadHeader: table.hasHeader,
    /** Headings that mean nothing here, for a notice. */
    unusedColumns: table.columns.filter((name) => !columns.some((each) => each.name === name)),
    /** Lines above the header, which were taken for a title. */
    titleLines: table.titleLines,
  };
}
