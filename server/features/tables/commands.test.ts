import { createHmac } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Role } from '../../../core/access';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { Refusal } from '../../refusal';
import { ok } from '../../testing/client';
import { addTable, aSource } from '../../testing/records';
import { PLATFORM_KEY, startLive } from '../../testing/startLive';
import { startOutside } from '../../testing/startOutside';
import { look } from '../../testing/watch';

const { server, admin, game, atRoot, lastAudit } = await startLive({ PITBOSS_GAME_KEY: 'fixed' });
const floor = await server.as(Role.GameProvider, { tables: [1] });

const STATUSES = '/game-session/table-statuses/';
const NAMES = '/croupier/admin-dealer-names/';
const isClosed = async (tableId) => (await ok(admin.get(`/tables/${tableId}`))).closed;

async function restartWith(env) {
  await server.restart({ env });
  onTestFinished(() => server.restart());
}

describe('a command', () => {
  it('is signed, and stored and audited once it is confirmed', async () => {
    const headers = { 'x-reason': 'Wheel%20check' };
    expect(await ok(floor.put('/tables/1/closeHand', undefined, headers))).toMatchObject({
      closed: true,
    });
    const [{ path, raw, body, headers: sent }] = game.calls;
    expect(body).toMatchObject({ tableId: 1, actor: floor.user.username, reason: 'Wheel check' });
    expect(sent['x-pitboss-signature']).toBe(
      createHmac('sha256', PLATFORM_KEY)
        .update(`${sent['x-pitboss-timestamp']}\nPOST\n/commands/close\n${raw}`)
        .digest('hex'),
    );
    expect(path).toBe('/commands/close');
    expect(await lastAudit()).toMatchObject({ action: 'close', key: '1', reason: 'Wheel check' });
    expect(await ok(floor.put('/tables/1/openHand'))).toMatchObject({ closed: false });
  });

  it.each([
    [[409, { message: 'A round is running' }], 409, 'refused: A round is running'],
    [[404, '<html>'], 502, 'answered 404. Nothing was done'],
    [[500, 'oops'], 502, 'It may have been done'],
    [[200, '<html>'], 502, 'makes no sense'],
    [{ ok: false }, 502, 'makes no sense'],
  ])('that gets %j is no success', async (answer, status, cause) => {
    game.answer = answer;
    expect(await admin.put('/tables/2/closeHand')).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
    expect(await isClosed(2)).toBe(false);
    expect((await server.rows('sys_audit_items')).at(-1)?.after).toContain('"confirmed":false');
  });

  it('that was carried out unconfirmed is stored once a status shows it', async () => {
    game.answer = 'drop';
    await admin.put('/tables/2/closeHand');
    game.answer = { tables: { 1: 'closed', 2: 'closed' } };
    await look(server);
    // Nobody ordered table 1 closed.
    expect([await isClosed(1), await isClosed(2)]).toEqual([false, true]);
    game.answer = { ok: true };
    await ok(admin.put('/tables/2/openHand'));
  });

  it('is audited when it was confirmed, but cannot be stored', async () => {
    await addTable(admin, 77);
    const PITBOSS_GAME_URL = await startOutside((_, response) => {
      void ok(admin.delete('/tables/77')).then(() => response.end('{"ok":true}'));
    });
    await restartWith({ PITBOSS_GAME_URL, PITBOSS_PLATFORM_KEY: PLATFORM_KEY });
    expect((await admin.put('/tables/77/closeHand')).status).toBe(404);
    expect((await ok(admin.get('/audit?limit=1'))).items).toMatchObject([
      { action: 'close', key: '77', after: { confirmed: true, error: 'There is no table 77' } },
    ]);
  });

  it('that was confirmed but not stored is stored once a status shows it', async () => {
    await addTable(admin, 78);
    game.answer = () => {
      vi.spyOn(server.context, 'hooksOf').mockImplementationOnce(() => {
        throw new Refusal(503, 'Busy');
      });
      return { ok: true };
    };
    // The table is closed, and that is what staff must hear.
    expect(await ok(admin.put('/tables/78/closeHand'))).toMatchObject({ closed: true });
    expect(await isClosed(78)).toBe(false);
    game.answer = { tables: { 78: 'closed' } };
    await look(server);
    expect(await isClosed(78)).toBe(true);
    await ok(admin.delete('/tables/78'));
  });

  it('gives up on a game back end that hangs', async () => {
    await restartWith({ PITBOSS_GAME_URL: game.url, PITBOSS_OUTBOUND_TIMEOUT_MS: '500' });
    game.answer = 'hang';
    expect((await admin.post('/tables/cancel-round/1')).body.message).toMatch(
      /within 500 ms. It may/,
    );
  });

  it('keeps its id when it is tried again, and is not sent again once confirmed', async () => {
    const cancel = () => admin.post('/tables/cancel-round/1', {}, { 'idempotency-key': 'one' });
    game.answer = [500, ''];
    await cancel();
    game.answer = { ok: true };
    await ok(cancel());
    await ok(cancel());
    await ok(admin.post('/tables/cancel-round/1'));
    const [first, second, third, ...more] = game.calls.map(({ body }) => body.id);
    expect([second === first, third === first, more]).toEqual([true, false, []]);
  });

  it("is not sent for another's table, or as a dry run", async () => {
    const calls = [
      floor.put('/tables/2/closeHand'),
      floor.post('/tables/logout-croupier/2'),
      atRoot(floor.token, '/croupier/admin-video-secure/2', {}),
      admin.post('/tables/cancel-round/1?dryRun=true'),
    ];
    expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([404, 404, 404, 200]);
    expect(game.calls).toEqual([]);
  });
});

