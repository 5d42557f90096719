import { beforeAll, beforeEach, expect, it } from 'vitest';
import { ok, refusedAt } from '../../../testing/client';
import { baccarat, startFloor } from '../testing/floor';

const HEADER =
  'currency;limitType;limitName;table.min;table.max;min.split;max.split;chips.0;chips.1';
const file = (...rows: string[]) => [HEADER, ...rows].join('\n');

let floor: Awaited<ReturnType<typeof startFloor>>;
beforeAll(async () => {
  floor = await startFloor();
});
beforeEach(() => floor.clear());

it('exports a zip named after the operator, with one CSV for each table', async () => {
  await ok(floor.add({ partnerId: 3, limitName: '=2+3' }));
  await ok(floor.add({ partnerId: 3, tableId: 4, settings: baccarat }));
  expect((await floor.download(3)).headers.get('content-disposition')).toContain(
    `filename*=UTF-8''${encodeURIComponent('Third_Казино.zip')}`,
  );
  const files = await floor.exported(3);
  expect(Object.keys(files)).toEqual(['1 Table 1.csv', '4 Table 4.csv']);
  const [header, row] = new TextDecoder().decode(files['1 Table 1.csv']).split('\r\n');
  expect(header).toMatch(/^currency;limitType;limitName;table\.min;table\.max;.*;chips\.5$/);
  expect(row).toMatch(/^EUR;0;'=2\+3;1;10000;/);
  expect([(await floor.download(2)).status, (await floor.download(9)).status]).toEqual([404, 404]);
});

it('applies a file to every chosen operator and table, and counts the outcomes', async () => {
  await ok(floor.add());
  const content = file('EUR;0;;1;500;1;50;1;5', 'kwd;VIPlimit1;Gold;0.25;500;0.25;1.125;0.25;');
  const counts = async (rewrite) => {
    const result = await ok(
      floor.importFile(content, { operators: '1,2', tables: '1,2', rewrite }),
    );
    return [result.limits, result.created, result.updated, result.ignored].map(
      (list) => list.length,
    );
  };
  expect(await counts('0')).toEqual([2, 7, 0, 1]);
  expect(await counts('1')).toEqual([2, 0, 1, 7]);
  expect(await floor.limits({ partnerId: 2, tableId: 2, currency: 'KWD' })).toMatchObject([
    {
      limitType: 1,
      limitName: 'Gold',
      settings: { max: { split: 1.125 }, chips: [{ position: 0, value: 0.25 }] },
    },
  ]);
});

it('lists every invalid row with its line and cause, and writes nothing', async () => {
  const { status, body } = await floor.importFile(
    file(
      'EUR;0;;1;500;1;50;1;5',
      'EUR;Default;;1;500;1;50;1;5',
      'XXX;0;;1;500;1;50;1;5',
      '',
      'JPY;0;;0.5;500;1;50;1;5',
      'USD;0;;1;500;60;50;1;1',
      'USD;;;1;lots;1;50;1;5',
      'USD;2;;1',
    ),
  );
  expect(status).toBe(400);
  expect(body.errors).toEqual({
    'line 3': 'Default EUR is already on line 2',
    'line 4': 'There is no currency "XXX"',
    'line 6': 'Table min 0.5 has more decimals than JPY has (0)',
    'line 7': 'Split min 60 is above Split max 50. There are two chips of 1',
    'line 8': expect.stringMatching(/limit type "" must be.*Table max "lots" is not a number/),
    'line 9': 'The header has 9 columns, but this row has 4',
  });
  expect(await floor.limits()).toEqual([]);
});

it.each([
  [{ operators: '' }, 'operators', 'Please select operators'],
  [{ tables: '' }, 'tables', 'Please select tables'],
  [{ file: '' }, 'file', 'Please select file'],
  [{ tables: '1,x' }, 'tables', ''],
  [{ tables: '1,4' }, 'line 2', 'the table plays baccarat'],
  [{ file: new File(['a;b\n1;2'], 'other.csv') }, 'file', 'The header has no column "currency"'],
])('refuses %j', async (fields, path, text) => {
  const answer = await floor.importFile(file('EUR;0;;1;500;1;50;1;5'), fields);
  expect(answer).toMatchObject(refusedAt(path, text));
});

it.each([
  ['padded amounts', file('KWD;0;;1.125;5.000;1.125;2.500;1.125;'), '5 or 5000'],
  ['one padded amount', file('KWD;0;;1.125;5000;1.125;2.500;1.125;'), '2.5 or 2500'],
  ['a grouped amount', file('KWD;0;;1.125;5 000;1.125;2;1.125;'), 'Write 1.1250 or 1125'],
  ['other separators', file('KWD;0;;1.125;5000;1.125;2;1.125;').replaceAll(';', ','), '1125'],
])('lets no ambiguous cell decide another in a file with %s', async (_, content, cause) => {
  expect(await floor.importFile(content)).toMatchObject(refusedAt('line 2', cause));
});

it('reads an export whose only decimals have three digits', async () => {
  const settings = { table: { min: 1.125, max: 5000 }, chips: [{ position: 0, value: 1.125 }] };
  await ok(floor.add({ currency: 'KWD', settings }));
  const [exported] = Object.values(await floor.exported(1));
  await floor.clear();
  await ok(floor.importFile(exported));
  expect(await floor.limits()).toMatchObject([{ settings }]);
});

it("reads full-width digits and the row's own currency, in a file and in a form", async () => {
  await ok(
    floor.importFile(
      file('EUR;０;;１;1.000 €;€2,50;50 eur;1;５', 'JPY;0;;￥１００;5000円;;;¥100;'),
    ),
  );
  const typed = { table: { min: '１．５', max: 'US$ 900' }, chips: ['$2'] };
  await ok(floor.add({ currency: 'USD', settings: typed }));
  const limits = (await floor.limits()).map(({ currency, settings }) => [currency, settings.table]);
  expect(Object.fromEntries(limits)).toEqual({
    EUR: { min: 1, max: 1000 },
    JPY: { min: 100, max: 5000 },
    USD: { min: 1.5, max: 900 },
  });
  expect(await floor.add({ tableId: 2, settings: typed })).toMatchObject(
    refusedAt('settings.table.max', 'is not in EUR'),
  );
});

it.each([
  ['EUR;0;;$1;500;1;50;1;5', 'Table min "$1" is not in EUR'],
  ['EUR;0;;1;500 USD;1;50;1;5', 'Table max "500 USD" is not in EUR'],
  ['EUR;0;;1;5k;1;50;1;5', 'is not a number'],
  ['EUR;0;;1;10²;1;50;1;5', 'is not a number'],
  ['EUR;0;#Н/Д;1;500;1;50;1;5', `"#Н/Д" is a spreadsheet's error value`],
  ['EUR;0;;1;#WERT!;1;50;1;5', `"#WERT!" is a spreadsheet's error value`],
  ['#REF!;0;;1;500;1;50;1;5', `"#REF!" is a spreadsheet's error value`],
])('refuses the row %s', async (row, cause) => {
  expect(await floor.importFile(file(row))).toMatchObject(refusedAt('line 2', cause));
});

it('takes no column of amounts for remarks', async () => {
  const content = 'currency;limitType;table.min;table.max;chips.0;chip\nEUR;0;1;500;1;５ €';
  expect(await floor.importFile(content)).toMatchObject(refusedAt('file', '"chip" is no amount'));
});

it('stops reading after 1,000 invalid rows', async () => {
  const { body } = await floor.importFile(file(...Array(1500).fill('EUR;0;;1;500;1;50;1;5')));
  expect(body.message).toMatch('Reading stopped after the first 1,000 invalid rows. Line 3: ');
  expect(Object.keys(body.errors).at(-1)).toBe('line 1002');
  expect(await floor.limits()).toEqual([]);
});

it('names the slots by operator, then table, then row', async () => {
  await ok(floor.add({ partnerId: 2, tableId: 1, currency: 'USD' }));
  const content = file('EUR;0;;1;500;1;50;1;5', 'USD;0;;1;500;1;50;1;5');
  const choice = { operators: '1,2', tables: '1,2', rewrite: '0' };
  const result = await ok(floor.importFile(content, choice));
  const named = (slots) =>
    slots.map(({ partnerId, tableId, currency }) => `${partnerId}${tableId}${currency}`).join(' ');
  expect(named(result.created)).toBe('11EUR 11USD 12EUR 12USD 21EUR 22EUR 22USD');
  expect(named(result.ignored)).toBe('21USD');
});

it('names every slot of a long file by its outcome, and again for a repeated key', async () => {
  await ok(floor.add({ partnerId: 2, currency: 'IDR', limitType: 99 }));
  const rows = ['EUR', 'usd', 'JPY', 'KWD', 'BTC', 'IDR'].flatMap((code) =>
    Array.from({ length: 100 }, (_, type) => `${code};${type};;1;${500 + type};1;50;1;5`),
  );
  const form = new FormData();
  const fields = {
    operators: '1,2',
    tables: '1',
    rewrite: '1',
    file: new File([file(...rows)], 'a'),
  };
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  const send = () =>
    ok(floor.admin.raw('POST', '/limits/import', form, { 'idempotency-key': 'k' }));
  const result = await send();
  expect(result).toMatchObject({
    updated: [{ partnerId: 2, tableId: 1, currency: 'IDR', limitType: 99 }],
    ignored: [],
  });
  expect([result.limits[100], result.created[600], result.created.length]).toEqual([
    { line: 102, currency: 'USD', limitType: 0 },
    { partnerId: 2, tableId: 1, currency: 'EUR', limitType: 0 },
    1199,
  ]);
  expect(await send()).toEqual(result);
});
