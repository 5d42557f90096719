import { describe, expect, test } from 'vitest';
import { png } from '../../core/testing/images';
import { ok, refusedAt } from '../testing/client';
import { addOperator, addTable } from '../testing/records';
import { startServer } from '../testing/startServer';

const { admin } = await startServer();
await addTable(admin, 101);
await addOperator(admin, 'Aurora');

test.each([
  ['/partners-settings', { partnerId: 1, gameType: 4, token: 't' }, 'gameType'],
  ['/provider-games', { providerId: 'wazdan', gameId: 'plums', tableId: 1 }, 'gameId'],
])('%s refuses a second %o', async (path, record, field) => {
  await ok(admin.post(path, record));
  expect(await admin.post(path, record)).toMatchObject(refusedAt(field, 'already has', 409));
});

test('blocks two players whose ids differ by case alone', async () => {
  for (const playerId of ['ab', 'AB']) {
    const answer = await ok(admin.post('/chat-history/block-user', { partnerId: 1, playerId }));
    expect(answer).toMatchObject({ chatBlock: 1 });
  }
});

describe('a JSON value', () => {
  test.each([
    ['/config/1', 'value', '{"__proto__": 1}'],
    ['/config/1', 'value', '[{"a": {"\\u005f_proto__": {"b": 1}}}]'],
    ['/tables/101', 'options', '{"isLeft": true, "a": [{"__proto__": null}]}'],
    ['/operators/1', 'skinMap', '[{"tableId": 0, "type": "alg", "__proto__": {}}]'],
    ['/engine-operators/1', 'settings', '{"own": {"__proto__": {}}}'],
  ])('with the key __proto__ is refused with the cause: %s %s %s', async (path, name, text) => {
    const refusal = refusedAt(name, '"__proto__"');
    expect(await admin.post(path, { [name]: JSON.parse(text) })).toMatchObject(refusal);
    expect(await admin.multipart(path, { [name]: text })).toMatchObject(refusal);
  });

  test('may be null, but not missing', async () => {
    const config = { key: 'nothing', type: 1 };
    expect(await admin.post('/config', config)).toMatchObject(refusedAt('value', 'required'));
    const { id, value } = await ok(admin.multipart('/config', { ...config, value: 'null' }));
    expect(value).toBeNull();
    const path = `/config/${id}`;
    expect(await ok(admin.post(path, { type: 2 }))).toMatchObject({ type: 2, value: null });
    await ok(admin.post(path, { value: 5 }));
    expect(await admin.multipart(path, { value: '' })).toMatchObject(
      refusedAt('value', 'required'),
    );
    const [entry] = (await ok(admin.get('/audit'))).items;
    await ok(admin.post(`/audit/${entry.id}/undo`, {}));
    expect(await ok(admin.get(path))).toHaveProperty('value', null);
    expect(await ok(admin.post('/aggr-config', { key: 'nothing', value: null }))).toHaveProperty(
      'value',
      null,
    );
  });
});

describe("a picture's path", () => {
  const dealer = { name: 'Anna', password: 'abcd', manager: 1 };
  const places = (path: string): [string, string, object][] => [
    ['/operators/json/1', 'logo', { logo: path }],
    ['/operators', 'logo', { name: 'Fjord', logo: path }],
    ['/engine-operators/1', 'settings.logo', { settings: { logo: path } }],
    ['/tables/101', 'pictureMobile', { pictureMobile: path }],
    ['/tables/101', 'options', { options: { isLeft: true, pictureDesktop: path } }],
    ['/config/1', 'value', { value: { logo: path } }],
    ['/config/2', 'value', { value: { poster: path } }],
    ['/dealers', 'photo', { ...dealer, photo: path }],
  ];

  test.each([`pictures/${'0'.repeat(64)}.png`, 'images/none.png'])(
    'is refused where it names no file: %s',
    async (path) => {
      for (const [url, field, body] of places(path))
        expect(await admin.post(url, body), url).toMatchObject(refusedAt(field, path));
    },
  );

  test('may name an upload, a published file or another site', async () => {
    const file = new File([png(60, 30)], 'my logo.png');
    await ok(admin.multipart('/operators/1?dryRun=true', { logo: file }));
    const { url } = await ok(admin.multipart('/dealers/upload-photo', { file }));
    await ok(admin.multipart('/files', { type: 'images', directory: 'logos', files_0: file }));
    const paths = [url, 'images/logos/my%20logo.png?v=2', 'https://cdn.example/logo.png'];
    for (const [address, , body] of paths.flatMap(places))
      expect(await admin.post(`${address}?dryRun=true`, body), address).toHaveProperty(
        'status',
        200,
      );
  });

  test('passes while it is unchanged', async () => {
    const value = { logo: 'images/none.png' };
    const { id } = await ok(admin.post('/config', { key: 'spare', type: 1, value }));
    await ok(admin.delete('/config/1'));
    const edit = { key: 'default_table_settings', value };
    expect(await ok(admin.post(`/config/${id}`, edit))).toMatchObject(edit);
  });
});
