import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inEnglish } from '../../core/faults/fault';
import { decodeText } from '../../core/files/decodeText';
import { provenMark, readNumberCell } from '../../core/files/numberReader';
import { atOnce } from '../../core/steps';
import { worded } from '../../core/testing/worded';
import { amountsOf } from './amounts';
import { FAMILY_DEFAULTS } from './limit';
import { readLimitsFile } from './limitsFile';
import { scale } from './scaling';

function read(text: string, encoding: BufferEncoding = 'utf8') {
  const file = atOnce(readLimitsFile(decodeText(Buffer.from(text, encoding))));
  const lines = [...file.pieces()].flat();
  const [limits, faults] = ['settings', 'cause'].map((name) =>
    lines.filter((line) => name in line),
  );
  return { warnings: file.warnings, limits, faults };
}

it.each([
  [
    ['1.125', '1.250'],
    ['1.1250 or 1125', '1.25 or 1250'].map((text) => expect.stringContaining(text)),
  ],
  [
    ['0,5', '10.000', '1,125'],
    [0.5, 10_000, 1.125],
  ],
  [
    ['0.5', '10,000', '1,00,000'],
    [0.5, 10_000, 100_000],
  ],
  [
    ['1\u00A0234,50', "1'000", '1E-05', '2,5E-04'],
    [1234.5, 1000, 0.00001, 0.00025],
  ],
  [
    ['1', '10,000', '10.000'],
    [1, ...Array(2).fill(expect.stringContaining('10 or 10000'))],
  ],
  [
    ['0,5', '0.5', '1.125'],
    [0.5, 0.5, expect.stringContaining('1.125 or 1125')],
  ],
  [
    ['1.23457E+11', '1,2,3', '1e999'],
    ['rounded', 'not a number', 'digits'].map((text) => expect.stringContaining(text)),
  ],
])('reads the numbers %j', (cells, numbers) => {
  const mark = provenMark(cells.map((cell) => [cell]));
  expect(worded(cells.map((cell) => readNumberCell([cell], mark)))).toEqual(numbers);
});

it('gives the same limit however a spreadsheet saved it, or says why not', () => {
  const forms = fc.record({
    settings: fc
      .tuple(
        fc.constantFrom(...Object.values(FAMILY_DEFAULTS)),
        fc.constantFrom(1, 0.25, 2e4, 1e-5),
      )
      .map(([settings, times]) => scale(settings, times)),
    locale: fc.constantFrom('en', 'de', 'fr', 'ru', 'de-CH', 'en-IN'),
    useGrouping: fc.boolean(),
    minimumFractionDigits: fc.constantFrom(0, 2),
    delimiter: fc.constantFrom(';', ',', '\t'),
    top: fc.constantFrom('', 'Limits of Riga\n\n', 'sep'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom<BufferEncoding>('utf8', 'utf16le'),
    isReordered: fc.boolean(),
  });
  let readWhole = 0;
  const property = fc.property(forms, ({ settings, locale, delimiter, top, ...form }) => {
    const style = new Intl.NumberFormat(locale, { ...form, maximumFractionDigits: 8 });
    const columns = [
      ['currency', 'EUR'],
      ['limitType', '0'],
      ...[...amountsOf(settings)].map(([path, amount]) => [path, `"${style.format(amount)}"`]),
    ];
    const shown = form.isReordered
      ? columns.toReversed().map(([name, cell]) => [name.toUpperCase(), cell])
      : columns;
    const lines = [0, 1].map((row) => shown.map((column) => column[row]).join(delimiter));
    const text = `\uFEFF${top === 'sep' ? `sep=${delimiter}\n` : top}${lines.join('\n')}`;
    const { limits, faults } = read(text.replaceAll('\n', form.newline), form.encoding);
    const causes = faults.map(({ cause }) => /could mean/.test(inEnglish(cause)));
    expect([...limits.map((limit) => limit.settings), ...causes]).toEqual([
      faults[0] ? true : settings,
    ]);
    readWhole += limits.length;
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(readWhole).toBeGreaterThan(270);
});

it.each([
  ['currency;limitType;table.min;chip\nEUR;0;1;5', 'The column "chip" is no amount'],
  ['currency;limitType\nEUR;0', 'The header has no amount'],
  ['currency;limitType;table.min', 'The file has no limits'],
  ['currency;limitType;chips.0;chips.big\nEUR;0;1;2', 'both numbered and named'],
])('refuses %j', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

it('leaves out a column of remarks, and says so', () => {
  expect(worded(read('currency;limitType;table.min;Note\nEUR;0;1;agreed in 2025'))).toMatchObject({
    limits: [{ settings: { table: { min: 1 } } }],
    warnings: ['The column "Note" is not imported.'],
  });
});
