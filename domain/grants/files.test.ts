import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allInEnglish, inEnglish, isFault } from '../../core/faults/fault';
import { dateReader } from '../../core/files/dateReader';
import { decodeText } from '../../core/files/decodeText';
import { atOnce } from '../../core/steps';
import { FILE_COLUMNS } from './columns';
import { readGrant } from './readGrant';
import { readGrantsFile } from './readGrantsFile';
import { totalsOf } from './totals';

const NOW = Date.parse('2027-01-01T00:00:00Z');

/** Each line's terms, or its first cause. */
const read = (kind, text: string, encoding: BufferEncoding = 'utf8') =>
  [...atOnce(readGrantsFile(kind, decodeText(Buffer.from(text, encoding)))).pieces()]
    .flat()
    .map(({ line, cells, faults }) => {
      const { terms, problems } = readGrant(FILE_COLUMNS[kind], cells, NOW);
      return [line, Object.values(allInEnglish({ ...problems, ...faults })).at(-1) ?? terms];
    });

it.each([
  [['2027-03-04 18:00'], '2027-03-04T18:00:00.000Z'],
  [['2027-03-04T18:00:00+02:00'], '2027-03-04T16:00:00.000Z'],
  [['04.03.2027'], '2027-03-04T23:59:59.000Z'],
  [['3/4/2027 12:05 AM', '3/14/2027'], '2027-03-04T00:05:00.000Z'],
  [['04/03/2027 6:00:09 pm', '14/03/2027'], '2027-03-04T18:00:09.000Z'],
  [['04/03/2027'], 'day or the month first'],
  [['04/03/2027', '14/03/2027', '03/14/2027'], 'day or the month first'],
  [['04/03/2027', '27/03/04'], 'day or the month first'],
  [['04/03/2027', '14-03-2027'], 'day or the month first'],
  ...[
    '3 Feb 2037 10:00:00',
    'Feb 3, 2037 10:00 AM',
    'February 3rd, 2037 at 10:00',
    '03-FEB-2037 10:00',
    '2037-Feb-03 10:00',
    'Tue, 03 Feb 2037 11:00:00 +0100',
    '3 de febrero de 2037, 10:00 a. m.',
    '3 февраля 2037 г., 10:00',
    '3. Februar 2037 10:00',
    '2037年2月3日 10:00',
    '２０３７年２月３日（火）１０時',
    '２０３７／０２／０３　１０：００',
  ].map((cell) => [[cell], '2037-02-03T10:00:00.000Z']),
  [['mar 3 2037'], '2037-03-03T23:59:59.000Z'],
  [['03-Feb-37'], 'four digits'],
  [['Feb 2037'], 'is not a date'],
  [['before 3 Feb 2037'], 'is not a date'],
  [['3 Feb 2037 10:00 EST'], 'is not a date'],
  [['30 Feb 2037'], 'does not exist'],
  [['14/03/27'], 'four digits'],
  [['2027-02-30'], 'does not exist'],
  [['2027-03-04 25:00'], 'does not exist'],
  [['46450.75'], 'is not a date'],
])('reads the first of %j as %s', (cells, expected) => {
  const date = dateReader(cells)(cells[0], 'end');
  expect(isFault(date) ? inEnglish(date) : date.toISOString()).toContain(expected);
});

