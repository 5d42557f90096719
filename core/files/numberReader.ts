import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { bareAmount, notIn } from '../money';
import { parseNumber } from '../numbers';
import { AN_ERROR_VALUE, isErrorValue } from './errorValues';
import type { CsvRow } from './readCsv';

export type Mark = '.' | ',';

const pattern = (mark: Mark, group: string) =>
  new RegExp(
    // Plain digits, groups of three, or the Indian groups of two before the last three.
    String.raw`^([+-]?(?:\d*|[1-9]\d{0,2}(?:${group}\d{3})+|[1-9]\d?(?:${group}\d{2})+${group}\d{3}))(?:[${mark}](\d+))?(e[+-]?\d{1,3})?$`,
    'i',
  );

const PATTERNS = { '.': pattern('.', String.raw`[,\s'’]`), ',': pattern(',', String.raw`[.\s'’]`) };

/** The number in plain form, if `mark` is the decimal mark. */
function reading(text: string, mark: Mark): string | undefined {
  const [, whole = '', fraction, exponent = ''] = PATTERNS[mark].exec(text) ?? [];
  if (!/\d/.test(whole) && !fraction) return undefined;
  // Nobody groups the digits before an exponent.
  if (exponent && /\d\D/.test(whole)) return undefined;
  return `${whole.replace(/[^\d+-]/g, '')}${fraction ? `.${fraction}` : ''}${exponent}`;
}

/** A cell's text, the currency whose sign or code it may have, and its value if a workbook has one. */
export type NumberCell = readonly [text: string, currency?: string, stored?: number];

export const numberCell = (row: CsvRow, column: string, currency?: string): NumberCell => [
  row.cells[column]?.trim() ?? '',
  currency,
  row.numbers?.[column],
];

/** Nearly every cell of a long file. It can be read in one way only, and quickly. */
const SIMPLE = /^(?:0|[1-9]\d{0,8})(?:[.,]\d\d?)?$/;

/** The decimal mark that a cell proves. An ambiguous one proves none, nor does one that nobody typed so. */
export function markIn(...[cell, currency, stored]: NumberCell): Mark | undefined {
  if (stored !== undefined) return undefined;
  if (SIMPLE.test(cell)) return cell.includes('.') ? '.' : cell.includes(',') ? ',' : undefined;
  const text = bareAmount(cell, currency) ?? '';
  const [point, comma] = [reading(text, '.'), reading(text, ',')];
  return point && !comma ? '.' : comma && !point ? ',' : undefined;
}

/** The mark that cells agree on, if they do. */
export const agreedMark = (marks: ReadonlySet<Mark | undefined>): Mark | undefined =>
  marks.has('.') === marks.has(',') ? undefined : marks.has('.') ? '.' : ',';

export const provenMark = (cells: NumberCell[]) =>
  agreedMark(new Set(cells.map((cell) => markIn(...cell))));

function bothReadings(point: string, comma: string): Fault {
  const both = [Number(point), Number(comma)];
  const [small = 0, large = 0] = both.sort((a, b) => Math.abs(a) - Math.abs(b));
  const clear = String(small).replace(/\.\d{3}$/, (decimals) => `${decimals}0`);
  return fileFault('cell.twoReadings', { small, large, clear });
}

/**
 * Reads a number as spreadsheets write it. `1,000` is one or a thousand, so it needs the file's
 * decimal mark. Gives the number, or the end of a sentence that says why not.
 */
export function readNumberCell([cell, currency, stored]: NumberCell, mark?: Mark): number | Fault {
  if (SIMPLE.test(cell)) return Number(cell.replace(',', '.'));
  if (isErrorValue(cell)) return AN_ERROR_VALUE;
  const text = bareAmount(cell, currency);
  if (text === undefined) return notIn(currency);
  if (stored !== undefined) return stored;
  const [point, comma] = [reading(text, '.'), reading(text, ',')];
  const isOpen = point && comma && point !== comma;
  if (isOpen && !mark) return bothReadings(point, comma);
  const plain = isOpen && mark === ',' ? comma : (point ?? comma);
  if (!plain) return fileFault('cell.notNumber');
  if (/\.\d{2,}e\+?\d/i.test(plain)) return fileFault('cell.rounded');
  const value = parseNumber(plain);
  return typeof value === 'number' ? value : fileFault('cell.tooManyDigits');
}
