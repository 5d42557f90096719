import { describe, expect, it, vi } from 'vitest';
import { TAKE_LAPSES_MS, WAIT_LAPSES_MS } from '../../../../domain/live/queue';
import { SERVER } from '../../../context';
import { auditedTransaction } from '../../../engine/audit/chain';
import { withRights } from '../../../testing/access';
import { ok, refusedAt } from '../../../testing/client';
import { listen } from '../../../testing/listen';
import { flagNewMessages } from '../../chat-flags/following';
import { END_DUE_BLOCKS } from '../blocks';
import { storeMessages } from '../messages';
import { startChat } from '../testing/startChat';
import { lapsingJob } from './upkeep';

const chat = await startChat();
const { server, admin, game, platform, lastAudit, floor, desk, partner } = chat;
const { ago, from, croupier, post, queue, waiting, step, say, setClock } = chat;
const { writer } = server.context.database;

describe('who waits', () => {
  it('is each player once, oldest first, within the caller’s tables and operators', async () => {
    const heard = await listen(server.url, floor.token);
    const first = from('ana', 50, { playerName: 'Ana' });
    await post(
      from('bo', 40, { tableId: 2, operatorId: 2 }),
      from('ana', 10, { playerName: 'Ana' }),
    );
    await post(first, from('ana', 20, { operatorId: 2 }), from('', 1, { type: 'system' }));
    expect(await queue()).toMatchObject([
      { playerName: 'Ana', operatorName: 'Operator 1', since: ago(50), takenBy: null },
      { playerId: 'bo', tableId: 2 },
      { playerId: 'ana', operatorId: 2 },
    ]);
    const [ana, bo] = await queue();
    expect(ana.lastMessage.message).toBe('ana 10');
    const { messages } = await ok(admin.get(`/chat-queue/${ana.id}`));
    expect(messages.map(({ message }) => message)).toEqual(['ana 50', 'ana 10']);
    expect(await ok(admin.get('/chat-queue', { operatorId: 2, limit: 1 }))).toMatchObject({
      items: [{ playerId: 'bo' }],
      pagination: { totalCount: 2 },
    });
    expect(await ok(floor.get('/chat-queue/counts'))).toEqual({
      tables: { 1: { waiting: 2, since: ago(50) } },
    });
    const ofOperator = await withRights(server, ['/admin-chat:view'], { partners: [1] });
    expect([await waiting(floor), await waiting(ofOperator)]).toEqual([['ana', 'ana'], ['ana']]);
    expect((await step(floor, bo, 'take')).status).toBe(404);
    expect((await step(ofOperator, ana, 'take')).status).toBe(403);
    expect((await heard.until('chat-queue')).flatMap(({ keys }) => keys)).not.toContain('2');

    await say({});
    await post(first);
    expect(await waiting()).toEqual(['bo']);
    expect(Object.keys((await ok(admin.get('/chat-queue/counts'))).tables)).toEqual(['2']);
  });

  it('is not answered by words to the table while they have a harm flag', async () => {
    await post(from('di', 5, { message: 'I lost my rent money' }), from('ed', 5));
    await flagNewMessages(server.context);
    await say({});
    const [di, ...others] = await queue();
    expect([di, others]).toMatchObject([{ playerId: 'di', hasHarmFlag: true }, []]);
    await ok(step(admin, di, 'skip'));
    expect(await waiting()).toEqual([]);
  });

  it('is not answered by a broadcast or by words to the dealer', async () => {
    await post(from('cy', 5));
    for (const more of [{ type: 1 }, { broadcast: true }, { tableIds: [1, 2] }]) await say(more);
    expect(await waiting()).toEqual(['cy']);
  });

  it.each([
    ['together', [[0, 1, 2, 3]]],
    ['in order', [[0], [1], [2], [3]]],
    ['backwards', [[3], [2], [1], [0]]],
    ['with the answer last', [[0, 1, 3], [2]]],
  ])('is answered by the croupier up to their time, when all arrive %s', async (name, batches) => {
    const all = [from('early', 40), from(name, 30), croupier(20), from(name, 10)];
    for (const batch of batches) await post(...batch.map((at) => all[at]));
    expect(await queue()).toMatchObject([{ playerId: name, since: ago(10) }]);
  });

  it('waits on when the croupier names another, and not for a clock that is ahead', async () => {
    await post(from('di', 9), from('ed', -3600), croupier(5, { playerId: 'di' }), from('fay', 8));
    expect(await waiting()).toEqual(['fay', 'ed']);
    await say({});
    expect(await waiting()).toEqual([]);
  });

  it('is neither pulled history nor someone long gone', async () => {
    const pulled = { date: ago(1), tableId: 1, type: 'user', partnerId: 1, playerId: 'pulled' };
    await storeMessages(server.context, [{ ...pulled, message: 'Hi', messageId: 'pull 1' }]);
    await post(from('gone', WAIT_LAPSES_MS / 1000), from('going', WAIT_LAPSES_MS / 1000 - 60));
    expect(await waiting()).toEqual(['going']);
    setClock(61);
    expect(await ok(admin.get('/chat-queue'))).toMatchObject({
      items: [],
      pagination: { totalCount: 0 },
    });
    await lapsingJob(server.context).run();
    expect(await server.rows('chat_waiting')).toEqual([]);
  });

  it('is kept up while another change holds the audit', async () => {
    await auditedTransaction(server.context.database, () => post(from('gus', 9), croupier(10)));
    expect(await waiting()).toEqual(['gus']);
  });
});

