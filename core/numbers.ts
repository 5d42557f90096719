import { isSafeNumber } from 'lossless-json';
import { isAscii } from './values';

export type NumberFault = 'number' | 'ambiguousNumber' | 'tooManyDigits';

/**
 * Digits and signs as a Japanese keyboard types them, or as pasted with invisible marks, in their
 * plain form. NFKC on the whole would make 102 of `10²`.
 */
export const halfWidth = (text: string): string =>
  isAscii(text)
    ? text
    : text
        .replace(/[\u3000\uFF01-\uFF5E\uFFE0-\uFFE6]/g, (wide) => wide.normalize('NFKC'))
        .replace(/\p{Cf}/gu, '')
        .replaceAll('。', '.')
        .replaceAll('\u2212', '-');

/**
 * Reads a typed number, with a decimal point or comma. `1,000` is one to some people and a
 * thousand to others, so it is refused.
 */
export function parseNumber(typed: string): number | NumberFault {
  const text = halfWidth(typed);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return 'ambiguousNumber';
  const match = /^([+-]?)(\d*)(?:[.,](\d+))?(e[+-]?\d+)?$/i.exec(text);
  if (!match || !(match[2] || match[3])) return 'number';
  const [, sign, whole = '', fraction, exponent = ''] = match;
  const digits = `${whole.replace(/^0+/, '') || '0'}${fraction ? `.${fraction}` : ''}${exponent}`;
  if (!isSafeNumber(digits)) return 'tooManyDigits';
  return sign === '-' ? 0 - Number(digits) : Number(digits);
}

/** For amounts and counts. `10.000` is ten thousand to many, and nobody pads ten that way. */
export const parseAmount = (text: string): number | NumberFault =>
  /^[+-]?[1-9]\d{0,2}\.\d\d0$/.test(halfWidth(text)) ? 'ambiguousNumber' : parseNumber(text);

/** A number without an exponent: 0.00000001, never 1e-8. */
export function plainDigits(value: number): string {
  const match = /^(-?)(\d)\.?(\d*)e([+-]\d+)$/.exec(String(value));
  if (!match) return String(value);
  const [, sign, first, rest = '', power] = match;
  const exponent = Number(power);
  return exponent < 0
    ? `${sign}0.${'0'.repeat(-exponent - 1)}${first}${rest}`
    : `${sign}${first}${rest.padEnd(exponent, '0')}`;
}

export const withThousands = (digits: string): string =>
  digits.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

/** An amount for reading, with every digit: 2,500,000 or 0.00001. */
export const groupedDigits = (value: number): string => withThousands(plainDigits(value));
