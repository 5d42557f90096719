import { createHmac } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ok } from '../server/testing/client';
import { letPass } from '../server/testing/clock';
import { look } from '../server/testing/watch';
import { post, startDemo } from './testing/startDemo';

const demo = await startDemo();
const { server, admin, control, tick, systems, environment } = demo;

const ANA = '000417';
const asAdmin = { authorization: `Bearer ${admin.token}` };
const statuses = () =>
  look(server).then(() =>
    fetch(`${server.url}/game-session/table-statuses/`, { headers: asAdmin }),
  );
const croupier = async (path) =>
  (await look(server).then(() => post(`${server.url}/croupier/${path}`, {}, asAdmin))).json();
const logsOf = (roundId) => ok(admin.get('/logger', { operator: 1, uid: ANA, roundId }));
const said = async (message) => (await ok(admin.get('/chat-history', { message }))).items;
const block = (chatBlock) =>
  ok(admin.post('/chat-history/block-user', { playerId: ANA, partnerId: 1, chatBlock }));

async function outage(system, mode) {
  await control('outage', { system, mode });
  onTestFinished(() => control('outage', { system, mode: 'none' }));
}

function signed(system, path, body, { key = environment.PITBOSS_PLATFORM_KEY, age = 0 } = {}) {
  const timestamp = String(Math.floor(Date.now() / 1000) - age);
  const signature = createHmac('sha256', key)
    .update([timestamp, 'POST', path, JSON.stringify(body)].join('\n'))
    .digest('hex');
  const headers = { 'x-pitboss-timestamp': timestamp, 'x-pitboss-signature': signature };
  return post(systems[system].url + path, body, headers);
}

describe('a table', () => {
  it('runs no round while it is closed', async () => {
    await ok(admin.put('/tables/103/closeHand'));
    const before = (await tick(0)).tables;
    const { tables } = await tick(45);
    expect(tables[103]).toMatchObject({ roundId: null, rounds: before[103].rounds });
    expect(tables[104].rounds).toBeGreaterThan(before[104].rounds);
    expect((await (await statuses()).json()).tables[103]).toBe('closed');

    await ok(admin.put('/tables/103/openHand'));
    expect((await tick(45)).tables[103].rounds).toBe(before[103].rounds + 1);
  });

  it("has a round's transactions found in Logs", async () => {
    const { roundId } = await control('round', { tableId: 101 });
    const logs = await logsOf(roundId);
    expect(logs.map(({ message }) => message).sort()).toEqual(['credit', 'debit']);
    expect(logs.find(({ message }) => message === 'debit').details).toMatchObject({
      inTransaction: {
        original_input: { url: expect.stringMatching(/\/simulated\/aurora-casino\/debit$/) },
      },
    });
  });

  it('returns the bets of a cancelled round, and refuses to cancel no round', async () => {
    await control('round', { tableId: 101 });
    const { roundId } = (await tick(0)).tables[101];
    await ok(admin.post('/tables/cancel-round/101'));
    expect(await admin.post('/tables/cancel-round/101')).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('No round is running') },
    });
    await tick(10);
    const logs = await logsOf(roundId);
    expect(logs.map(({ message }) => message).sort()).toEqual(['debit', 'rollback']);
  });

  it('cancels only the round that is named', async () => {
    const running = async () => (await control('round', { tableId: 102 })).roundId;
    const over = await running();
    const { rounds } = await (await statuses()).json();
    expect(await admin.post('/tables/cancel-round/102', { roundId: over })).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining(`Round ${over} is over`) },
    });
    await ok(admin.post('/tables/cancel-round/102', { roundId: rounds[102] }));
    expect((await tick(10)).tables[102].cancelled).toBe(1);
  });

  it('has an empty seat for a while after a log-out', async () => {
    const seated = async () => (await croupier('admin-dealer-names/')).tables[201];
    expect(await seated()).toBe('Maria');
    await ok(admin.post('/tables/logout-croupier/201'));
    expect((await tick(44)).tables[201].status).toBe('waiting');
    expect(await seated()).toBeNull();
    await tick(1);
    expect(await seated()).toBe('Maria');
  });

  it('takes a command right after it was created', async () => {
    await ok(admin.post('/tables', { tableId: 901, name: 'New Poker', gameType: 9 }));
    await ok(admin.put('/tables/901/openHand'));
    expect((await tick(1)).tables[901]).toMatchObject({ status: 'betting', dealer: 'Yuki' });
  });

  it('takes no bets in a half-pause', async () => {
    await ok(admin.post('/half-paused-switch', { isHalfPaused: true }));
    onTestFinished(() => ok(admin.post('/half-paused-switch', { isHalfPaused: false })));
    expect(await control('round', { tableId: 104 })).toMatchObject({
      played: true,
      transactions: [],
    });
  });
});

