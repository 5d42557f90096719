import fc from 'fast-check';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { inEnglish } from '../../faults/fault';
import { plainDigits } from '../../numbers';
import { atOnce } from '../../steps';
import { wholeCsv } from '../../testing/wholeCsv';
import { rawWorkbook, savedWorkbook, workbookOf } from '../../testing/workbooks';
import { MAX_UNPACKED_BYTES } from '../archive';
import { numberCell, provenMark, readNumberCell } from '../numberReader';
import { readFile, sheetsOf } from '../readFile';

const read = (bytes: Uint8Array, sheet?: string) =>
  wholeCsv(atOnce(readFile(bytes, { sheet })), { required: ['a'] });

/** What each row's first cell says, or why the row cannot be used. */
function shown(bytes: Uint8Array, sheet?: string) {
  const { rows, faults } = read(bytes, sheet);
  return [...rows, ...faults].map(({ cells, reason }) => (reason ? inEnglish(reason) : cells.a));
}

const cellWith = (value: string, format: string | number, settings?: string) =>
  rawWorkbook(`<row><c s="1"><v>${value}</v></c></row>`, { formats: [format], settings });

test.each([
  ['0.30000000000000004', 0, '0.3'],
  ['1E-8', 11, '0.00000001'],
  ['1234.567', '#,##0.00', '1234.567'],
  ['2500', '#,##0,', '2500'],
  ['417', '000000', '000417'],
  ['1234567', '000', '1234567'],
  ['417.5', '000000', '417.5'],
  ['417', '"P-"000\\-000', 'P-000-417'],
  ['123456789012345', 0, '123456789012345'],
  ['2.5', '#,##0.00\\ [$€-407];[Red]\\-#,##0.00', '2.5 €'],
  ['5', '_("$"* #,##0_)', '5 $'],
  ['5', '0" days"', '5 days'],
  ['0.075', 9, '7.5%'],
  ['46112', 14, '2026-03-31'],
  ['46112.75', '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy', '2026-03-31'],
  ['46112', 22, '2026-03-31 00:00'],
  ['46112.999988425923', 22, '2026-03-31 23:59:59'],
  ['46112.749999999993', 'dd.mm.yyyy\\ hh:mm:ss', '2026-03-31 18:00:00'],
  ['46112.5', 'm/d/yy h:mm AM/PM', '2026-03-31 12:00'],
  ['0.75', 20, '18:00'],
  ['1.5', '[h]:mm', '36:00'],
  ['1', 14, '1900-01-01'],
  ['-1', 14, 'Cell A2 is a day or a time that does not exist'],
  ['1.2345678901234568E+17', 1, expect.stringContaining('Cell A2 is a number of over 15 digits')],
])('the number %s in the format %s is %s', (value, format, text) => {
  expect(shown(cellWith(value, format))).toEqual([text]);
});

test('a workbook may count its days from 1904', () => {
  expect(shown(cellWith('44650', 14, '<workbookPr date1904="1"/>'))).toEqual(['2026-03-31']);
});

test.each([
  ['<c t="s"><v>0</v></c>', '東京 x\r'],
  ['<c t="inlineStr"><is><r><t>a</t></r><r><t>&amp;b</t></r></is></c>', 'a&b'],
  ['<x:c t="b"><x:v>1</x:v></x:c>', 'TRUE'],
  ['<c t="d" s="1"><v>2026-03-31T18:00:00Z</v></c>', '2026-03-31 18:00'],
  ['<c t="d" s="1"><v>2026-03-31</v></c>', '2026-03-31 00:00'],
  ['<c><f>2+3</f><v>5</v></c>', '5'],
  ['<c t="str"><f>"0"&amp;7</f><v>07</v></c>', '07'],
  ['<c><f>2+3</f><v/></c>', expect.stringContaining('Cell A2 has a formula with no stored result')],
  ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', 'Cell A2 has the error value #DIV/0!'],
  ['<c r="C2"><v>1</v></c>', 'The header has 1 columns, but this row has 3'],
])('%s is %j', (cell, text) => {
  const strings = '<si><r><t>東京</t></r><r><t> x_x000D_</t></r><rPh><t>トウキョウ</t></rPh></si>';
  expect(shown(rawWorkbook(`<row>${cell}</row>`, { strings, formats: [22] }))).toEqual([text]);
});

test.each(['cells', 'cells-1904'])(
  '%s.xlsx, which LibreOffice saved, reads as it shows',
  (name) => {
    const { rows, faults } = read(savedWorkbook(name));
    expect(Object.fromEntries(rows.map(({ cells }) => [cells.kind, cells.a]))).toEqual({
      'padded id': '000417',
      'text id': '000417',
      'two lines': 'one\ntwo',
      'rich text': 'Gold VIP',
      sum: '0.3',
      'hidden decimals': '1234.567',
      money: '2.5 €',
      share: '15%',
      yes: 'TRUE',
      day: '2037-02-03',
      time: '2037-03-29 02:30',
      joined: '07',
    });
    expect(faults).toMatchObject([
      { line: 17, reason: { params: { cell: 'B17', cause: { key: 'cell.holdsError' } } } },
      { line: 18, reason: { params: { cell: 'B18', cause: { key: 'cell.lostDigits' } } } },
    ]);
  },
);

