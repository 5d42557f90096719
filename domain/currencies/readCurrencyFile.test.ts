import { expect, test } from 'vitest';
import { decodeText } from '../../core/files/decodeText';
import { atOnce } from '../../core/steps';
import { worded } from '../../core/testing/worded';
import { readCurrencyFile } from './readCurrencyFile';

const read = (text) => atOnce(readCurrencyFile(decodeText(Buffer.from(text))));
const valuesOf = (text) => read(text).entries.map(({ values }) => values);

const ECB = `<?xml version="1.0"?>
<g:Envelope xmlns:g="urn:g"><Cube>
  <Cube time='2026-03-02'>
    <Cube currency='USD' rate='1.2500'/>
    <Cube currency='XXX' rate='0'/>
  </Cube>
  <Cube time='2026-02-27'><Cube currency='USD' rate='2'/></Cube>
</Cube></g:Envelope>`;

test('inverts the latest day of ECB rates', () => {
  expect(worded(read(ECB))).toEqual({
    day: '2026-03-02',
    entries: [
      { line: 4, values: { code: 'USD', toEUR: '0.8' }, asOf: '2026-03-02' },
      { line: 5, values: { code: 'XXX' }, fault: 'The rate "0" must be a number above 0' },
      { line: 7, values: {}, skip: 'The rates of 2026-02-27 are not the latest' },
    ],
  });
});

test.each([
  ['a byte-order mark', Buffer.from(`\uFEFF${ECB}`)],
  ['UTF-16', Buffer.from(`\uFEFF${ECB}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${ECB}`, 'utf16le').swap16()],
  ['CRLF', Buffer.from(ECB.replaceAll('\n', '\r\n'))],
])('reads the same with %s', (_, bytes) => {
  expect(read(bytes)).toEqual(read(ECB));
});

test('reads ISO 4217, with entries that have no code or no digits', () => {
  expect(
    valuesOf(`<ISO_4217><CcyTbl>
      <CcyNtry><CcyNm>None</CcyNm></CcyNtry>
      <CcyNtry><CcyNm IsFund="true">Gold</CcyNm><Ccy>XAU</Ccy><CcyMnrUnts>N.A.</CcyMnrUnts></CcyNtry>
      <CcyNtry><Ccy>ALL</Ccy><CcyNbr>008</CcyNbr><CcyMnrUnts>2</CcyMnrUnts></CcyNtry>
    </CcyTbl></ISO_4217>`),
  ).toEqual([
    { name: 'None' },
    { name: 'Gold', code: 'XAU' },
    { code: 'ALL', number: '008', digits: '2' },
  ]);
});

test.each([
  [1, '0'],
  [5, '2'],
  [100, '2'],
  [1000, '3'],
])("reads RubyMoney's ratio %d as %s digits", (ratio, digits) => {
  const entry = { iso_code: 'ABC', symbol: '$', alternate_symbols: [], subunit_to_unit: ratio };
  expect(valuesOf(JSON.stringify({ abc: entry }))).toEqual([{ code: 'ABC', digits }]);
});

test.each([
  '[{"code": "SAT", "fullName": "A & é", "toEUR": 0.00000001000, "parentCode": null}]',
  '{"items": [{"symbol": "SAT", "name": "A & é", "to_eur": "0.00000001000"}], "pagination": {}}',
  '{"SAT": {"symbol": "$", "name": "A & é", "toEUR": 0.00000001000}}',
  '{"code": "SAT", "name": "A\u00A0& e\u0301", "toEUR": 0.00000001000}',
  '<list><currency code="SAT" name="A &amp; &#233;" toEUR="0.00000001000"/></list>',
  '<a><b><Code> SAT </Code><name><![CDATA[A & ]]>&#xE9;</name><toEUR>0.00000001000</toEUR></b></a>',
])('keeps the digits of %s', (text) => {
  expect(valuesOf(text)).toEqual([{ code: 'SAT', name: 'A & é', toEUR: '0.00000001000' }]);
});

test('gives each JSON entry its line and its fault', () => {
  const { entries } = read(
    '[\n{"code": "A", "name": "{"},\n\n{"code": "B", "rate": 2},\n{"code": "C", "name": {}}]',
  );
  expect(worded(entries.map(({ line, fault }) => [line, fault]))).toEqual([
    [2, undefined],
    [4, expect.stringContaining('either way round')],
    [5, '"name" must be text or a number'],
  ]);
});

test.each([
  [' \n', 'The file is empty'],
  ['Dear Ana,', 'Line 1: The header has no column "code"'],
  ['[\n{"code": "A"}\n{"code": "B"}]', 'Line 3: The JSON is not valid'],
  [
    '[{"code": "A",\n"toEUR": 1, "toEUR": 2}]',
    'Line 2: The JSON is not valid: the key "toEUR" is given twice',
  ],
  ['['.repeat(100_000), 'Line 1: The JSON cannot be read: it is nested more than 32 levels'],
  ['{"a": [{"code": "A"}], "b": [{"code": "B"}]}', 'more than one list'],
  ['{"rates": {"USD": 1.1}}', 'no "base" currency'],
  ['\n<a>\n<b></a>', 'Line 3: The XML is not valid'],
  [ECB.slice(0, ECB.indexOf('  </Cube>')), 'Line 5: The XML ends before its tags are closed'],
  [`${'<a>'.repeat(99)}${'</a>'.repeat(99)}`, 'The XML cannot be read'],
  ['<!DOCTYPE a [\n<!ENTITY b "c">]><a code="&b;"/>', 'Line 2: The XML may not declare entities'],
  ['<a>\n<b code="A" name="&nbsp;"/></a>', 'Line 2: The entity &nbsp; is not known'],
  ['<html><body>Sign in</body></html>', 'lists no currencies'],
])('refuses bad file %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
