import { isFault, type Faults } from '../../core/faults/fault';
import { fileFault } from '../../core/faults/files';
import type { FileContent } from '../../core/files/csvLines';
import { dateReader } from '../../core/files/dateReader';
import { FileError } from '../../core/files/FileError';
import { numberCell, provenMark, readNumberCell } from '../../core/files/numberReader';
import { readCsv, type CsvRow, type CsvTable } from '../../core/files/readCsv';
import { bareAmount } from '../../core/money';
import { plainDigits } from '../../core/numbers';
import type { Steps } from '../../core/steps';
import { dayAndTime } from '../../core/time';
import { FILE_COLUMNS, withOptionalOperator, type Column, type ImportKind } from './columns';
import { grantFault } from './faults';
import { cellFault, currencyOf, isAsked } from './readGrant';

export interface FileRow {
  line: number;
  /** By column. Numbers and times are in the wire's form, unless they have a fault. */
  cells: Record<string, string>;
  /** By column, or under `line` for the line as a whole. `readGrant` checks the rest. */
  faults: Faults;
}

const isNumber = ({ type }: Column) => type === 'money' || type === 'whole' || type === 'operator';
const isTime = ({ type }: Column) => type === 'start' || type === 'end';

/** The shortest row has six cells. */
const holdsARow = (cell: string) =>
  [';', ',', '\t'].some((mark) => cell.split(mark, 6).length === 6);

/** Two stray quotation marks make one cell of all the lines between them. */
const hasSwallowedLines = ({ cells, reason }: CsvRow) =>
  Object.values(cells).some(
    (cell = '') => /[\r\n]/.test(cell.trim()) && (reason || holdsARow(cell)),
  );

/**
 * Only a line's own cells can show what its `1,500` or `01/02/2027` means. If the others could,
 * correcting one line would change lines that were already granted, and they would be paid again.
 */
export function rowOf(columns: readonly Column[], source: CsvRow): FileRow {
  const { line, cells, reason } = source;
  const texts = Object.fromEntries(columns.map(({ name }) => [name, cells[name]?.trim() ?? '']));
  const row: FileRow = { line, cells: texts, faults: reason ? { line: reason } : {} };
  const given = columns.filter((column) => !reason && texts[column.name] && isAsked(column, cells));
  const currency = currencyOf(columns, texts);
  const numberIn = ({ name, type }: Column) =>
    numberCell(source, name, type === 'money' ? currency : undefined);
  const mark = provenMark(given.filter(isNumber).map(numberIn));
  const readDate = dateReader(given.filter(isTime).map(({ name }) => texts[name] ?? ''));
  function readCell(column: Column, text: string) {
    if (isTime(column)) return readDate(text, column.type === 'end' ? 'end' : 'start');
    // Another currency's sign is left to `readGrant`, since correcting the currency mends it too.
    const cell = numberIn(column);
    return (
      isNumber(column) && bareAmount(text, cell[1]) !== undefined && readNumberCell(cell, mark)
    );
  }

  for (const column of given) {
    const text = texts[column.name] ?? '';
    const read = readCell(column, text);
    if (isFault(read)) row.faults[column.name] = cellFault(column, text, read);
    else if (typeof read === 'number') row.cells[column.name] = plainDigits(read);
    else if (read) row.cells[column.name] = dayAndTime(read.toISOString());
  }
  return row;
}

export interface GrantsFile {
  /** Reads the rows anew at each call, a few at a time. */
  pieces: () => Generator<FileRow[]>;
  hadHeader: boolean;
  /** Headings that mean nothing here, for a notice. */
  unusedColumns: string[];
  /** Lines above the header, which were taken for a title. */
  titleLines: number[];
}

function tableOf(kind: ImportKind, content: FileContent, columns: readonly Column[]) {
  const mayLack = ({ when, type, isOptional }: Column) =>
    when !== undefined || type === 'spinType' || isOptional;
  return readCsv(content, {
    required: columns.filter((column) => !mayLack(column)).map(({ name }) => name),
    optional: columns.filter(mayLack).map(({ name }) => name),
    aliases: Object.fromEntries(columns.map(({ name, label }) => [name, [label]])),
    headerMayLack: kind === 'chips',
  });
}

function misfitsIn(table: CsvTable): number {
  for (const rows of table.pieces()) if (rows[0]) return rows.filter(({ reason }) => reason).length;
  return 0;
}

/** Without a header, only the width of the lines tells whether they have the operator's column. */
function* chargedTableOf(kind: ImportKind, content: FileContent): Steps<CsvTable> {
  const short = yield* tableOf(kind, content, withOptionalOperator(FILE_COLUMNS[kind]));
  if (short.hasHeader) return short;
  const whole = yield* tableOf(kind, content, FILE_COLUMNS[kind]);
  return misfitsIn(short) < misfitsIn(whole) ? short : whole;
}

/**
 * Every line that is not blank or the header becomes a row. Otherwise reading throws a `FileError`.
 * A file that `isCharged` to a campaign may lack the operator's column.
 */
export function* readGrantsFile(
  kind: ImportKind,
  content: FileContent,
  isCharged = false,
): Steps<GrantsFile> {
  const columns = FILE_COLUMNS[kind];
  const table = yield* isCharged ? chargedTableOf(kind, content) : tableOf(kind, content, columns);

  function* pieces(): Generator<FileRow[]> {
    let count = 0;
    for (const lines of table.pieces()) {
      const joined = typeof content === 'string' && lines.find(hasSwallowedLines);
      if (joined) throw new FileError(grantFault('grant.joinedLines'), joined.line);
      count += lines.length;
      yield lines.map((line) => rowOf(columns, line));
    }
    if (count === 0) throw new FileError(fileFault('file.noRows'));
  }

  const unusedColumns = table.columns.filter((name) => !columns.some((each) => each.name === name));
  return { pieces, hadHeader: table.hasHeader, unusedColumns, titleLines: table.titleLines };
}
