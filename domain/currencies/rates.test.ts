import { expect, test } from 'vitest';
import { worded } from '../../core/testing/worded';
import { formatRate } from './currency';
import { deriveRates, divideRates, largeMove, multiplyRate } from './rates';

test.each([
  [1, '1.00'],
  [143.48, '143.48'],
  [78_450.5, '78450.50'],
  [0.010682, '0.01'],
  [0.006127, '0.00613'],
  [0.00000001, '0.00000001'],
])('shows %d as %s', (rate, text) => {
  expect(formatRate(rate)).toBe(text);
});

test('multiplies and inverts in decimal', () => {
  expect(multiplyRate(1.1, 3)).toBe(3.3);
  expect(multiplyRate(61_000.7, 0.001)).toBe(61.0007);
  expect(multiplyRate(0.8481764206955047, 1)).toBe(0.8481764206955047);
  expect(divideRates(1, 1.25)).toBe(0.8);
  expect(divideRates(1, 3)).toBe(0.3333333333);
});

test('a move of exactly 20% is not large', () => {
  expect([largeMove(0.35, 0.42), largeMove(0.35, 0.28)]).toEqual([undefined, undefined]);
  expect([largeMove(1, 1.21), largeMove(1, 0.5)]).toEqual([0.21, -0.5]);
});

const following = (code, parentCode, parentMultiplier = 0.1) => ({
  code,
  parentCode,
  parentMultiplier,
  updateType: 2,
});

test('derives chains base first, and names what cannot have a rate', () => {
  const { rates, faults } = deriveRates([
    following('C', 'B'),
    following('B', 'A'),
    { code: 'A', toEUR: 3, updateType: 0 },
    following('X', 'Y'),
    following('Y', 'X'),
    following('Lost', 'Z'),
    following('Huge', 'A', 1e15),
  ]);
  expect([...rates].flat()).toEqual(['A', 3, 'B', 0.3, 'C', 0.03]);
  expect(worded(Object.fromEntries(faults))).toEqual({
    X: expect.stringContaining('cycle'),
    Y: expect.stringContaining('cycle'),
    Lost: 'There is no base currency Z',
    Huge: 'The rate of Huge would be too large',
  });
});
