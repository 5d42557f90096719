import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { decodeText } from '../../../core/files/decodeText';
import { wholeCsv } from '../../../core/testing/wholeCsv';
import { ok, refusedAt } from '../../testing/client';
import { startLive } from '../../testing/startLive';

const { server, admin, game, platform } = await startLive();
const floor = await server.as(Role.GameProvider, { tables: [1] });
const partner = await server.as(Role.Partner, { partners: [2] });

const said = (id, fields = {}) => ({
  id,
  tableId: 1,
  at: '2026-03-01T12:00:00Z',
  type: 'user',
  message: 'Hello',
  operatorId: 1,
  playerId: '012',
  playerName: 'Иван',
  ...fields,
});
const post = (messages) => platform('/chat-messages', { messages });
const history = async (query = {}, client = admin) =>
  (await ok(client.get('/chat-history', query))).items;
const SINCE = 'dateFrom=2026-03-01';

const FIRST = [
  said('a', { message: '=2+3' }),
  said('A', {
    tableId: 2,
    operatorId: 2,
    playerId: '0120',
    playerName: 'system',
    message: '50% off',
  }),
  said('b', {
    type: 'system',
    operatorId: null,
    message: 'No more bets',
    at: '2026-03-02T01:00:00+02:00',
  }),
];
await ok(post(FIRST));

describe('a batch', () => {
  it('is stored once, even when sent twice at the same moment', async () => {
    expect(await ok(post(FIRST))).toEqual({ stored: 0, repeated: 3 });
    const old = [
      said('c', { at: '2020-01-01T00:00:00Z' }),
      said('c', { at: '2020-01-01T00:00:00Z' }),
    ];
    const answers = await Promise.all([ok(post(old)), ok(post(old))]);
    expect(answers[0].stored + answers[1].stored).toBe(1);
  });

  it('with a bad entry stores nothing, and names it', async () => {
    expect(await post([said('d'), said('e', { at: 'noon' })])).toMatchObject(
      refusedAt('messages.1.at'),
    );
    const { body } = await post([
      said('d', { playerId: null }),
      said('e'),
      said('f', { at: '2999-01-01T00:00:00Z' }),
    ]);
    expect(Object.keys(body.errors)).toEqual(['messages.0', 'messages.2']);
    expect(await history()).toHaveLength(4);
  });
});

describe('history', () => {
  it.each([
    [{ playerId: '012', startDate: '2026-03-01' }, ['=2+3']],
    [{ playerName: 'иВАН', startDate: '2026-03-01 12:00' }, ['=2+3']],
    [{ message: '50%' }, ['50% off']],
    [{ startDate: '2026-03-01T12:00:01Z', endDate: '2026-03-01' }, ['No more bets']],
    [{ startDate: '2026-03-01', hideSystemMessages: true }, ['50% off', '=2+3']],
    [{ 'partners[]': 2, 'tableIds[]': 2 }, ['50% off']],
  ])('filters by %j', async (query, messages) => {
    expect((await history(query)).map(({ message }) => message)).toEqual(messages);
  });

  it.each(['2026-02-30', '9999-12-31T23:59:59-05:00'])('refuses the time %s', async (endDate) => {
    expect(await admin.get('/chat-history', { endDate })).toMatchObject(refusedAt('endDate'));
  });

  it('shows roles only their own tables or operators', async () => {
    expect(await history({}, partner)).toMatchObject([{ partnerName: 'Operator 2', uid: '0120' }]);
    expect(await history({ tableIds: 2 }, floor)).toEqual([]);
    expect((await floor.get('/admin-chat-by-id?tableId=2')).status).toBe(404);
    expect(Object.keys((await ok(floor.get(`/admin-chat?${SINCE}`))).tables)).toEqual(['1']);
  });
});

describe('Block', () => {
  const block = (client, fields = {}) =>
    client.post('/chat-history/block-user', { playerId: '012', partnerId: 1, key: 'x', ...fields });

  it('toggles, or sets the wanted state, and shows on the player', async () => {
    const states = [];
    for (const fields of [{}, {}, { chatBlock: 1 }, { chatBlock: 1 }]) {
      states.push((await ok(block(floor, fields))).chatBlock);
    }
    expect(states).toEqual([1, 0, 1, 1]);
    expect((await ok(admin.get(`/admin-chat-by-id?tableId=1&${SINCE}`))).users).toEqual([
      {
        uid: '012',
        userName: 'Иван',
        partnerId: 1,
        operatorName: 'Operator 1',
        chatBlock: 1,
        generalOperatorId: expect.any(String),
      },
    ]);
    expect(await history({ playerId: '0120' })).toMatchObject([{ chatBlock: 0 }]);
  });

  it("does not reach another's players", async () => {
    expect((await block(partner)).status).toBe(404);
    expect((await block(floor, { playerId: '0120', partnerId: 2 })).status).toBe(404);
  });
});

