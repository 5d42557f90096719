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
