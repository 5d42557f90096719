import { strToU8, zipSync } from 'fflate';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { workbookOf } from '../../../../core/testing/workbooks';
import { ok, refusedAt } from '../../../testing/client';
import { baccarat, rouletteTimes, startFloor } from '../testing/floor';

const HEADER = 'currency;limitType;table.min;table.max;min.split;max.split;chips.0';
const csv = (...rows: string[]) => strToU8([HEADER, ...rows].join('\n'));
const SOUND = csv('EUR;0;1;500;1;50;1');

let floor: Awaited<ReturnType<typeof startFloor>>;
beforeAll(async () => {
  floor = await startFloor();
});
beforeEach(async () => {
  await floor.clear();
  await ok(floor.add({ limitName: '=2+3' }));
  await ok(floor.add({ tableId: 2, currency: 'KWD', settings: rouletteTimes(1.125) }));
  await ok(floor.add({ tableId: 4, limitType: 1, settings: baccarat }));
});

const exported = async (query = '') => (await floor.download(1, query)).arrayBuffer();
const send = (file, fields = {}, query = '') =>
  floor.importFile(file, { tables: '', ...fields }, query);
const contentOf = async (partnerId) =>
  (await floor.limits({ partnerId }))
    .map(({ tableId, currency, limitType, limitName, settings }) => [
      tableId,
      currency,
      limitType,
      limitName,
      settings,
    ])
    .sort(([a], [b]) => a - b);

it.each(['', '?format=xlsx'])(
  'the export%s changes nothing, and can fill another operator',
  async (query) => {
    const file = await exported(query);
    expect(await ok(send(file, { operators: '2' }, '?dryRun=true'))).toMatchObject({ created: 3 });
    expect(await contentOf(2)).toEqual([]);

    const narrowed = await ok(send(file, { operators: '2', tables: '3,4' }));
    expect(narrowed).toMatchObject({
      created: [{ partnerId: 2, tableId: 4, currency: 'EUR', limitType: 1 }],
      warnings: ['The export has nothing for these tables: 3'],
    });
    const { created, updated, ignored } = await ok(send(file, { operators: '1,2' }));
    const slots = (list) => list.map(({ partnerId, tableId }) => `${partnerId} ${tableId}`);
    expect([created, updated, ignored].map(slots)).toEqual([
      ['2 1', '2 2'],
      [],
      ['1 1', '1 2', '1 4', '2 4'],
    ]);
    expect(await contentOf(2)).toEqual(await contentOf(1));
  },
);

it('a named sheet is one table’s file', async () => {
  await ok(
    send(await exported('?format=xlsx'), { operators: '2', tables: '3', sheet: '1 Table 1' }),
  );
  expect(await floor.limits({ partnerId: 2 })).toMatchObject([{ tableId: 3, limitName: '=2+3' }]);
});

it('takes the files after Windows or macOS has zipped them again', async () => {
  const litter = strToU8('\0');
  const file = zipSync({
    First: { ...(await floor.exported(1)), '.DS_Store': litter },
    'First\\3.CSV': SOUND,
    '__MACOSX/First/._1 Table 1.csv': litter,
  });
  expect((await ok(send(file, { operators: '2' }))).created).toHaveLength(4);
});

it('names the file and line of each invalid row, and writes nothing', async () => {
  const file = zipSync({
    '1 A.csv': SOUND,
    '2 B.csv': csv('', 'EUR;0;1;500;60;50;1'),
    '3 C.csv': csv('XXX;0;1;500;1;50;1'),
  });
  const { body } = await send(file, { operators: '2' });
  expect(body.message).toContain('2 rows are invalid. 2 B.csv: Line 3: Split min 60');
  expect(Object.keys(body.errors)).toEqual(['2 B.csv, line 3', '3 C.csv, line 2']);
  expect(await contentOf(2)).toEqual([]);
});

it.each([
  ['9 Gone.csv: There is no table 9', zipSync({ '1.csv': SOUND, '9 Gone.csv': SOUND })],
  ['Riga.csv: The name must begin with the ID', zipSync({ 'Riga.csv': SOUND })],
  ['1 Copy.csv: 1 A.csv is for the same table', zipSync({ '1 A.csv': SOUND, '1 Copy.csv': SOUND })],
  ['1 A.xlsx: A zip may hold only .csv files', zipSync({ '1 A.xlsx': SOUND })],
  ['1 A: Line 1: The header has no column', workbookOf({ '1 A': [['x']], '2 B': [['x']] })],
  ['several sheets: "1 A", "Notes"', workbookOf({ '1 A': [['x']], Notes: [['x']] })],
])('refuses with "%s"', async (cause, file) => {
  expect(await send(file)).toMatchObject(refusedAt('file', cause));
});

it('still needs tables for one table’s file', async () => {
  expect(await send(SOUND)).toMatchObject(refusedAt('tables', 'Please select tables'));
});

it('a limit that breaks a rule may stay as it is stored, but goes nowhere else', async () => {
  const { id } = await ok(floor.admin.get('/currencies/KWD'));
  await ok(floor.admin.put('/currencies/KWD', { id, fractionDigits: 2 }));
  const file = await exported();
  expect((await ok(send(file))).ignored).toHaveLength(3);
  expect((await send(file, { operators: '1,2' })).body.errors).toEqual({
    '2 Table 2.csv, line 2': expect.stringContaining('more decimals than KWD has'),
  });
  await ok(floor.admin.put('/currencies/KWD', { id, fractionDigits: 3 }));
});
