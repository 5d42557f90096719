import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../faults/fault';
import { decodeText } from './decodeText';
import { wholeCsv } from '../testing/wholeCsv';
import { csvRows, writeCsv } from './writeCsv';

const required = ['playerId', 'note'];
const read = (content, options = {}) =>
  wholeCsv(decodeText(Buffer.from(content)), { required, ...options });
const CLEAN = 'playerId,note\n000417,5 € café\n9,"a;b, c"\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a clean file', CLEAN, [2, 3]],
  ['Excel', '\uFEFFsep=;\r\nplayerId;note\r\n000417;5 € café\r\n9;"a;b, c"\r\n', [3, 4]],
  ['tabs and CR', 'playerId\tnote\r000417\t5 € café\r9\ta;b, c', [2, 3]],
  ['mixed line endings', 'playerId,note\r\n000417,5 € café\n9,"a;b, c"\r', [2, 3]],
  ['a title and blank rows', `Players, May; all\n\n${CLEAN.replace('\n9', '\n,\n\n9')}`, [4, 7]],
  ['other headings', 'NOTE;Player ID;\n5 € café;000417;\n"a;b, c";9;', [2, 3]],
  ['UTF-16', utf16(`\uFEFF${CLEAN}`), [2, 3]],
  ['big-endian UTF-16', utf16(`\uFEFF${CLEAN}`).swap16(), [2, 3]],
])('%s gives the same rows, with true line numbers', (_, content, lines) => {
  expect(read(content)).toMatchObject({
    faults: [],
    rows: [
      { line: lines[0], cells: { playerId: '000417', note: '5 € café' } },
      { line: lines[1], cells: { playerId: '9', note: 'a;b, c' } },
    ],
  });
});

test('each row that does not fit is reported, counting the lines inside cells', () => {
  const { rows, faults } = read('playerId,note\n1,"a\r\nb"\n2\n3,c,d\n4,e');
  expect(rows.map(({ line, cells }) => [line, cells.note])).toEqual([
    [2, 'a\r\nb'],
    [6, 'e'],
  ]);
  expect(faults.map(({ line, reason }) => `Line ${line}: ${inEnglish(reason)}`)).toEqual([
    'Line 4: The header has 2 columns, but this row has 1',
    'Line 5: The header has 2 columns, but this row has 3',
  ]);
});

test.each([
  ['\n\n', 'The file is empty'],
  ['Title\nplayerId;text\n1;a', 'Line 2: The header has no column "note"'],
  ['playerId,note,Note', 'Line 1: The header has the column "note" twice'],
  ['playerId,note\n1,a\n2,"b\n3,c', 'Line 3: A quotation mark is not closed'],
  ['playerId,note\n1,a\n2,b\n3,c', 'Line 4: A file may have at most 2 rows'],
  ['PK\x03\x04\0\0\0\0\0\0', 'is a zip archive'],
])('%j is refused', (content, message) => {
  expect(() => read(content, { maxRows: 2 })).toThrow(message);
});

test('a formula is written as inert text, and a number as a number', () => {
  expect(csvRows([['=2+3', ' @x', -5, '-5', 1e-8, null]])).toBe("'=2+3;' @x;-5;-5;0.00000001;\r\n");
});

test('export then import changes nothing', () => {
  const unit = fc.constantFrom(...'\'"=+-@;,\t\r\n 5aя'.split(''));
  fc.assert(
    fc.property(fc.array(fc.string({ unit })), (notes) => {
      const { rows } = read(writeCsv(required, [...notes.entries()]));
      expect(rows.map(({ cells }) => cells.note)).toEqual(notes);
    }),
    { seed: 1 },
  );
});

test('a file of many pieces keeps every cell and line, wherever a piece ends', () => {
  const unit = fc.constantFrom('"', ';', '\r', '\n', '\r\n', '\uFEFF', 'a', 'x'.repeat(1021));
  fc.assert(
    fc.property(fc.array(fc.string({ unit, maxLength: 30 }), { maxLength: 40 }), (notes) => {
      let line = 2;
      const expected = notes.map((note) => {
        line += note.split(/\r\n?|\n/).length;
        return [line - note.split(/\r\n?|\n/).length, note];
      });
      const { rows } = read(writeCsv(required, [...notes.entries()]));
      expect(rows.map((row) => [row.line, row.cells.note])).toEqual(expected);
    }),
    { seed: 1 },
  );
});

const START = 'playerId;note\n1;a\n';

test.each([
  ['Line 1: A line may have at most 200,000 characters', ';'.repeat(200_001)],
  ['Line 3: A line may have at most 200,000 characters', `${START}2;${'a'.repeat(199_999)}\n`],
  ['Line 3: A quotation mark is not closed', `${START}2;"b\n${'3;c\n'.repeat(60_000)}`],
  ['Line 1: A line may have at most 2,500 columns', `playerId;note${';a'.repeat(2499)}`],
  ['Line 3: A line may have at most 2,500 columns', START + 'a;'.repeat(2501)],
])('past a limit it says "%s"', (message, content) => {
  expect(() => read(content)).toThrow(message);
});

test.each([
  ['the longest line', `2;${'a'.repeat(199_998)}\r\n`],
  ['all the empty columns of a sheet', `2;b${';'.repeat(16_382)}\n`],
])('%s is read', (_, line) => {
  expect(read(`${START}${line}3;c`).rows.map((row) => row.line)).toEqual([2, 3, 4]);
});
