import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber, plainDigits } from './numbers';

test.each([
  ['2,5', 2.5],
  ['-2.5', -2.5],
  ['+007', 7],
  ['.5', 0.5],
  ['0,125', 0.125],
  ['1.125', 1.125],
  ['1e-8', 0.00000001],
  ['-0', 0],
  ['1,000', 'ambiguousNumber'],
  ['9007199254740993', 'tooManyDigits'],
  ['0.12345678901234567890', 'tooManyDigits'],
  ['1e400', 'tooManyDigits'],
  ['1e-400', 'tooManyDigits'],
  ...['', '-', '.', '1,000.5', '1 000', '0x10', 'Infinity', 'e5', '12abc'].map((text) => [
    text,
    'number',
  ]),
])('parseNumber reads "%s" as %s', (text, value) => expect(parseNumber(text)).toBe(value));

test.each([
  [0.00000001, '0.00000001'],
  [-1.25e-7, '-0.000000125'],
  [1.5e21, '1500000000000000000000'],
  [143.48, '143.48'],
])('plainDigits writes %d as %s', (value, text) => expect(plainDigits(value)).toBe(text));

const storable = fc
  .double({ noNaN: true, min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER })
  .filter((value) => !Object.is(value, -0));

test('any number is written in plain digits, and read back unchanged', () =>
  fc.assert(
    fc.property(storable, (value) => {
      expect(plainDigits(value)).toMatch(/^-?\d+(\.\d+)?$/);
      expect(parseNumber(plainDigits(value))).toBe(value);
    }),
    { seed: 1, numRuns: 1000 },
  ));

test('a decimal comma is read as a point, or is called ambiguous', () =>
  fc.assert(
    fc.property(fc.nat(2000), fc.nat(9999), (whole, fraction) => {
      expect([Number(`${whole}.${fraction}`), 'ambiguousNumber']).toContain(
        parseNumber(`${whole},${fraction}`),
      );
    }),
    { seed: 1, numRuns: 500 },
  ));
