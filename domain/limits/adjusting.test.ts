import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainDigits } from '../../core/numbers';
import { adjust } from './adjusting';
import { FAMILY_DEFAULTS } from './limit';
import { largestPayout } from './payout';
import { multiplierWithin } from './scaling';

// The expected values are worked out in whole numbers, which share no code with the rule.

const decimal = (units: bigint, places: number) => Number(`${units}e-${places}`);
const unitsOf = (amount: number, places: number) => {
  const [whole, fraction = ''] = plainDigits(amount).split('.');
  expect(fraction.length).toBeLessThanOrEqual(places);
  return BigInt(whole + fraction.padEnd(places, '0'));
};
const nearest = (above: bigint, below: bigint) => (2n * above + below) / (2n * below);

const cases = fc.record({
  digits: fc.constantFrom(0, 2, 3, 8),
  units: fc.bigInt(1n, 10n ** 10n),
  /** In thousandths. */
  rate: fc.bigInt(10n, 10n ** 8n),
  euros: fc.bigInt(1n, 10n ** 4n),
  factor: fc.bigInt(1n, 5000n),
});

function resultOf({ digits, units, rate }, way) {
  const settings = { table: { min: 7, max: decimal(units, digits) } };
  const money = { code: 'X', digits, toEUR: decimal(rate, 3) };
  const { adjusted = settings } = adjust(settings, { amounts: ['table.max'], ...way }, money);
  expect(adjusted.table.min).toBe(7);
  return unitsOf(adjusted.table.max, digits);
}

const check = (holds) => fc.assert(fc.property(cases, holds), { seed: 6, numRuns: 1000 });

it("multiplies and sets exactly, to the nearest of the currency's smallest unit", () =>
  check((given) => {
    const { digits, units, rate, euros, factor } = given;
    expect(resultOf(given, { multiply: decimal(factor, 3) })).toBe(nearest(units * factor, 1000n));
    expect(resultOf(given, { setEUR: Number(euros) })).toBe(
      nearest(euros * 10n ** BigInt(digits + 3), rate),
    );
  }));

it('caps at the most that is worth no more, and leaves what is below', () =>
  check((given) => {
    const { digits, units, rate, euros } = given;
    const most = (euros * 10n ** BigInt(digits + 3)) / rate;
    expect(resultOf(given, { capEUR: Number(euros) })).toBe(units < most ? units : most);
    const tidy = String(most).replace(/(?<=..)./g, '0');
    expect(resultOf(given, { capEUR: Number(euros), round: true })).toBe(
      units <= most ? units : BigInt(tidy),
    );
  }));

it('rounds to two leading digits in one step', () =>
  check((given) => {
    const exact = given.units * given.factor;
    const step = 10n ** BigInt(Math.max(3, String(exact).length - 2));
    const result = resultOf(given, { multiply: decimal(given.factor, 3), round: true });
    expect(result).toBe((nearest(exact, step) * step) / 1000n);
  }));

it.each([
  [50, 200],
  [20, 160],
  [1, 163],
  [0, 200],
])('derives yen within %d%% by %d', (percent, multiplier) => {
  const yen = { toEUR: 0.006127, digits: 0 };
  expect(multiplierWithin(percent, [FAMILY_DEFAULTS.roulette], { toEUR: 1 }, yen)).toBe(multiplier);
});

it('gives the largest payout only where the odds of every bet are known', () => {
  const { roulette, baccarat, poker } = FAMILY_DEFAULTS;
  expect(largestPayout(roulette, 'roulette')).toEqual({
    bet: 'straight',
    pays: 35,
    amount: 3500,
    inRound: 49_400,
  });
  expect(largestPayout(baccarat, 'baccarat')).toEqual({
    bet: 'player',
    pays: 1,
    amount: 5000,
    inRound: 13_800,
  });
  expect(largestPayout({ max: { tie: 0.07 } }, 'baccarat')?.amount).toBe(0.56);
  expect(largestPayout({ max: { straight: 5, constructor: 5 } }, 'roulette')).toBeUndefined();
  expect(largestPayout(poker, 'poker')).toBeUndefined();
  expect(largestPayout(roulette, null)).toBeUndefined();
});