describe('staff', () => {
  it('who take at once have one winner, until a take-over, a release or the lapse', async () => {
    await post(from('hal', 5));
    const [hal] = await queue();
    const answers = await Promise.all([floor, desk].map((each) => step(each, hal, 'take')));
    const [winner, loser] = answers[0].status === 200 ? [floor, desk] : [desk, floor];
    const { username } = winner.user;
    const refusal = { status: 409, body: { message: `${username} has taken this player` } };
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject([refusal]);
    for (const name of ['release', 'skip', 'reply'])
      expect(await step(loser, hal, name, { message: 'Hello' })).toMatchObject(refusal);

    await ok(step(loser, hal, 'take', { from: username }));
    expect((await step(admin, hal, 'take', { from: username })).status).toBe(409);
    await post(croupier(1));
    await say({});
    expect(await queue()).toMatchObject([{ takenBy: loser.user.username }]);
    await ok(step(loser, hal, 'release'));
    await ok(step(winner, hal, 'take'));
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + TAKE_LAPSES_MS });
    expect(await queue()).toMatchObject([{ takenBy: null }]);
    await ok(step(loser, hal, 'take'));
    await say({}, loser);
    expect(await queue()).toEqual([]);
  });

  it('answer one player of three, once the game back end has the reply', async () => {
    await post(from('ida', 9), from('jo', 8), from('kim', 7));
    const [, jo] = await queue();
    game.answer = [500, ''];
    expect((await step(desk, jo, 'reply', { message: 'One moment' })).status).toBe(502);
    expect(await waiting()).toHaveLength(3);
    game.answer = { ok: true };
    await ok(step(desk, jo, 'reply', { message: 'One moment' }));
    expect(game.calls[1].body).toMatchObject({ tableIds: [1], audience: 2, message: 'One moment' });
    expect(game.calls[1].body).not.toHaveProperty('answers');
    expect(await waiting()).toEqual(['ida', 'kim']);
    expect((await step(desk, jo, 'reply', { message: 'Again' })).status).toBe(404);
  });

  it.each(['skip', 'reply'])('who %s leave what they have not seen waiting', async (name) => {
    await post(from(name, 30), from('other', 29, { tableId: 2 }));
    const [seen, other] = await queue();
    await post(from(name, 20), from(name, 10));
    const upTo = ({ lastMessage }) => ({ message: 'Yes', messageId: lastMessage.id });
    expect(await step(desk, seen, name, upTo(other))).toMatchObject(refusedAt('messageId'));
    await ok(step(desk, seen, name, upTo(seen)));
    const [, rest] = await queue();
    expect(rest).toMatchObject({ id: seen.id, since: ago(20) });
    await ok(step(desk, rest, name, upTo(rest)));
    expect(await waiting()).toEqual(['other']);
  });
});