describe('chat', () => {
  it('reaches the engine once, however often it is sent', async () => {
    const message = { message: 'Last round', color: 'red', tableIds: [101, 104] };
    await ok(admin.post('/admin-chat', { ...message, type: 2 }));
    const [command] = (await tick(0)).chatCommands;
    expect(command).toMatchObject({ ...message, actor: 'admin', audience: 2 });
    expect((await signed('engine', '/commands/chat', command)).status).toBe(200);
    expect((await tick(0)).chatCommands).toEqual([command]);
  });

  it('is silent from a blocked player', async () => {
    await block(1);
    const [ana, other] = (await tick(0)).players;
    const after = (await tick(60)).players;
    expect(after[0]).toEqual({ ...ana, uid: ANA, blocked: true });
    expect(after[1].messages).toBeGreaterThan(other.messages);
    expect(await control('speak', { uid: ANA })).toEqual({ spoke: false });

    await block(0);
    await control('speak', { uid: ANA, message: 'Back again' });
    expect(await said('Back again')).toMatchObject([{ playerName: 'Ana', tableId: 101 }]);
  });

  it('goes on past a message that Pitboss refuses', async () => {
    demo.cutOff(true);
    for (const message of ['Before it', 'A \0', 'After it'])
      await control('speak', { uid: ANA, message });
    demo.cutOff(false);
    expect(await tick(0)).toMatchObject({ connected: true, unsent: 0 });
    expect([...(await said('Before it')), ...(await said('After it'))]).toHaveLength(2);
  });
});

describe('a call', () => {
  it.each([
    ['engine', '/commands/close', { key: 'another-platform-key' }],
    ['engine', '/commands/close', { age: 301 }],
    ['aggregator-1', '/pause', { key: 'another-platform-key' }],
  ])('to %s%s is refused when signed with %j', async (system, path, signing) => {
    const answer = await signed(system, path, { id: 'x', actor: 'x', tableId: 105 }, signing);
    expect(answer.status).toBe(401);
    const state = await tick(0);
    expect(state.tables[105].status).not.toBe('closed');
    expect(state.systems['aggregator-1'].paused).toBe(false);
  });

  it('for a video token is refused without the game key', async () => {
    const answer = await signed('engine', '/croupier/admin-video-secure/101', { apiKey: 'x' });
    expect(answer.status).toBe(401);
  });

  it('pauses an aggregator, and finds the third not responding', async () => {
    const [first, second, third] = environment.PITBOSS_AGGREGATOR_URLS.split(',');
    await ok(admin.post('/aggregator-admin/pause', { url: second }));
    expect(await ok(admin.get('/aggregator-admin'))).toEqual({
      [first]: { version: '4.2.0', paused: false },
      [second]: { version: '4.1.7', paused: true },
      [third]: null,
    });
  });
});

describe('video', () => {
  const get = (file, stream = 'table-101') => fetch(`${systems.video.url}/${stream}/${file}`);
  const token = async (tableId) => (await croupier(`admin-video-secure/${tableId}`)).jwt;

  it('is a playlist that moves on, with segments that any origin may load', async () => {
    const jwt = await token(101);
    const files = async () =>
      (await (await get(`index.m3u8?jwt=${jwt}`)).text()).match(/^\d+\.m4s.*/gm);
    letPass({});
    const before = await files();
    letPass({ seconds: 2 });
    expect((await files()).slice(0, -1)).toEqual(before.slice(1));

    const segment = await get(before[0]);
    expect(segment.headers.get('access-control-allow-origin')).toBe('*');
    expect(await segment.text()).toContain('moof');
    expect(await (await get(`init.mp4?jwt=${jwt}`)).text()).toContain('avc1');
  });

  it.each(['index.m3u8', '0.m4s'])(
    'refuses %s without a valid token for its table',
    async (file) => {
      const [own, foreign] = [await token(101), await token(102)];
      const forged = own.replace(/[^.]+$/, foreign.split('.')[2]);
      const statusWith = async (jwt) => (await get(`${file}?jwt=${jwt}`)).status;
      expect(await Promise.all([own, '', forged, foreign].map(statusWith))).toEqual([
        200, 401, 401, 403,
      ]);
      letPass({ minutes: 16 });
      expect(await statusWith(own)).toBe(401);
    },
  );
});

describe('recovery', () => {
  it.each(['down', 'nonsense'])('follows an engine that was %s', async (mode) => {
    await outage('engine', mode);
    expect((await admin.put('/tables/106/closeHand')).status).toBe(502);
    await control('outage', { system: 'engine', mode: 'none' });
    expect((await (await statuses()).json()).tables[106]).not.toBe('closed');
  });

  it('follows a restart of Pitboss, with nothing lost either way', async () => {
    demo.cutOff(true);
    const { roundId } = await control('round', { tableId: 101 });
    await server.restart();
    await block(1);
    onTestFinished(() => block(0));
    expect((await tick(0)).connected).toBe(false);

    demo.cutOff(false);
    expect((await tick(0)).players[0].blocked).toBe(true);
    expect(await logsOf(roundId)).toHaveLength(2);
  });

  it('follows a restart of the simulator, which keeps closed tables and repeats no backlog', async () => {
    // Within one quarter of an hour, the backlog is the same.
    letPass({});
    await demo.stopSimulator();
    expect((await statuses()).status).toBe(502);
    await demo.startSimulatorAgain();
    await tick(0);
    await ok(admin.put('/tables/107/closeHand'));
    const stored = () => Promise.all([server.rows('log_blocks'), server.rows('chat_history')]);
    const before = await stored();

    await demo.stopSimulator();
    await demo.startSimulatorAgain();
    expect(await tick(0)).toMatchObject({ unsent: 0, tables: { 107: { status: 'closed' } } });
    expect(await stored()).toEqual(before);
  });
});
