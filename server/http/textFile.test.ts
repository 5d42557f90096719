import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { startDemo } from '../../simulator/testing/startDemo';
import { ok, refusedAt } from '../testing/client';

const { admin } = await startDemo();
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
  ['/currencies/import', (name) => `[{"code":"USD","name":"${name}"}]`, '/currencies/USD'],
  [
    '/softswiss-currencies/import',
    (name) => `[{"code":"GST","name":"${name}"}]`,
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

  test.each([
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), '?encoding=latin1', 'file', 'is an Excel workbook'],
    [zipSync({ '101.csv': new Uint8Array() }), '', 'file', 'is a zip archive'],
    [Buffer.from(fileWith('a'), 'utf16le'), '', 'file', 'is not UTF-8'],
    [Buffer.from('efbbbfe9', 'hex'), '?encoding=latin1', 'file', 'as UTF-8, but is damaged'],
    [Buffer.from('81', 'hex'), '?encoding=sjis', 'file', 'is not SHIFT_JIS'],
    [fileWith('a'), '?encoding=ansi', 'encoding', 'must be a WHATWG label'],
  ])('names the cause of unreadable file %#', async (bytes, query, field, cause) => {
    expect(await send(bytes, query)).toMatchObject(refusedAt(field, cause));
  });
});
