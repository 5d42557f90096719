import { describe, expect, test } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { addOperator, addPartner, addTable, aSource } from '../../testing/records';
import { startServer } from '../../testing/startServer';

const { admin } = await startServer();

const items = async (path, query?) => (await ok(admin.get(path, query))).items;
const addSource = (fields?) => ok(admin.post('/sources', aSource(fields)));

await addTable(admin, 101, { name: 'Riga' });

test('a proxy is addressed by its proxyId, which is fixed', async () => {
  const proxy = await ok(
    admin.post('/proxies', { proxyId: '70', source: ' wss://a.example ', type: 1 }),
  );
  expect(proxy).toEqual({ id: 1, proxyId: 70, source: 'wss://a.example', type: 1, version: 1 });
  expect(
    await ok(admin.get('/proxies', { limit: 10, orderBy: 'proxyId', direction: 'DESC' })),
  ).toEqual({
    items: [proxy],
    pagination: { limit: 10, offset: 0, totalCount: 1 },
  });
  expect((await admin.put('/proxies/1', {})).status).toBe(404);
  expect(await admin.put('/proxies/70', { proxyId: 71 })).toMatchObject(refusedAt('proxyId'));
  await ok(admin.put('/proxies/70', { ...proxy, source: 'wss://b.example' }));
  await ok(admin.delete('/proxies/70'));
  expect(await items('/proxies')).toEqual([]);
});

describe('sources', () => {
  test('are filtered by name, by ip:port and by table, and come by game type', async () => {
    const poker = await addSource({
      name: 'Poker feed',
      gameType: 9,
      ip: 'Studio.example',
      port: 4001,
    });
    const wheel = await addSource({ name: 'Wheel feed', tables: [101] });
    expect(await items('/sources')).toEqual([wheel, poker]);
    expect(await items('/sources', { name: 'poker' })).toEqual([poker]);
    expect(await items('/sources', { source: 'STUDIO.example:4001' })).toEqual([poker]);
    expect(await items('/sources', { tableId: 101 })).toEqual([wheel]);
    expect(await ok(admin.get('/sources/all'))).toEqual([
      { id: poker.id, name: 'Poker feed' },
      { id: wheel.id, name: 'Wheel feed' },
    ]);
    expect(await items('/tables')).toMatchObject([
      { tableId: 101, name: 'Riga', gameType: 1, sourceIds: [wheel.id] },
    ]);
  });

  test('write "no proxy" and "no port" as 0', async () => {
    await ok(admin.post('/proxies', { proxyId: 5, source: 'wss://a.example' }));
    const direct = await addSource({ proxy: 0 });
    expect(direct).toMatchObject({ proxy: 0, player: { playerType: 1 } });
    const proxied = { ip: null, port: 0, proxy: 5, proxyPort: 80 };
    expect(await ok(admin.put(`/sources/${direct.id}`, proxied))).toMatchObject(proxied);
    expect((await admin.delete('/proxies/5')).status).toBe(409);
  });

  test.each([
    [{ gameType: 2 }, 'gameType', 'cannot be changed'],
    [{ proxy: 404, proxyPort: 1 }, 'proxy', 'There is no proxy 404'],
    [{ port: 0 }, 'port', 'required when IP is set'],
    [{ player: '{' }, 'player', 'The Player must be a valid json string'],
  ])('refuse the change %j', async (fields, field, text) => {
    const { id } = await addSource();
    expect(await admin.put(`/sources/${id}`, fields)).toMatchObject(refusedAt(field, text));
  });
});

describe('Active Mod', () => {
  test('sets and removes its five values, and is not stored', async () => {
    const source = await addSource({ activeMod: true, player: '{"own": 1}' });
    expect(source).not.toHaveProperty('activeMod');
    expect(source.player).toEqual({
      own: 1,
      timeBeforeCloseOnWait: 1_000_000,
      maxStateWait: 1_000_000,
      croupierInterface: 'roulette-studio',
      isv2Studio: true,
      isv2IgnoreNext5Mode: true,
    });
    expect((await ok(admin.put(`/sources/${source.id}`, { activeMod: false }))).player).toEqual({
      own: 1,
    });
  });

  test.each([{ croupierInterface: 'baccarat-casino', maxStateWait: 5 }, null])(
    'left unticked, leaves the player %j alone',
    async (player) => {
      const source = await addSource({ player });
      expect(await ok(admin.put(`/sources/${source.id}`, { ...source, activeMod: false }))).toEqual(
        source,
      );
    },
  );
});

test("a source proxy shows its source's current name, and holds the source", async () => {
  const [zulu, alpha] = [await addSource({ name: 'Zulu' }), await addSource({ name: 'alpha' })];
  const add = ({ id }, apiKey, slaveId) =>
    ok(admin.post('/source-proxies', { sourceId: id, apiKey, slaveId, url: '192.0.2.9' }));
  const [first, second] = [await add(zulu, 'key-one', 1), await add(alpha, 'key-two', '12')];
  expect(first).toMatchObject({ sourceName: 'Zulu', staticUrl: false });
  expect(await items('/source-proxies', { orderBy: 'sourceName' })).toEqual([second, first]);
  for (const filter of [{ sourceId: zulu.id }, { apiKey: 'one' }, { slaveId: 1 }]) {
    expect(await items('/source-proxies', filter)).toEqual([first]);
  }

  await ok(admin.put(`/sources/${zulu.id}`, { name: 'Yankee' }));
  const changed = await ok(admin.put(`/source-proxies/${first.id}`, { ...first, staticUrl: true }));
  expect(changed).toMatchObject({ sourceName: 'Yankee', staticUrl: true });
  expect((await admin.delete(`/sources/${zulu.id}`)).status).toBe(409);
  await ok(admin.delete(`/source-proxies/${first.id}`));
  await ok(admin.delete(`/sources/${zulu.id}`));
});

describe('the reference loads of the forms', () => {
  test.each(['/game-types', '/game_types', '/tables/game-types'])('%s', async (path) => {
    expect((await items(path)).map(({ id, name }) => `${id} ${name}`).join(', ')).toBe(
      '1 Roulette, 2 Automatic Roulette, 3 Croupier Roulette, 4 Baccarat, 5 VIP Roulette, ' +
        '6 Speed Roulette, 7 Blackjack, 8 Endless Blackjack, 9 Poker',
    );
  });

  test('a game type takes the id it is given, or else the next', async () => {
    expect(await ok(admin.post('/game-types', { id: 40, name: 'Sic Bo' }))).toMatchObject({
      id: 40,
    });
    expect(await ok(admin.post('/game-types', { name: 'Craps' }))).toMatchObject({ id: 41 });
    expect(await admin.post('/game-types', { id: 40, name: 'Keno' })).toMatchObject(
      refusedAt('id', '40', 409),
    );
  });

  test('/operators and /partner-groups', async () => {
    const { id } = await addPartner(admin, 'Group');
    const operator = await addOperator(admin, 'Operator', { partnerGroupId: id });
    expect(await items('/operators')).toMatchObject([{ name: 'Operator', partnerName: 'Group' }]);
    expect(await items('/partner-groups')).toMatchObject([
      { id, name: 'Group', operators: [{ id: operator.id, name: 'Operator' }] },
    ]);
  });
});
