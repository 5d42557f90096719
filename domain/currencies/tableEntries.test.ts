import { expect, test } from 'vitest';
import { inEnglish } from '../../core/faults/fault';
import { atOnce } from '../../core/steps';
import { readCurrencyFile } from './readCurrencyFile';

const read = (...lines: string[]) =>
  atOnce(readCurrencyFile(lines.join('\n')))
    .entries.filter(({ skip }) => !skip)
    .map(({ values, fault }) => (fault ? inEnglish(fault) : values));

test.each([
  ['toeur,CODE,full_name', '0.9,USD,Dollar', { code: 'USD', name: 'Dollar', toEUR: '0.9' }],
  ['Currency;Code;In Euro', 'Dollar;USD;0,90 €', { code: 'USD', name: 'Dollar', toEUR: '0.9' }],
  [
    'コード;ユーロ換算;最終更新（UTC）;種類',
    'KWD;2.975;;法定通貨',
    { code: 'KWD', toEUR: '2.975', type: 'Fiat' },
  ],
  ['Code;In Euro', 'USD;0.9\nTotal;0.9', { code: 'USD', toEUR: '0.9' }],
  ['Currency;In Euro', 'USD;0.9', { code: 'USD', toEUR: '0.9' }],
  ['Code;Symbol;Name', 'USD;$;Dollar', { code: 'USD', name: 'Dollar' }],
  [
    'Symbol;Base Symbol;Fraction digits',
    'mBTC;BTC;5',
    { code: 'mBTC', baseSymbol: 'BTC', digits: '5' },
  ],
  [
    'Code;Base currency;Multiplier',
    'kIDR;IDR;1000',
    { code: 'kIDR', parentCode: 'IDR', parentMultiplier: '1000' },
  ],
  ['Code;In Euro;Last Update (UTC)', 'KWD;2.975;', { code: 'KWD', toEUR: '2.975' }],
])('the headings %s are understood', (header, row, values) => {
  expect(read('Rates for May', header, row)).toEqual([values]);
});

test('a rate is read by the decimal mark that the file proves, and refused without one', () => {
  expect(read('code;toEUR', 'USD;0,9', 'BTC;60.000')[1]).toMatchObject({ toEUR: '60000' });
  expect(read('code;toEUR', 'EUR;1', 'BTC;60.000')[1]).toContain('could mean 60 or 60000');
});

test('a column that could be a rate either way is refused', () => {
  expect(() => read('Currency;Rate', 'USD;1.1')).toThrow(/^Line 2: .*toEUR/);
});
