import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { SYSTEM } from '../../context';
import { withRights } from '../../testing/access';
import { ok } from '../../testing/client';
import { listen } from '../../testing/listen';
import { startLive } from '../../testing/startLive';
import { activeAlarms, watch } from '../../testing/watch';
import { storeMessages } from '../chat/messages';
import { cursorIn, flagNewMessages, passOver } from './following';
import { openFlags } from './store';

const { server, admin, platform, lastAudit } = await startLive();

const said = (message, fields = {}) => ({
  id: randomUUID(),
  tableId: 1,
  at: new Date().toISOString(),
  type: 'user',
  message,
  operatorId: 1,
  playerId: 'ana',
  playerName: 'Ana',
  ...fields,
});
const post = (...messages) => ok(platform('/chat-messages', { messages }));
const follow = () => flagNewMessages(server.context);
const flags = async (query = {}, client = admin) =>
  (await ok(client.get('/chat-flags', query))).items;
const textsOf = async (query, client = admin) =>
  (await flags(query, client)).map(({ message }) => message);
const close = ({ id }, body = {}, client = admin) =>
  client.post(`/chat-flags/${id}/close`, { outcome: 'noted', ...body });
const cursor = () => cursorIn(server.context.database.reader);
const LONG_AGO = '2020-01-01T00:00:00.000Z';

async function flagged(playerId, ...messages) {
  await post(...messages.map((message) => said(message, { playerId })));
  await follow();
  return (await flags({ playerId })).reverse();
}

it('begins with the last hour, and reads no older chat', async () => {
  await post(said('rigged', { at: LONG_AGO }), said('You idiot'));
  await follow();
  expect(await flags()).toEqual([
    {
      id: 2,
      kind: 'abuse',
      message: 'You idiot',
      phrase: 'idiot',
      tableId: 1,
      tableName: expect.any(String),
      operatorId: 1,
      operatorName: 'Operator 1',
      playerId: 'ana',
      playerName: 'Ana',
      at: expect.stringMatching(/Z$/),
      raisedAt: expect.stringMatching(/Z$/),
      state: 'open',
      outcome: null,
      note: null,
      closedBy: null,
      closedAt: null,
    },
  ]);
});

it("flags only players' messages, each once, however late and however many follow", async () => {
  const playerId = 'once';
  const batch = [
    ...Array.from({ length: 300 }, () => said('Good luck', { playerId })),
    said('rigged', { type: 'admin' }),
    said('rigged', { type: 'system' }),
    said('a scam', { playerId, at: LONG_AGO }),
  ];
  const entry = await lastAudit();
  await post(...batch);
  // Another context remembers nothing, like another instance.
  await Promise.all([follow(), flagNewMessages({ ...server.context }), post(...batch)]);
  await follow();
  expect(await textsOf({ kind: 'cheating' })).toEqual(['a scam']);
  expect(await lastAudit()).toEqual(entry);
});

it('does not store its place for every harmless message', async () => {
  const before = await cursor();
  expect(await flagged('calm', 'Hello')).toEqual([]);
  expect(await cursor()).toBe(before);
});

it('flags no pulled history, and misses no live message around it', async () => {
  const pulled = (id) => ({
    ...said('rigged'),
    id,
    messageId: `pull ${id}`,
    date: new Date().toISOString(),
    partnerId: 1,
    playerId: 'pulled',
  });
  await post(said('fraud before', { playerId: 'pulled' }));
  await storeMessages(server.context, [pulled(1), pulled(5000)], 20_000);
  await passOver(server.context, 20_000);
  await storeMessages(server.context, [pulled(5001)], 20_000);
  await passOver(server.context, 20_000);
  const found = await flagged('pulled', 'fraud after');
  expect(found.map(({ message }) => message)).toEqual(['fraud before', 'fraud after']);
});

it('keeps to tables and operators in lists, counts, hints and closing', async () => {
  const floor = await server.as(Role.GameProvider, { tables: [2] });
  const casino = await server.as(Role.User, { allowedPages: ['/admin-chat'], partners: [2] });
  const heard = await listen(server.url, floor.token);
  await post(said('thief', { operatorId: 2 }), said('moron', { tableId: 2 }));
  await follow();
  const [[own], [foreign]] = [await flags({}, floor), await flags({}, casino)];
  expect([own.message, foreign.message]).toEqual(['moron', 'thief']);
  expect(await heard.until('chat-flags')).toEqual([
    { resource: 'chat-flags', keys: [`${own.id}`] },
  ]);
  expect((await ok(casino.get('/chat-flags?state=open&limit=1'))).pagination.totalCount).toBe(1);
  expect(await textsOf({ tableId: 2 })).toEqual(['moron']);
  const { context } = server;
  const actor = { ...SYSTEM, scope: { table: [2] } };
  const counts = await openFlags({ context, db: context.database.reader, actor });
  expect(counts).toEqual({ harm: 0, cheating: 0, abuse: 1 });
  expect((await close(foreign, {}, floor)).status).toBe(404);
  expect((await close(own, { also: [foreign.id] }, floor)).status).toBe(404);
  expect((await close(own, {}, await withRights(server, ['/admin-chat:view']))).status).toBe(403);
  await ok(close(own, {}, floor));
});