describe("the game back end's own calls", () => {
  it("need a token, get the key, and show only the caller's tables", async () => {
    game.answer = { tables: { 1: 'Ilze', 2: 'Jon' } };
    await look(server);
    expect(await ok(atRoot(floor.token, NAMES, { apiKey: 'x' }))).toEqual({
      tables: { 1: 'Ilze' },
    });
    expect(await ok(atRoot(floor.token, STATUSES))).toEqual({ tables: { 1: 'Ilze' } });
    expect(game.calls.find(({ path }) => path === NAMES)?.body).toEqual({ apiKey: 'fixed' });
    expect((await atRoot('wrong', STATUSES)).status).toBe(401);
    expect(JSON.stringify(await ok(atRoot('', '/config.json')))).not.toMatch(/fixed|platform-key/);
  });

  it("name the rounds of the caller's tables, if the game back end does", async () => {
    game.answer = { tables: { 1: 'betting', 2: 'betting' }, rounds: { 1: 88, 2: '2-7' } };
    await look(server);
    expect((await ok(atRoot(floor.token, STATUSES))).rounds).toEqual({ 1: '88' });
  });

  it('never pass nonsense on', async () => {
    game.answer = { tables: { 1: { deep: true } } };
    await look(server);
    for (const [path, body] of [
      [STATUSES],
      [NAMES, {}],
      ['/croupier/admin-video-secure/1', {}],
    ] as const) {
      expect((await atRoot(admin.token, path, body)).status).toBe(502);
    }
  });
});

it('without a game back end, keeps the flag and refuses the rest', async () => {
  await restartWith({});
  await ok(admin.put('/tables/1/closeHand'));
  expect(await ok(atRoot(admin.token, STATUSES))).toEqual({ tables: { 1: 'closed', 2: 'open' } });
  expect(await admin.post('/tables/cancel-round/1')).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining('PITBOSS_GAME_URL') },
  });
});

it('says which tables have limits, and names their streams', async () => {
  const limit = { partnerId: 1, tableId: 1, currency: 'EUR', settings: FAMILY_DEFAULTS.roulette };
  await ok(admin.post('/limits', limit));
  await ok(
    admin.post('/sources', aSource({ tables: [1], player: { streams: { lo: 'a', hi: 'b' } } })),
  );
  expect((await ok(admin.get('/tables'))).items).toMatchObject([
    { tableId: 2, hasLimits: false },
    { tableId: 1, hasLimits: true },
  ]);
  expect((await ok(admin.get('/streams'))).items.map(({ streams }) => streams)).toEqual([
    { lo: 'a', hi: 'b' },
    { monitorStream: 'table-2' },
  ]);
  expect((await ok(floor.get('/streams'))).items).toHaveLength(1);
});
