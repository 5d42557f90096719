import { Type } from 'typebox';
import { describe, expect, it } from 'vitest';
import { MAX_BULK_RECORDS } from '../../../core/bulk';
import { writeWorkbook } from '../../../core/files/workbook/writeWorkbook';
import { defineResource } from '../../../core/resource';
import { Id } from '../../../core/schema';
import { widgets } from '../../../resources/testing/widgets';
import { undoLast } from '../../testing/audit';
import { ok, refusal, refusedAt } from '../../testing/client';
import { addOperator, addTable } from '../../testing/records';
import { startServer } from '../../testing/startServer';
import { importing } from './testing/files';

const teams = defineResource({
  name: 'teams',
  schema: Type.Object({ id: Id, name: Type.String(), parent: Type.Optional(Type.Integer()) }),
  fields: { name: { unique: true }, parent: { reference: 'teams' } },
  list: { columns: ['name'] },
});

const server = await startServer({ resources: [widgets, teams] });
const { admin } = server;
const send = (lines, fields?, query?) => importing(admin, '/widgets', lines, fields, query);
const widget = (code) => ok(admin.get(`/widgets/${code}`));
await addTable(admin, 101, { name: 'Riga, Gold' });
await addTable(admin, 102, { name: '101' });
for (const name of ['Aurora', 'Twin', 'Twin']) await addOperator(admin, name);

describe('cells', () => {
  it('reads every kind, by names and labels in any case and order, under a title', async () => {
    const cells = {
      NAME: 'One',
      code: '007',
      Price: '1.234,50',
      stake: '2,5 €',
      currency: 'eur',
      Kind: 'REGULAR',
      Active: 'yes',
      table: 'riga, gold',
      Operator: 'Twin · 3',
      game_types: 'Poker, 1',
      tags: 'a, b',
      'launch day': '31/01/2026',
      'Starts at (UTC)': '2 Mar 2026 10:00',
      extras: '{"a":1}',
      'Vendor: Server': 'host',
      'vendor.port': '1.000',
      skins: '[{"slot":1,"skin":"x"}]',
    };
    await ok(
      send(['Widgets of March', Object.keys(cells).join(';'), Object.values(cells).join(';')]),
    );
    expect(await widget('007')).toMatchObject({
      name: 'One',
      note: 'new',
      price: 1234.5,
      stake: 2.5,
      currency: 'EUR',
      active: true,
      tableId: 101,
      operatorId: 3,
      gameTypes: [9, 1],
      tags: ['a', 'b'],
      launchDay: '2026-01-31',
      startsAt: '2026-03-02T10:00:00.000Z',
      extras: { a: 1 },
      vendor: { server: 'host', port: 1000 },
      skins: [{ slot: 1, skin: 'x' }],
    });
  });

  it('lists every bad row with its line, column and cause, and saves none', async () => {
    const rows = [
      ['good;Good;;;;;', ''],
      ['a;A;;;;;', 'Column "Name": The Name field must be at least 2 characters'],
      ['b;Bee;1,000;;;;', 'Column "Rate": "1,000" could mean 1 or 1000'],
      ['c;Cee;;Twin;;;', 'could mean several. Write one of "Twin · 2", "Twin · 3"'],
      ['d;Dee;;;101;;', 'Write one of "Riga, Gold · 101", "101 · 102"'],
      ['e;Eee;;Nobody;;;', 'Column "Operator": "Nobody" names no operator'],
      ['f;#N/A;;;;;', "is a spreadsheet's error value"],
      ['good;Again;;;;;', 'Line 2 is about the same widget'],
      ['GOOD;Alike;;;;;', 'already'],
      ['g;Gee;;;;01/02/2026;', 'could have the day or the month first'],
      ['h;Aitch;;;;;[77]', 'Column "gameTypes": There is no game type 77'],
      ['i;Short', 'The header has 7 columns'],
    ];
    const header = 'code;Name;Rate;Operator;Table;launchDay;gameTypes';
    const { status, body } = await send([header, ...rows.map(([row]) => row)]);
    expect(status).toBe(400);
    expect(body.message).toMatch(/^Nothing was imported. Line 3: Column "Name".* \(and 10 more\)$/);
    expect(body.errors).toEqual(
      Object.fromEntries(
        rows.slice(1).map(([, cause], at) => [`line ${at + 3}`, expect.stringContaining(cause)]),
      ),
    );
    expect((await admin.get('/widgets/good')).status).toBe(404);
  });

  it('reads a workbook, whose numbers have one reading', async () => {
    const file = new File(
      writeWorkbook('Widgets', ['code', 'Name', 'Rate', 'Table'], [['0042', 'Sheet', 1.234, 102]]),
      'a.xlsx',
    );
    await ok(admin.multipart('/widgets/import', { file }));
    expect(await widget('0042')).toMatchObject({ rate: 1.234, tableId: 102 });
  });

  it("takes another language's words beside the English", async () => {
    const words = { Yes: ['Да'], Variable: ['Переменный'] };
    await ok(send(['code;name;active;kind;value', 'ru;Имя;да;переменный;2'], { words }));
    expect(await widget('ru')).toMatchObject({ active: true, kind: 'variable' });
  });
});