test('the 0 that a program gives every formula is not believed', () => {
  const settings = '<calcPr fullCalcOnLoad="1"/>';
  const book = rawWorkbook('<row><c><f>2+3</f><v>0</v></c></row>', { settings });
  expect(shown(book)[0]).toContain('Cell A2 has a formula with no stored result');
});

test('a row below a merged cell is refused', () => {
  const after = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>';
  expect(shown(rawWorkbook('<row><c><v>1</v></c></row>'.repeat(3), { after }))).toEqual([
    '1',
    '1',
    'The cells B2:B3 are merged. Give each row its own value',
  ]);
});

test('lines are the rows of the sheet, and short rows fit the header', () => {
  const { rows } = read(workbookOf({ One: [['Title'], ['a', 'b'], ['x\ny'], [], [' '], ['', 2]] }));
  expect(rows.map(({ line, cells }) => [line, cells.a, cells.b])).toEqual([
    [3, 'x\ny', ''],
    [6, '', '2'],
  ]);
});

test('a stored number has one reading, and proves nothing about a typed one', () => {
  const { rows } = read(workbookOf({ One: [['a'], [1.234], [2.5], ['1,000']] }));
  const cells = rows.map((row) => numberCell(row, 'a'));
  const values = cells.map((cell) => readNumberCell(cell, provenMark(cells)));
  expect(values).toMatchObject([1.234, 2.5, { key: 'cell.twoReadings' }]);
  expect(readNumberCell(cells[0] ?? [''], ',')).toBe(1.234);
});

test('of several sheets one must be chosen, and can be handed on alone', () => {
  const book = workbookOf({ Empty: [['']], 'A & B': [['a'], [1]], May: [['a'], [], [2]] });
  expect(() => read(book)).toThrow('The workbook has several sheets: "A & B", "May"');
  expect(() => read(book, 'June')).toThrow('has no sheet "June" with rows');
  expect(shown(book, 'a & b')).toEqual(['1']);
  const alone = Buffer.concat(atOnce(sheetsOf(book))?.[1]?.alone() ?? []);
  expect(read(alone).rows).toMatchObject([{ line: 3, cells: { a: '2' } }]);
});

test('formatted rows that are empty, and the last cell of the sheet, cost little', () => {
  const rows = '<row s="1"><c s="1"/></row>'.repeat(20_000);
  const last = (value: string) => `<row r="1048576"><c r="XFD1048576">${value}</c></row>`;
  expect(shown(rawWorkbook(rows + last('')))).toEqual([]);
  expect(() => read(rawWorkbook(last('<v>1</v>')))).toThrow(
    'Line 1048576: A line may have at most 2,500 columns',
  );
});

/** With a number in the zip's directory changed, for its only file. */
function claiming(offset: number, value: number) {
  const zip = Buffer.from(zipSync({ '_rels/.rels': Buffer.from(`<a>${' '.repeat(500_000)}</a>`) }));
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + offset);
  return zip;
}

const repeated = '<row><c t="s"><v>0</v></c></row>'.repeat(1000);

test.each([
  ['unpacks to more than 100 MB', claiming(24, MAX_UNPACKED_BYTES + 1)],
  ['unpacks to more than it says', claiming(24, 1000)],
  ['is damaged', claiming(16, 1)],
  ['has a password', claiming(8, 1)],
  ['is damaged', workbookOf({ One: [['a']] }).subarray(0, 900)],
  ['is damaged', rawWorkbook('<row>')],
  ['is damaged', rawWorkbook(`${'<a>'.repeat(99)}${'</a>'.repeat(99)}`)],
  ['is empty', workbookOf({ One: [['']] })],
  [
    'more than a CSV file',
    rawWorkbook(repeated, { strings: `<si><t>${'x'.repeat(30_000)}</t></si>` }),
  ],
])('a file is refused because it %s', (cause, bytes) => {
  expect(() => read(bytes)).toThrow(cause);
});

test('export then import changes nothing', () => {
  const unit = fc.constantFrom(
    ...'\'"=+@<&; \t\r\n\x01\x7F5я\uD800\uFFFF'.split(''),
    '😀',
    '_x000D',
    '_',
  );
  const value = fc.oneof(
    fc.string({ unit }),
    fc.double({ min: -1e21, max: 1e21, noNaN: true }),
    fc.integer(),
  );
  fc.assert(
    fc.property(fc.array(value), (values) => {
      const { rows } = read(workbookOf({ One: [['b', 'a'], ...values.entries()] }));
      expect(rows.map(({ cells }) => cells.a)).toEqual(
        values.map((each) => (typeof each === 'number' ? plainDigits(each) : each)),
      );
    }),
    { seed: 1 },
  );
});

test('a formula is written as text, and a number as a number', () => {
  const sheet = unzipSync(workbookOf({ One: [['a'], ['=2+3', -5]] }))['xl/worksheets/sheet1.xml'];
  expect(strFromU8(sheet ?? new Uint8Array())).toContain(
    't="inlineStr"><is><t>=2+3</t></is></c><c r="B2"><v>-5</v></c>',
  );
});

test('rows that do not fit go on in a further sheet, and a cell that does not says so', () => {
  const book = workbookOf({ 'In/out': [['a'], [1], [2], ['x'.repeat(40_000)]] }, 3);
  expect(shown(book, 'In_out')).toEqual(['1', '2']);
  expect(shown(book, 'In_out (2)')[0]).toContain('Cell A2 was cut short by an export');
  expect(read(book, 'In_out (2)').faults[0]?.cells.a).toHaveLength(32_767);
});
