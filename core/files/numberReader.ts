import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { bareAmount, notIn } from '../money';
import { parseNumber } from '../numbers';
import { AN_ERROR_VALUE, isErrorValue } from './errorValues';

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

/** A cell's text, and the currency whose sign or code it may have. */
export type NumberCell = readonly [text: string, currency?: string];

/** The decimal mark that the cells prove, if they agree on one. An ambiguous cell proves none. */
export function provenMark(cells: Iterable<NumberCell>): Mark | undefined {
  const proven = new Set<Mark>();
  for (const cell of cells) {
    const text = bareAmount(...cell) ?? '';
    const [point, comma] = [reading(text, '.'), reading(text, ',')];
    if (point && !comma) proven.add('.');
    if (comma && !point) proven.add(',');
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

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
export function readNumberCell([cell, currency]: NumberCell, mark?: Mark): number | Fault {
  if (isErrorValue(cell)) return AN_ERROR_VALUE;
  const text = bareAmount(cell, currency);
  if (text === undefined) return notIn(currency);
  const [point, comma] = [reading(text, '.'), reading(text, ',')];
  const isOpen = point && comma && point !== comma;
  if (isOpen && !mark) return bothReadings(point, comma);
  const plain = isOpen && mark === ',' ? comma : (point ?? comma);
  if (!plain) return fileFault('cell.notNumber');
  if (/\.\d{2,}e\+?\d/i.test(plain)) return fileFault('cell.rounded');
  const value = parseNumber(plain);
  return typeof value === 'number' ? value : fileFault('cell.tooManyDigits');
}