describe('columns', () => {
  it('refuses an unknown heading unless it is mapped or left out', async () => {
    const lines = ['code;Título;Colour;version', 'm;Mapped;red;9'];
    expect(await send(lines)).toMatchObject(refusedAt('file', '"Título", "Colour"'));
    expect(await ok(send(lines, { columns: { título: 'name', Colour: null } }))).toMatchObject({
      created: 1,
      unusedColumns: ['Colour', 'version'],
    });
    expect(await widget('m')).toMatchObject({ name: 'Mapped', version: 1 });
  });

  it.each([
    ['code;name;Title\nx;Aa;Bb', { columns: { Title: 'name' } }, 'both set the Name field'],
    ['code;vendor;vendor.port\nx;{};1', {}, 'both set'],
    ['code;name\nx;Aa', { columns: { name: '__proto__' } }, 'There is no field'],
    ['code;name\nx;Aa', { columns: '[1]' }, '"columns" must be'],
    ['code;name\nx;Aa', { words: { Yes: 'Sí' } }, '"words" must be'],
    ['code;name\nx;Aa', { colums: '{}' }, 'There is no field "colums"'],
    ['code;name\nx\0;A\0a', {}, ''],
    ['version\n1', {}, 'no column that can be imported'],
    ['code;name', {}, 'no rows'],
    [`code;name\n${'x;Aa\n'.repeat(MAX_BULK_RECORDS + 1)}`, {}, 'at most 10,000 rows'],
  ])('refuses a file or a form that makes no sense (%#)', async (text, fields, cause) => {
    expect(await send(text, fields)).toMatchObject(refusal(400, cause));
  });
});