describe('a message from staff', () => {
  const message = { message: 'Last round', color: 'red', username: 'boss', tableIds: [1], type: 2 };

  it("is the signed-in user's, and stored only once the game back end has it", async () => {
    game.answer = [500, ''];
    expect((await floor.post('/admin-chat', message)).status).toBe(502);
    game.answer = { ok: true };
    await ok(floor.post('/admin-chat', message));
    expect(game.calls[1]?.body).toMatchObject({
      actor: floor.user.username,
      tableIds: [1],
      audience: 2,
    });
    expect((await ok(admin.get('/admin-chat-by-id?tableId=1'))).messages).toMatchObject([
      { userName: floor.user.username, message: 'Last round', type: 'admin', color: 'red' },
    ]);
  });

  it.each([
    { message: ' a ' },
    { color: 'url(x)' },
    { tableIds: [] },
    { tableIds: [1, 2] },
    { type: 3 },
  ])('is not sent with %j', async (fields) => {
    expect([400, 404]).toContain(
      (await floor.post('/admin-chat', { ...message, ...fields })).status,
    );
    expect(game.calls).toEqual([]);
  });
});

it('keeps the overview small, and exports every row as inert text', async () => {
  const overview = async () => (await ok(admin.get(`/admin-chat?summary=true&${SINCE}`))).tables;
  const before = await overview();
  for (const part of ['x', 'y']) {
    await ok(
      post(Array.from({ length: 750 }, (_, n) => said(part + n, { playerId: `p${n % 10}` }))),
    );
  }
  expect(await overview()).toEqual({
    ...before,
    1: { ...before[1], messageCount: 1503, userCount: 11 },
  });

  const response = await fetch(
    `${server.url}/api/v1/chat-history/export?playerName=Иван&startDate=2026-01-01`,
    {
      headers: { authorization: `Bearer ${admin.token}` },
    },
  );
  const bytes = Buffer.from(await response.arrayBuffer());
  expect(bytes.toString()).toMatch(/^\uFEFFID;.*;012;012;Иван;1;'=2\+3;\r\n$/s);
  expect(new Set(wholeCsv(decodeText(bytes)).rows.map(({ cells }) => cells.ID)).size).toBe(1501);
  expect(await partner.get('/chat-history/export?partners=1')).toMatchObject({
    status: 404,
    body: { message: 'No data to export' },
  });
});

it('takes a lone emoji, counts as people do, and exports who each message was for', async () => {
  game.answer = { ok: true };
  const send = (message, type) => admin.post('/admin-chat', { message, type, tableIds: [2] });
  await ok(send('👍🏽'.repeat(1000), 2));
  await ok(send('👍', 1));
  expect(await send('👍'.repeat(1001), 1)).toMatchObject(refusedAt('message'));
  const file = await fetch(`${server.url}/api/v1/chat-history/export?playerName=admin`, {
    headers: { authorization: `Bearer ${admin.token}` },
  });
  expect(await file.text()).toMatch(/;Message;Audience\r\n.*;👍;To dealer\r\n.*;To All\r\n$/);
});

it('an end takes in all of its day, minute or second', async () => {
  await ok(post([said('late', { at: '2025-06-01T23:59:59.500Z', playerId: 'late' })]));
  const found = async (endDate) => (await history({ playerId: 'late', endDate })).length;
  for (const end of ['', 'T23:59', ' 23:59:59', 'T23:59Z', 'T22:59-01:00'])
    expect(await found(`2025-06-01${end}`), end).toBe(1);
  expect(await found(Date.parse('2025-06-01T23:59:59Z') / 1000)).toBe(1);
  for (const end of ['T23:58', 'T23:59:58', 'T23:59:59.499Z'])
    expect(await found(`2025-06-01${end}`), end).toBe(0);
});
