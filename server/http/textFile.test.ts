import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { rowsIn, savedWorkbook, workbookOf } from '../../core/testing/workbooks';
import { startDemo } from '../../simulator/testing/startDemo';
import { ok, refusedAt } from '../testing/client';

const { admin, server } = await startDemo();
const { secret } = await ok(admin.get('/operators/1'));

/** Each importer, a file that holds a name, and where that name is to be found afterwards. */
const IMPORTERS = [
  ['/upload-free-chips', (name) => `5;${secret};101;${name};60;EUR`, '/grants?kind=chips'],
  [
    '/limits/import',
    (name) =>
      `currency;limitType;limitName;table.min;table.max;min.split;max.split;chips.0\nEUR;0;${name};1;500;1;50;1`,
    '/limits?partnerId=1&tableId=101&currency=EUR',
    { operators: '1', tables: '101', rewrite: '1' },
  ],
  ['/localization/import/ru', (name) => `key,ru\nguest,${name}`, '/localization/terms?limit=1000'],
  ['/currencies/import', (name) => `code;name\nUSD;${name}`, '/currencies/USD'],
  [
    '/softswiss-currencies/import',
    (name) => `symbol;name\nGST;${name}`,
    '/softswiss-currencies?limit=1000',
  ],
] as const;

/** Each character of these stands for one byte. */
const SAVED = [
  ['гость9', 'windows-1251', '\xE3\xEE\xF1\xF2\xFC9'],
  ['客人', 'Shift_JIS', '\x8Bq\x90l'],
  ['Šime', 'latin1', '\x8Aime'],
];

describe.each(IMPORTERS)('%s', (path, fileWith, list, fields?) => {
  const send = (bytes, query = '') =>
    admin.multipart(path + query, { ...fields, file: new File([bytes], 'import.csv') });
  const listed = async () => JSON.stringify(await ok(admin.get(list)));

  test.each(SAVED)('reads %s once it is told that the file is %s', async (name, label, saved) => {
    const bytes = Buffer.from(fileWith(saved), 'latin1');
    expect(await send(bytes)).toMatchObject(
      refusedAt('file', 'The file is not UTF-8. Name its encoding with ?encoding='),
    );
    expect(await listed()).not.toContain(name);
    await ok(send(bytes, `?encoding=${label}`));
    expect(await listed()).toContain(name);
  });

  test('believes a byte-order mark before the named encoding', async () => {
    await ok(send(Buffer.from(`\uFEFF${fileWith('Ёж')}`, 'utf16le'), '?encoding=windows-1252'));
    expect(await listed()).toContain('Ёж');
  });

  test('reads the named sheet of a workbook, whatever the file is called', async () => {
    const sheet = (name) =>
      fileWith(name)
        .split('\n')
        .map((line) => line.split(/[;,]/));
    const book = workbookOf({ April: sheet('Abril'), May: sheet('Mayo') });
    expect(await send(book)).toMatchObject(
      refusedAt('file', 'several sheets: "April", "May". Name the one to import'),
    );
    await ok(send(book, '?sheet=May'));
    expect(await listed()).toContain('Mayo');
    await ok(admin.multipart(path, { ...fields, sheet: 'April', file: new File([book], 'a') }));
    expect(await listed()).toContain('Abril');
  });

  test.each([
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), '?encoding=latin1', 'file', 'is an Excel workbook'],
    [
      zipSync({ 'a.csv': new Uint8Array() }),
      '',
      'file',
      fields ? 'a.csv: The name' : 'is a zip archive',
    ],
    [Buffer.from(fileWith('a'), 'utf16le'), '', 'file', 'is not UTF-8'],
    [Buffer.from('efbbbfe9', 'hex'), '?encoding=latin1', 'file', 'as UTF-8, but is damaged'],
    [Buffer.from('81', 'hex'), '?encoding=sjis', 'file', 'is not SHIFT_JIS'],
    [fileWith('a'), '?encoding=ansi', 'encoding', 'must be a WHATWG label'],
  ])('names the cause of unreadable file %#', async (bytes, query, field, cause) => {
    expect(await send(bytes, query)).toMatchObject(refusedAt(field, cause));
  });
});

test('rates come from a workbook that LibreOffice saved, with the digits that it hides', async () => {
  const file = new File([savedWorkbook('rates')], 'rates.xlsx');
  await ok(admin.multipart('/currencies/import?sheet=Rates', { file }));
  const rate = async (code) => (await ok(admin.get(`/currencies/${code}`))).toEUR;
  expect([await rate('KWD'), await rate('XTS'), await rate('XTB')]).toEqual([2.975, 0.125, 0.5]);
});

test('the list of currencies takes its own export, and a rate that was edited in it', async () => {
  const { updated, toEUR } = await ok(admin.put('/currencies/USD', { toEUR: 0.875 }));
  const send = (rate) => {
    const header = ['Currency', 'Code', 'In Euro', 'Last Update (UTC)', 'Type'];
    const row = ['', 'USD', rate, updated.slice(0, 19).replace('T', ' '), 'Fiat'];
    const file = new File([workbookOf({ currencies: [header, row] })], 'currencies.xlsx');
    return ok(admin.multipart('/currencies/import', { file }));
  };
  expect((await send(toEUR)).counts).toMatchObject({ unchanged: 1, skipped: 0 });
  await send(0.9);
  expect(await ok(admin.get('/currencies/USD'))).toMatchObject({ toEUR: 0.9 });
});

async function download(path) {
  const headers = { authorization: `Bearer ${admin.token}` };
  return new Uint8Array(
    await (await fetch(`${server.url}/api/v1${path}`, { headers })).arrayBuffer(),
  );
}

test.each([
  '/audit/export?action=import&format=',
  '/chat-history/export?format=',
  '/access-review/export?format=',
  '/localization/export/ru.',
])('%sxlsx has the cells of the CSV file', async (path) => {
  const [csv, book] = [await download(`${path}csv`), await download(`${path}xlsx`)];
  expect(Buffer.from(book).toString('latin1', 0, 2)).toBe('PK');
  expect(rowsIn(book)[0]).toBeDefined();
  expect(rowsIn(book)).toEqual(rowsIn(csv));
  expect((await admin.get(`${path}ods`)).status).toBe(400);
});
