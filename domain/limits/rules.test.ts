import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { worded } from '../../core/testing/worded';
import { FAMILY_DEFAULTS } from './limit';
import { readSettings, refusalsOf } from './readSettings';
import { formatEuros, roundMultiplier, scale } from './scaling';
import { canMake, warningsOf } from './warnings';

const { poker } = FAMILY_DEFAULTS;
const EUR = { code: 'EUR', toEUR: 1, digits: 2 };
const chips = (...values: number[]) => ({ chips: values.map((value) => ({ value })) });

describe('refusals', () => {
  it.each([
    [{ table: { min: 0, max: 2000 } }, 'table.min', 'Table min must be more than 0'],
    [{ min: { ante: 501, bonus: 1 } }, 'min.ante', 'Ante min 501 is above Ante max 500'],
    [{ max: { ante: 2001, bonus: 9 } }, 'max.ante', 'Ante max 2001 is above Table max 2000'],
    [{ max: { ante: 500 } }, 'max.bonus', 'The Bonus max field is required'],
    [chips(1, 2500), 'chips.1', 'The chip of 2500 is above Table max 2000'],
    [chips(0.001), 'chips.0', 'The chip of 0.001 has more decimals than EUR has (2)'],
    [chips(), 'chips', 'There must be at least one chip'],
    [chips(5, 5), 'chips.1', 'There are two chips of 5'],
  ])('%j', (change, path, text) => {
    expect(worded(refusalsOf({ ...poker, ...change }, { money: EUR }))).toEqual({ [path]: text });
  });

  it('takes 143.48, and leaves settings of another shape alone', () => {
    expect(refusalsOf({ ...poker, ...chips(143.48) }, { money: EUR })).toEqual({});
    expect(refusalsOf({ timers: { betting: 0 } }, { money: EUR })).toEqual({});
  });

  it('reads a typed decimal comma, and refuses an ambiguous one', () => {
    const { settings, problems } = readSettings({
      table: { min: '2,5', max: '1,000', top: '10.000' },
    });
    expect(settings.table).toMatchObject({ min: 2.5 });
    expect(Object.keys(problems)).toEqual(['table.max', 'table.top']);
  });

  it.each([{ max: { ante: -500 } }, chips(1)])('holds %j to be the usual tabs, in part', (part) => {
    expect(worded(refusalsOf(part))).toMatchObject({
      'table.min': 'The Table min field is required',
    });
  });
});

describe('warnings', () => {
  const around = { money: EUR, family: 'poker' } as const;
  const paths = (...args: Parameters<typeof warningsOf>) => Object.keys(warningsOf(...args));

  it('start beyond three times off the EUR limit, or else the default', () => {
    expect(paths(scale(poker, 3), around)).toEqual([]);
    expect(paths(scale(poker, 3.01), around)).toContain('table.max');
    const money = { code: 'NOK', toEUR: 0.1, digits: 2 };
    expect(paths(scale(poker, 100), { ...around, money, inEuros: scale(poker, 10) })).toEqual([]);
    expect(paths(poker, { ...around, money, inEuros: poker })).toContain('min.ante');
  });

  it('do not take a stored EUR limit as its own measure', () => {
    const typo = scale(poker, 100);
    expect(worded(warningsOf(typo, { ...around, inEuros: typo })['table.max'])).toContain(
      'poker default',
    );
  });

  it('name a VIP max below Default', () => {
    expect(paths(poker, { ...around, usual: { max: { ante: 501 } } })).toEqual(['max.ante']);
  });

  it('know exactly what chips can make', () => {
    expect([canMake(0.3, [0.1]), canMake(3, [2, 5]), canMake(11, [2, 5])]).toEqual([
      true,
      false,
      true,
    ]);
    const whole = fc.integer({ min: 1, max: 30 });
    const property = fc.property(whole, fc.array(whole, { maxLength: 4 }), (amount, tray) => {
      const made = new Set([0]);
      for (const sum of made) for (const chip of tray) if (sum < amount) made.add(sum + chip);
      const cents = tray.map((chip) => chip / 100);
      expect(canMake(amount / 100, cents)).toBe(made.has(amount));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('scaling', () => {
  it.each([
    [0.006127, 0, 200],
    [2.975, 3, 0.25],
    [2.975, 1, 0.5],
    [2.975, 0, 1],
    [78_450.5, 8, 0.00001],
    [0.9137, 2, 1],
  ])('to a currency worth %d with %d digits multiplies by %d', (toEUR, digits, multiplier) => {
    expect(roundMultiplier([poker], EUR, { toEUR, digits })).toBe(multiplier);
  });

  it('multiplies in decimal', () => {
    expect(scale({ table: { min: 0.1 } }, 3)).toEqual({ table: { min: 0.3 } });
    expect([formatEuros(200, 0.006127), formatEuros(1, 0.00005614)]).toEqual([
      '€1.23',
      '€0.000056',
    ]);
  });

  it('gives limits that pass the rules, in any currency', () => {
    const property = fc.property(
      fc.constantFrom(...Object.values(FAMILY_DEFAULTS)),
      fc.integer({ min: 1, max: 99_999 }),
      fc.double({ min: -9, max: 6, noNaN: true }),
      fc.integer({ min: 0, max: 18 }),
      (defaults, cents, power, digits) => {
        const source = scale(defaults, cents / 100);
        const money = { code: 'XXX', toEUR: 10 ** power, digits };
        const multiplier = roundMultiplier([source], EUR, money);
        expect(multiplier.toExponential()).toMatch(/^(1|2|2\.5|5)e/);
        expect(refusalsOf(scale(source, multiplier), { money })).toEqual({});
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