it('lets one of two people close a flag, and tells the other who did', async () => {
  const [flag] = await flagged('twice', 'idiot');
  const answers = await Promise.all([close(flag), close(flag, { outcome: 'mistaken' })]);
  const [won, lost] = answers.toSorted((a, b) => a.status - b.status);
  expect(lost).toMatchObject({
    status: 409,
    body: { message: 'admin has already closed this flag' },
  });
  expect(await flags({ playerId: 'twice' })).toMatchObject([{ outcome: won.body.outcome }]);
});

it("raises one alarm for a player's harm, which clears when their flags are closed", async () => {
  const [first, second, insult] = await flagged('sad', 'I lost my rent', 'cant stop', 'idiot');
  expect((await flags({ state: 'open' }))[0].id).toBe(second.id);
  const harm = async () => (await activeAlarms(admin)).filter(({ kind }) => kind === 'harm');
  await watch(server);
  expect(await harm()).toMatchObject([{ tableId: 1, page: '/admin-chat' }]);

  for (const [body, status] of [
    [{ outcome: 'banned' }, 400],
    [{ also: [2] }, 400],
    [{ also: [999_999] }, 404],
  ] as const)
    expect((await close(first, body)).status).toBe(status);
  await ok(close(insult));
  const body = { outcome: 'referred', note: 'Rang them', also: [second.id, insult.id] };
  expect((await ok(close(first, body))).closed).toEqual([first.id, second.id]);
  expect(await flags({ playerId: 'sad', state: 'closed' })).toMatchObject([
    { outcome: 'noted', note: null },
    { outcome: 'referred', note: 'Rang them', closedBy: 'admin' },
    { outcome: 'referred' },
  ]);
  const entry = await lastAudit();
  expect(entry).toMatchObject({ action: 'close-flag', key: `${first.id}` });
  const kept = [
    await ok(admin.get(`/audit/${Number(entry?.id)}/items`)),
    await server.rows('alarms'),
  ];
  expect(JSON.stringify(kept)).toContain('Rang them');
  expect(JSON.stringify(kept)).not.toMatch(/rent|cant stop|Ana/);
  expect(await server.rows('chat_blocks')).toEqual([]);
  await watch(server, 30);
  expect(await harm()).toEqual([]);
});

const tried = async (message) => (await ok(admin.post('/chat-phrases/try', { message }))).match;

it('follows the lists as staff change them, and refuses a broken phrase', async () => {
  const { id } = await ok(admin.post('/chat-phrases', { phrase: 'zorg*', kind: 'abuse' }));
  expect(await flagged('zorg', 'Zorgs!')).toMatchObject([{ kind: 'abuse', phrase: 'zorg*' }]);
  await ok(admin.put(`/chat-phrases/${id}`, { kind: 'cheating' }));
  expect(await tried('zorg')).toEqual({ kind: 'cheating', phrase: 'zorg*', phraseId: id });
  const refusal = await admin.put(`/chat-phrases/${id}`, { phrase: '(a|b' });
  expect(refusal.body.errors.phrase).toContain('(one|other)');
  const file = new File(['phrase;kind\nfine words;harm\nrent.*;harm'], 'phrases.csv');
  const imported = await admin.multipart('/chat-phrases/import', { file });
  expect(JSON.stringify(imported.body)).toContain('A * must end a word');
  expect(await tried('fine words')).toBeNull();
});

it('misses nothing over a restart, brings no removed phrase back, and follows retention', async () => {
  await post(said('moron', { at: LONG_AGO, playerId: 'old' }));
  const [old] = await flagged('old', 'Bye');
  await ok(close(old));
  await ok(admin.delete(`/chat-phrases/${(await tried('rigged')).phraseId}`));
  await post(said('rigged', { playerId: 'late' }), said('cheater', { playerId: 'late' }));
  await server.restart({ env: { PITBOSS_RETENTION_DAYS: '90' }, watching: true });
  await expect.poll(() => textsOf({ playerId: 'late' })).toEqual(['cheater']);
  expect(await flags({ playerId: 'old' })).toEqual([]);
  await expect.poll(() => textsOf({ playerId: 'once' })).toEqual([null]);
});