describe('a block', () => {
  const block = (client, playerId, more = {}, headers = {}) =>
    client.post('/chat-history/block-user', { playerId, partnerId: 1, ...more }, headers);
  const shown = async (client, playerId) =>
    (await ok(client.get('/chat-history', { playerId }))).items[0];

  it('has a reason for staff alone, and an end for the engine too', async () => {
    await post(from('lu', 5));
    const [{ cursor }, until] = [await ok(platform('/blocks')), ago(-3600)];
    await ok(block(desk, 'lu', { reason: 'Insults', until }));
    expect(await lastAudit()).toMatchObject({ action: 'block', reason: 'Insults' });
    expect(await ok(admin.get('/chat-queue/counts'))).toEqual({ tables: {} });
    const state = { chatBlock: 1, blockUntil: until, blockReason: 'Insults' };
    expect((await ok(floor.get('/admin-chat-by-id?tableId=1'))).users[0]).toMatchObject(state);
    expect(await shown(floor, 'lu')).toMatchObject(state);
    const outside = [
      await shown(partner, 'lu'),
      await ok(block(partner, 'lu', { chatBlock: 1, reason: 'Overwritten' })),
      await ok(
        partner.post('/chat-history/block-user?dryRun=true', { playerId: 'lu', partnerId: 1 }),
      ),
      await ok(platform('/blocks')),
      await ok(platform(`/changes?cursor=${cursor}`)),
    ];
    for (const answer of outside.map((each) => JSON.stringify(each))) {
      expect(answer).toContain(until);
      expect(answer).not.toContain('Insults');
    }

    expect(await ok(block(desk, 'lu', { chatBlock: 1 }))).toEqual(state);
    await ok(block(desk, 'lu', { chatBlock: 1, until: null }));
    expect(await shown(floor, 'lu')).toMatchObject({ blockReason: 'Insults' });
    await ok(block(desk, 'lu', { chatBlock: 1, reason: 'Threats' }));
    expect(await lastAudit()).toMatchObject({ reason: 'Threats' });
    expect(await ok(block(desk, 'lu', { chatBlock: 1 }))).toEqual({
      chatBlock: 1,
      blockReason: 'Threats',
    });
    await ok(block(desk, 'lu'));
    expect(await waiting()).toEqual(['lu']);
    expect(await ok(block(partner, 'lu', {}, { 'x-reason': 'Own' }))).toMatchObject({
      blockReason: 'Own',
    });
  });

  it.each([
    { until: '2020-01-01T00:00:00Z' },
    { until: 'soon' },
    { until: '2999-01-01T00:00:00Z', chatBlock: 0 },
  ])('is refused with %j', async (more) =>
    expect(await block(desk, 'mo', more)).toMatchObject(refusedAt('until')),
  );

  it('ends once at its time, where a rule holds any sooner end', async () => {
    await post(from('nia', 5));
    const rule = { id: 1, version: 1, page: '/chat-history', verbs: '["create","edit","remove"]' };
    await writer.insertInto('approval_rules').values(rule).execute();
    for (const seconds of [60, 120]) await ok(block(desk, 'nia', { until: ago(-seconds) }));
    expect((await block(desk, 'nia', { until: ago(-90) })).status).toBe(428);
    const { cursor } = await ok(platform('/blocks'));

    // The job is late for as long as the audit is held.
    await auditedTransaction(server.context.database, async () => {
      setClock(120);
      expect(await shown(desk, 'nia')).toMatchObject({ chatBlock: 0 });
      expect(await waiting()).toEqual(['nia']);
    });
    const feed = async () => (await ok(platform(`/changes?cursor=${cursor}`))).changes;
    await expect.poll(feed, { timeout: 3000 }).not.toEqual([]);
    await server.context.submit(SERVER, END_DUE_BLOCKS);
    expect(await feed()).toMatchObject([
      { kind: 'blocks', removed: true, record: { playerId: 'nia' } },
    ]);
    expect(await lastAudit()).toMatchObject({ action: 'unblock', actor: 'system' });
  });
});
