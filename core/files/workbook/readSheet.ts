import { fileFault } from '../../faults/files';
import type { Steps } from '../../steps';
import { MAX_IMPORT_BYTES } from '../../wire';
import { damaged, type Packed } from '../archive';
import { MAX_COLUMNS, tooManyColumns, type CsvLine, type Sheet } from '../csvLines';
import { FileError } from '../FileError';
import { columnName, columnOf, CUT_MARK } from './cells';
import { serialOf, type Format, type Shown } from './numberFormats';
import { unescapeText, walkXml, type Attributes } from './xml';

/** What a workbook's sheets have in common. */
export interface Shared {
  strings: string[];
  formatOfStyle(style: number): Format;
  is1904: boolean;
  /** A program wrote it that cannot calculate. Some give every formula the result 0. */
  isUncalculated: boolean;
}

interface Cell {
  attributes: Attributes;
  value?: string;
  isFormula?: boolean;
}

function textCell(text: string | undefined): Shown {
  if (text === undefined) throw damaged();
  // No text has this character, and PostgreSQL cannot store it.
  if (text.includes('\0')) return { text: '', cause: fileFault('cell.nullCharacter') };
  return text.endsWith(CUT_MARK) ? { text, cause: fileFault('cell.cut') } : { text };
}

function shownIn({ attributes: { t: type, s: style }, value, isFormula }: Cell, book: Shared) {
  const isMissing = type === 'str' ? value === undefined : !value;
  if (isFormula && (isMissing || (book.isUncalculated && value === '0')))
    return { text: '', cause: fileFault('cell.noResult') };
  if (!value) return { text: '' };
  if (type === 's') return textCell(book.strings[Number(value)]);
  if (type === 'str' || type === 'inlineStr') return textCell(unescapeText(value));
  if (type === 'b') return { text: /^(1|true)$/.test(value) ? 'TRUE' : 'FALSE' };
  if (type === 'e')
    return { text: value, cause: fileFault('cell.holdsError', { value: value.slice(0, 20) }) };
  const number = type === 'd' ? serialOf(value, book.is1904) : Number(value);
  if (!Number.isFinite(number)) return { text: '', cause: fileFault('cell.notNumber') };
  return book.formatOfStyle(Number(style ?? 0))(number);
}

/** Cells that are merged downwards, by the first row whose cell is covered. */
type Merges = Map<number, { last: number; range: string }>;

function noteMerge(merges: Merges, range: string): void {
  const [first = 0, last = 0] = range.match(/\d+/g)?.map(Number) ?? [];
  if (last > (merges.get(first + 1)?.last ?? first))
    merges.set(first + 1, { last, range: range.slice(0, 24) });
}

/** Adds the rows that are not blank to `rows`, from which the caller may take them at each pause. */
function walkRows(file: Packed, book: Shared, rows: CsvLine[], merges: Merges = new Map()): Steps {
  let row: CsvLine = { line: 0, cells: [], isBroken: false };
  let cell: Cell = { attributes: {} };
  let column = -1;

  function put({ text, number, cause }: Shown) {
    if (text === '' && !cause) return;
    if (column >= MAX_COLUMNS) throw tooManyColumns(row.line);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    if (number !== undefined) (row.numbers ??= [])[column] = number;
    if (cause) row.fault ??= fileFault('cell.at', { cell: columnName(column) + row.line, cause });
  }

  return walkXml(file, {
    open(name, attributes, parent) {
      if (name === 'c' && parent === 'row') {
        cell = { attributes };
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        if (column < 0) throw damaged();
      } else if (name === 'row' && parent === 'sheetData') {
        const line = Number(attributes.r ?? row.line + 1);
        if (!Number.isInteger(line) || line <= row.line) throw damaged();
        [row, column] = [{ line, cells: [], isBroken: false }, -1];
      } else if (name === 'mergeCell') noteMerge(merges, attributes.ref ?? '');
    },
    close(name, text, parent) {
      if (name === 'v') cell.value = text;
      else if (name === 'c' && parent === 'row') put(shownIn(cell, book));
      else if (name === 'f') cell.isFormula = true;
      else if (isTextRun(name, parent)) cell.value = (cell.value ?? '') + text;
      else if (parent === 'sheetData' && (row.fault || row.cells.some((each) => each.trim())))
        rows.push(row);
    },
  });
}

/** Japanese text also has its reading, in `rPh`, which the cell does not show. */
export const isTextRun = (name: string, parent?: string) => name === 't' && parent !== 'rPh';

export function* hasRows(file: Packed, book: Shared): Steps<boolean> {
  const rows: CsvLine[] = [];
  try {
    for (const step of walkRows(file, book, rows)) {
      if (rows.length > 0) return true;
      yield step;
    }
  } catch (error) {
    // What is wrong with one row matters only if its sheet is chosen.
    if (error instanceof FileError && error.line) return true;
    throw error;
  }
  return rows.length > 0;
}

/** `spent` is shared by the sheets of one import. */
export function* readSheet(file: Packed, book: Shared, spent: { size: number }): Steps<Sheet> {
  const [rows, merges]: [CsvLine[], Merges] = [[], new Map()];
  // As JSON they take a fraction of the memory.
  const pieces: string[] = [];
  let [count, width] = [0, 0];
  function keep() {
    for (const { cells } of rows) {
      // Neither one text that every cell repeats nor the gaps between cells take room in the file.
      spent.size += Math.max(0, cells.length - width) * count++;
      width = Math.max(width, cells.length);
      spent.size += cells.reduce((sum, { length }) => sum + length, width);
    }
    if (spent.size > MAX_IMPORT_BYTES)
      throw new FileError(fileFault('workbook.tooMuch', { mb: MAX_IMPORT_BYTES / 1024 / 1024 }));
    if (rows.length > 0) pieces.push(JSON.stringify(rows.splice(0)));
  }
  for (const step of walkRows(file, book, rows, merges)) {
    keep();
    yield step;
  }
  keep();

  const starts = [...merges.keys()].sort((a, b) => b - a);
  return {
    *lines() {
      let [next, covering] = [starts.length - 1, { last: 0, range: '' }];
      for (const piece of pieces) {
        const lines = JSON.parse(piece) as CsvLine[];
        for (const row of lines) {
          for (let start; (start = starts[next]) && start <= row.line; next--) {
            const merge = merges.get(start);
            if (merge && merge.last > covering.last) covering = merge;
          }
          // Its value could be meant for each of the rows, or for all of them together.
          if (row.line <= covering.last)
            row.fault ??= fileFault('workbook.merged', { range: covering.range });
        }
        yield lines;
      }
    },
  };
}
