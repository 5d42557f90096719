import { describe, expect, test } from 'vitest';
import { verifyChain } from '../engine/audit/verify';
import { retentionJob } from '../engine/sideWrite';
import { storeMessages } from '../features/chat/messages';
import { removingOldMessages } from '../features/chat/retention';
import { ok } from '../testing/client';
import { addOperator, aProxy } from '../testing/records';
import { startOutside } from '../testing/startOutside';
import { PASSWORD, startServer } from '../testing/startServer';
import { onPostgres, temporaryData } from '../testing/temporaryData';
import { connectTo } from './testing/locks';

async function startBoth() {
  const granted: string[] = [];
  const provider = await startOutside((request, response) => {
    let body = '';
    request.on('data', (chunk) => (body += chunk));
    request.on('end', () => response.end('{}', () => granted.push(JSON.parse(body).user.id)));
  });
  const env = { ...(await temporaryData()), PITBOSS_OUTBOUND_ALLOW: provider };
  const both = await Promise.all([startServer({ env }), startServer({ env })]);
  return { granted, provider, env, both };
}

// SQLite serves one instance.
const { granted, provider, env, both = [] } = onPostgres ? await startBoth() : {};
const [one, other] = both;

describe.runIf(onPostgres)('two instances on one database', () => {
  const inTurn = (count, call) =>
    Promise.all(Array.from({ length: count }, (_, index) => call(both[index % 2], index)));

  test('started at the same moment, they seed the data once', async () => {
    expect(await one.rows('users')).toMatchObject([{ username: 'admin' }]);
    expect(await one.rows('game_types')).toHaveLength(9);
    const created = (await one.rows('sys_audit_entries')).filter((row) => row.action === 'create');
    expect(new Set(created.map(({ resource }) => resource)).size).toBe(created.length);
  });

  test('one starts without waiting for what the other is writing', async () => {
    const writing = await connectTo(env.DATABASE_URL);
    await writing.query('begin; lock limits, chat_history, grants in row exclusive mode');
    await other.restart();
    await writing.query('commit');
    expect((await other.admin.get('/users/me')).status).toBe(200);
  });

  test('they share sign-ins, refreshes and log-outs', async () => {
    const { refreshToken } = await one.signIn();
    const { token } = await ok(other.anonymous.post('/token/refresh', { refreshToken }));
    const statuses = () =>
      inTurn(2, async (server) => (await server.withToken(token).get('/users/me')).status);
    expect(await statuses()).toEqual([200, 200]);
    await one.withToken(token).post('/token/revoke');
    expect(await statuses()).toEqual([401, 401]);
  });

  test('a user who is disabled on one is out on the other at once', async () => {
    const { token, user } = await one.as(4);
    await ok(other.withToken(token).get('/users/me'));
    await ok(one.admin.put(`/users/${user.id}`, { disabled: true }));
    expect((await other.withToken(token).get('/users/me')).status).toBe(401);
  });

  test('they share a rate limit', async () => {
    const guess = { username: 'nobody', password: PASSWORD };
    const answers = await inTurn(14, (server) => server.anonymous.post('/token/get', guess));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(4);
  });

  test('they share idempotency keys', async () => {
    const [proxy, headers] = [aProxy(), { 'idempotency-key': 'once' }];
    const answers = await inTurn(6, (server) => ok(server.admin.post('/proxies', proxy, headers)));
    expect(answers).toEqual(Array(6).fill(answers[0]));
    expect((await ok(other.admin.get('/proxies'))).items).toEqual([answers[0]]);
  });

  test('they send each grant once', async () => {
    const settings = { ssUrl: provider, ssBrand: 'brand', ssAuthToken: 'key' };
    const { id: operatorId } = await addOperator(one.admin, 'Aurora', settings);
    const validUntil = new Date(Date.now() + 86_400_000).toISOString();
    const terms = { operatorId, games: ['a'], freespinsQuantity: 9, betLevel: 1, currency: 'EUR' };
    const person = { firstname: 'Ana', lastname: 'Berg', city: 'Riga', validUntil };
    const players = Array.from({ length: 400 }, (_, index) => `p${1000 + index}`);
    // Each import makes its instance work on the one queue.
    await inTurn(2, (server, half) => {
      const own = players.filter((_, index) => index % 2 === half);
      const rows = own.map((userId) => ({ ...terms, ...person, userId }));
      return ok(server.admin.post('/softswiss/freespins/import', rows));
    });
    const states = async () => new Set((await one.rows('grants')).map(({ status }) => status));
    await expect.poll(states).toEqual(new Set(['delivered']));
    expect(await one.rows('sys_outbox')).toEqual([]);
    expect(granted.toSorted()).toEqual(players);
  });

  test('they remove old chat together, and its count stays exact', async () => {
    const { context } = one;
    const messages = Array.from({ length: 2501 }, (_, index) => ({
      messageId: `m${index}`,
      date: new Date(index === 0 ? Date.now() : 0).toISOString(),
      tableId: 1,
      type: 'system',
      message: 'Hello',
    }));
    await storeMessages(context, messages);
    const settings = { ...context.settings, retentionDays: { chat: 90, logs: 90 } };
    await inTurn(2, (server) =>
      retentionJob({ ...server.context, settings }, 'chat', removingOldMessages).run(),
    );
    expect(await one.rows('chat_history')).toHaveLength(1);
    expect((await ok(other.admin.get('/chat-history'))).pagination.totalCount).toBe(1);
  });

  test('they write one audit chain', async () => {
    const before = (await one.rows('sys_audit_entries')).length;
    await inTurn(40, (server) => ok(server.admin.post('/proxies', aProxy())));
    expect(await verifyChain(other.context.database.reader, other.context.secretKey)).toMatchObject(
      {
        entries: before + 40,
      },
    );
  });
});