it('gives the same grant however a spreadsheet saved it', () => {
  const forms = fc.record({
    delimiter: fc.constantFrom(';', ',', '\t'),
    top: fc.constantFrom('', 'Spring campaign\n\n', 'sep'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom<BufferEncoding>('utf8', 'utf16le'),
    numbers: fc.constantFrom(
      ['1000', '0.2'],
      ['1,000', '0.20'],
      ['1.000', '0,20'],
      ['1 000', '0,2'],
    ),
    start: fc.constantFrom('2027-03-04 00:00:00', '04.03.2027', '3/4/2027 0:00'),
    isReordered: fc.boolean(),
  });
  const property = fc.property(forms, ({ delimiter, top, numbers, start, ...form }) => {
    const cells = [
      's3',
      '9001',
      '000417',
      'Regular',
      'EUR',
      start,
      '3/14/2027 6:30 PM',
      ...numbers,
      '',
    ];
    const columns = FILE_COLUMNS.wazdan.map(({ name }, index) => [name, `"${cells[index]}"`]);
    const shown = form.isReordered
      ? columns.toReversed().map(([name, cell]) => [name.toUpperCase(), cell])
      : columns;
    const lines = [0, 1].map((row) => shown.map((column) => column[row]).join(delimiter));
    const text = `\uFEFF${top === 'sep' ? `sep=${delimiter}\n` : top}${lines.join('\n')}`;
    expect(read('wazdan', text.replaceAll('\n', form.newline), form.encoding)).toEqual([
      [
        text.split('\n').length,
        {
          secret: 's3',
          tableId: 9001,
          playerId: '000417',
          type: 'regular',
          currency: 'EUR',
          start: '2027-03-04T00:00:00.000Z',
          end: '2027-03-14T18:30:00.000Z',
          count: 1000,
          stake: 0.2,
        },
      ],
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it('accounts for every line of a chips file, with or without a header', () => {
  const lines = [
    '5;t;101;007;60;EUR',
    '5;t;101',
    '',
    '1.125;t;101;8;60;KWD',
    '5;t;101;1.23457E+11;60;EUR',
  ];
  const expected = (first: number) => [
    [first, { value: 5, secret: 't', game: '101', playerId: '007', minutes: 60, currency: 'EUR' }],
    [first + 1, expect.stringContaining('but this row has 3')],
    [first + 3, expect.stringContaining('could mean 1.125 or 1125')],
    [first + 4, expect.stringContaining('turned into a number')],
  ];
  const header = 'amount;token;gameId;uid;expiresAt;currency';
  lines[4] = lines[4].replace('1.23457', '1,23457');
  expect(read('chips', lines.join('\n'))).toEqual(expected(1));
  expect(read('chips', ['sep=;', ...lines].join('\n'))).toEqual(expected(2));
  expect(read('chips', [lines[0], header, ...lines].join('\n'))).toEqual([
    [1, 'This row stands above the header'],
    ...expected(3),
  ]);
});

it('adds up the cost exactly, and leaves it open at a bet level', () => {
  const grants = [
    { currency: 'EUR', count: 3, stake: 0.1 },
    { currency: 'eur', value: 0.6 },
    { currency: 'USD', count: 10, betLevel: 1 },
  ];
  expect(totalsOf(grants)).toEqual([
    { currency: 'EUR', grants: 2, spins: 3, cost: '0.9' },
    { currency: 'USD', grants: 1, spins: 10, cost: null },
  ]);
});

it('reads each line as it would by itself, so that correcting one changes no other', () => {
  const number = fc.constantFrom('1,500', '2.000', '7,5', '7.5', '3', 'x');
  const day = fc.constantFrom('01/02/2027', '03/09/2027', '13/10/2027', '10/13/2027', '2027-11-01');
  const line = fc
    .tuple(day, day, number, number)
    .map((cells) => `s;9001;p;regular;EUR;${cells.join(';')};`);
  const header = FILE_COLUMNS.wazdan.map(({ name }) => name).join(';');
  const readings = (lines) => read('wazdan', [header, ...lines].join('\n')).map(([, each]) => each);
  const property = fc.property(fc.array(line, { minLength: 2 }), (lines) => {
    expect(readings(lines)).toEqual(lines.flatMap((each) => readings([each])));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(read('chips', '1,500;t;101;a;60;EUR\n7.5;t;101;b;60;EUR')[0]).toEqual([
    1,
    expect.stringContaining('could mean 1.5 or 1500'),
  ]);
});

it.each([
  ['in one column', '5;t;101;"a;60;EUR\n5;t;101;b;60;EUR\n5;t;101;c";60;EUR'],
  ['in two', '5;t;101;a;60;"EUR\n5";t;101;b;60;EUR'],
])('refuses a file in which stray quotation marks %s join lines', (_, lines) => {
  expect(() => read('chips', `5;t;101;z;60;EUR\n${lines}`)).toThrow(/2.*joins this line/);
});

it.each([
  '#N/A',
  '#DIV/0!',
  '=417',
  '1.2e+11',
  '1.23457E11',
  '417.0',
  '100,518',
  '100.518',
  '100 518',
  '100,518.00',
  "'000417",
])('takes %s for no player', (uid) => {
  expect(read('chips', `5;t;101;${uid};60;EUR`)).toEqual([
    [1, expect.stringContaining('spreadsheet')],
  ]);
});

it('takes no mark before an exponent for a thousands separator', () => {
  expect(read('chips', '1.250E+03;t;101;7;60;EUR')).toEqual([
    [1, expect.stringContaining('may have been rounded')],
  ]);
});

it('does not repeat a secret that is in the wrong column', () => {
  expect(read('chips', 'a1b2c3d4-0000-1111-2222-a1b2c3d4;5;101;7;60;EUR')).toEqual([
    [1, 'Amount is not a number'],
  ]);
});