describe('rows', () => {
  it('changes only the columns of the file, clears by a blank, and can be undone', async () => {
    const vendor = { server: 'a', port: 1, theirs: true };
    await ok(admin.post('/widgets', { code: 'u', name: 'Old', rate: 2, token: 'kept', vendor }));
    const before = await widget('u');
    const lines = ['code;name;note;token;vendor', 'u;New;;;{"server":"b"}', 'v;Made;;(hidden);'];
    const { digest, ...plan } = await ok(send(lines, {}, '?dryRun=true'));
    expect(plan).toMatchObject({ created: 1, updated: 1, unchanged: 0 });
    expect(await widget('u')).toEqual(before);
    await ok(send(lines, {}, `?digest=${digest}`));
    const changed = { name: 'New', note: null, vendor: { server: 'b', theirs: true }, version: 2 };
    expect(await widget('u')).toEqual({ ...before, ...changed });
    expect(await widget('v')).toMatchObject({ note: 'new', token: null });
    await undoLast(admin);
    expect(await widget('u')).toEqual({ ...before, version: 3 });
    expect((await admin.get('/widgets/v')).status).toBe(404);
  });

  it('previews no random value, since the import draws another', async () => {
    const lines = [
      'name;nickName;password;barcode;dealer;uid',
      'Ann Lee;ann;pw123456;7001;x;',
      'Bo Ray;bob;pw123456;7002;x;own',
    ];
    const { items, digest } = await ok(importing(admin, '/dealers', lines, {}, '?dryRun=true'));
    expect(items.map(({ after }) => after.uid)).toEqual(['(generated)', 'own']);
    await ok(importing(admin, '/dealers', lines, {}, `?digest=${digest}`));
    expect((await ok(admin.get('/dealers?name=Ann Lee'))).items[0].uid).toMatch(/^[\da-f]{8}$/);
  });

  it('spares a stored value that the rules refuse, but takes no new one', async () => {
    await ok(admin.post('/widgets', { code: 'dirty', name: 'Clean' }));
    const stored = server.context.database.writer.updateTable('widgets');
    await stored.set({ name: 'x', kind: 'gone' }).where('code', '=', 'dirty').execute();
    const row = (name, rate) => send(['code;name;kind;rate', `dirty;${name};gone;${rate}`]);
    expect(await ok(row('x', ''))).toMatchObject({ unchanged: 1 });
    expect(await ok(row('x', 5))).toMatchObject({ updated: 1 });
    await ok(admin.post('/widgets/bulk', { keys: ['dirty'], set: { rate: 6 } }));
    expect(await widget('dirty')).toMatchObject({ name: 'x', kind: 'gone', rate: 6 });
    expect(await row('y', 6)).toMatchObject(refusedAt('line 2', 'at least 2 characters'));
  });

  it('keeps an unused id, and counts on above it', async () => {
    const lines = ['id;name;parent', ';First;', '500;Kept;First', ';Third;500'];
    const { digest } = await ok(importing(admin, '/teams', lines, {}, '?dryRun=true'));
    await ok(importing(admin, '/teams', lines, {}, `?digest=${digest}`));
    await ok(admin.post('/teams', { name: 'Next' }));
    expect((await ok(admin.get('/teams'))).items).toMatchObject([
      { id: 500, name: 'Kept', parent: 501 },
      { id: 501, name: 'First' },
      { id: 502, parent: 500 },
      { id: 503 },
    ]);
    for (const id of ['0', '-1', '1,5', '9007199254740991', 'x'])
      expect(await importing(admin, '/teams', ['id;name', `${id};No`])).toMatchObject(
        refusedAt('line 2'),
      );
  });

  it('gives a new id where the key is another field and the id is taken', async () => {
    const { id } = await widget('007');
    const lines = ['id;code;name', `${id};k1;Aa`, '900;k2;Bb', '900;k3;Cc', '77;007;One'];
    expect(await ok(send(lines))).toMatchObject({
      created: 3,
      unchanged: 1,
      warnings: [expect.stringContaining('new ones: 2, 4')],
    });
    const ids = await Promise.all(
      ['k1', 'k2', 'k3', '007'].map(async (code) => (await widget(code)).id),
    );
    expect(ids).toEqual([901, 900, 902, id]);
  });

  it('lets no unique value pass from one record to another', async () => {
    const swapped = await importing(admin, '/teams', ['id;name', '500;First', '501;Kept']);
    expect(Object.keys(swapped.body.errors)).toEqual(['line 2', 'line 3']);
    await ok(importing(admin, '/teams', ['id;name', '500;KEPT']));
  });

  it('finds a repeat that lies many rows apart, and stops after a thousand faults', async () => {
    const names = Array.from({ length: 1500 }, (_, at) => `Team ${at}`);
    expect(await importing(admin, '/teams', ['name', ...names, 'team 0'])).toMatchObject(
      refusedAt('line 1502', 'already'),
    );
    const { body } = await importing(admin, '/teams', [
      'name;parent',
      ...names.map((name) => `${name};?`),
    ]);
    expect(body.message).toContain('first 1,000 invalid rows');
  });
});
