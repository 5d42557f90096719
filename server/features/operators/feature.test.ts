import { beforeEach, describe, expect, test } from 'vitest';
import { png, svg } from '../../../core/testing/images';
import { fullOperator } from '../../../resources/testing/fullOperator';
import { ok, refusedAt } from '../../testing/client';
import { addOperator, addPartner, addTable } from '../../testing/records';
import { startServer } from '../../testing/startServer';

let server;
let admin;

beforeEach(async () => {
  server = await startServer();
  ({ admin } = server);
  await addTable(admin, 101);
  await addTable(admin, 102);
  await addPartner(admin, 'Northlight');
});

const GENERATED = expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{8}$/);

describe('an operator', () => {
  test('starts with generated secrets and the specified defaults', async () => {
    expect(await addOperator(admin, 'Aurora', { generalOperatorId: null })).toMatchObject({
      secret: GENERATED,
      generalOperatorId: GENERATED,
      public: expect.stringMatching(/^\w{20}$/),
      salt: expect.stringMatching(/^\w{32}$/),
      apiVersion: '1.3',
      skin: 'porto',
      apiId: 0,
      useSignature: 1,
      settings: { redirectAfterRoundsWait: 10, showWorking: false },
      lobbyRowsDefaults: {
        orderTables: [101, 102],
        orderGroups: expect.arrayContaining(['Cards']),
      },
    });
  });

  test('with every field filled survives create, an edit of one field, and JSON edit', async () => {
    const sent = fullOperator();
    const created = await ok(
      admin.multipart('/operators', { ...sent, logo: new File([png(60, 30)], 'l.png') }),
    );
    expect(created).toMatchObject(sent);

    const renamed = await ok(admin.multipart('/operators/1', { ...created, name: 'Renamed' }));
    expect(renamed).toEqual({ ...created, name: 'Renamed', version: 2 });
    const nested = await ok(admin.multipart('/operators/1', { 'xbetSettings[cyberType]': '77' }));
    expect(nested).toEqual({
      ...renamed,
      xbetSettings: { ...sent.xbetSettings, cyberType: 77 },
      version: 3,
    });

    const document = await ok(admin.get('/operators/json/1'));
    const edited = await ok(admin.post('/operators/json/1', { ...document, tvKey: 'new' }));
    expect(edited).toEqual({ ...nested, tvKey: 'new', version: 4 });
  });

  test('loses a nested key that JSON edit took out, and keeps one that it added', async () => {
    await addOperator(admin, 'Aurora', { kolyseoSettings: { casinoUID: 'a', url: 'b' } });
    const edited = await ok(
      admin.post('/operators/json/1', { kolyseoSettings: { url: 'b', own: [1] } }),
    );
    expect(edited.kolyseoSettings).toEqual({ url: 'b', own: [1] });
  });

  test('refuses what the specification refuses, at the field', async () => {
    const logo = (bytes) => ({ logo: new File([bytes], 'logo.png') });
    for (const [fields, path, text] of [
      [{ name: ' ab ' }, 'name', 'at least 3'],
      [{ name: 'x'.repeat(41) }, 'name', '40'],
      [{ apiVersion: '1.x' }, 'apiVersion', 'digits'],
      [{ apiId: null }, 'apiId', 'required'],
      [{ public: 'has space' }, 'public', 'letters'],
      [{ lobbyOrderGroups: ['Slots'] }, 'lobbyOrderGroups', 'one of'],
      [{ skinMap: [{ tableId: 999, type: 'alg' }] }, 'skinMap.0.tableId', 'no table 999'],
      [
        { skinMap: [0, 0].map((tableId) => ({ tableId, type: 'alg' })) },
        'skinMap.1.tableId',
        'already',
      ],
      [{ settings: { maxCoverageMap: { 999: 1 } } }, 'settings.maxCoverageMap', 'no table 999'],
      [{ settings: { maxCoverageMap: { 101: 1.5 } } }, 'settings.maxCoverageMap', 'whole number'],
      [{ settings: '{' }, 'settings', 'The Settings must be a valid json string'],
      [logo(png(700, 300)), 'logo', "The Logo's max size 660 x 300 (width x height)."],
      [logo(png(300, 100)), 'logo', 'min ratio 2:1 (width:height).'],
      [logo(png(10, 10, 200_000)), 'logo', '150 KB'],
      [logo('<html>'), 'logo', 'must be an image'],
      [logo(svg('<script/>')), 'logo', 'script'],
    ]) {
      expect(await admin.multipart('/operators', { name: 'Aurora', ...fields })).toMatchObject(
        refusedAt(path, text),
      );
    }
    expect(await server.rows('operators')).toEqual([]);
    expect(await server.rows('engine_operators')).toEqual([]);
  });

  test('has its Altente server trimmed, its secret fixed, and its logo served as what it is', async () => {
    const logo = new File([svg()], '../x.html');
    const operator = await addOperator(admin, 'Aurora', {
      altServer: ' /alt.example/api/ / ',
      logo,
    });
    expect(operator.altServer).toBe('alt.example/api');
    expect(await admin.multipart('/operators/1', { secret: 'other' })).toMatchObject(
      refusedAt('secret'),
    );
    const served = await fetch(`${server.url}/uploads/${operator.logo}`);
    expect(served.headers.get('content-type')).toBe('image/svg+xml');
    expect(served.headers.get('content-security-policy')).toContain('sandbox');
    expect(new Uint8Array(await served.arrayBuffer())).toEqual(svg());
  });

  test('keeps the tables in its skin map from being removed', async () => {
    await addOperator(admin, 'Aurora', { skinMap: [{ tableId: 101, type: 'alg' }] });
    expect(await admin.delete('/tables/101')).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('Operators (1: Aurora)') },
    });
    await ok(admin.delete('/tables/102'));
  });
});

test('someone who has operators only for a select can neither read the document nor sync', async () => {
  await addOperator(admin, 'Aurora');
  const user = await server.as(4, { allowedPages: ['/users'] });
  expect((await ok(user.get('/operators'))).items).toEqual([
    { id: 1, name: 'Aurora', partnerGroupId: null, partnerName: null, suspended: false },
  ]);
  expect(await user.get('/operators/json/1')).toHaveProperty('status', 403);
  expect(await user.raw('POST', '/operators/sync-all')).toHaveProperty('status', 403);
});
