import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok, refusedAt } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { listen } from '../../testing/listen';
import { addTable } from '../../testing/records';
import { startLive } from '../../testing/startLive';
import { look } from '../../testing/watch';
import { flagNewMessages } from '../chat-flags/following';
import feature from './feature';

const { server, admin, game, platform, lastAudit } = await startLive();
const [first, second] = [
  await server.as(Role.GameProviderExtended, { tables: [1] }),
  await server.as(Role.GameProvider, { tables: [2] }),
];
// A rule and a request need a second approver.
await server.as(Role.Admin);
const addDealer = (name, fields = {}) =>
  ok(admin.post('/dealers', { name, password: 'pw-0042', manager: 1, ...fields }));

describe('dealer sessions', () => {
  /** A look, so many seconds after the last. Without names, the engine fails. */
  async function lookAt(names?, seconds = 2) {
    letPass({ seconds });
    game.answer = ({ path }) =>
      path.includes('names') ? (names ? { tables: names } : [500, {}]) : { tables: {} };
    await look(server);
    return new Date().toISOString();
  }
  const list = async (query, client = admin) =>
    ok(client.get(`/dealer-sessions?sortBy=startedAt&direction=asc&${query}`));

  it('records what the engine says, and gaps where it or Pitboss was away', async () => {
    const ilze = await addDealer('Ilze Kalna', { shortName: 'Ilze' });
    for (const name of ['Anna Borg', 'Anna Vella']) await addDealer(name, { shortName: 'Anna' });
    await addTable(admin, 3);
    const heard = await listen(server.url, first.token);
    const names = { 1: 'ILZE', 2: null, 3: 'Nul\0\ud800' };

    const start = await lookAt(names);
    const stored = await server.rows('dealer_sessions');
    await lookAt();
    const sighted = await lookAt(names);
    expect(await server.rows('dealer_sessions')).toEqual(stored);
    await ok(admin.delete('/tables/3'));
    await ok(admin.delete(`/dealers/${ilze.id}`));
    await lookAt();
    await lookAt();
    const back = await lookAt({ 1: 'Anna' });
    const last = await lookAt({ 1: 'Anna' });
    // The clock is set back a little, which changes nothing.
    await lookAt({ 1: 'Anna' }, -1);
    const restarted = await lookAt({ 1: 'Anna' }, 7);

    const { items, pagination } = await list('tableId=1');
    expect(pagination.totalCount).toBe(5);
    const gap = { kind: 'gap', dealerName: null };
    expect(items).toMatchObject([
      {
        kind: 'session',
        dealerName: 'ILZE',
        dealerId: ilze.id,
        startedAt: start,
        endedAt: sighted,
      },
      { ...gap, cause: 'engine', startedAt: sighted, endedAt: back },
      { dealerName: 'Anna', dealerId: null, startedAt: back, endedAt: last },
      { ...gap, cause: 'unwatched', startedAt: last, endedAt: restarted },
      { dealerName: 'Anna', startedAt: restarted, endedAt: null },
    ]);
    expect((await list('tableId=2')).items.map(({ kind, cause }) => cause ?? kind)).toEqual(
      'empty engine unreported unwatched unreported'.split(' '),
    );
    expect((await list('tableId=3')).items).toMatchObject([
      { tableName: expect.stringContaining('3'), dealerName: 'Nul\uFFFD\uFFFD', endedAt: sighted },
    ]);

    expect((await list('dealerName=ann')).items).toEqual([items[2], items[4]]);
    const within = new Date(Date.parse(back) + 1000).toISOString();
    expect((await list(`tableId=1&startDate=${within}&endDate=${within}`)).items).toEqual([
      items[2],
    ]);
    expect(await admin.get('/dealer-sessions?startDate=soon')).toMatchObject(
      refusedAt('startDate'),
    );
    expect(await list('', first)).toEqual(await list('tableId=1'));
    const keys = (await heard.until('dealer-sessions')).flatMap((hint) => hint.keys);
    expect(items.map(({ id }) => `${id}`)).toEqual(expect.arrayContaining(keys));

    // The game back end is taken out of the settings.
    letPass({ minutes: 2 });
    const settings = { ...server.context.settings, gameUrl: undefined };
    await feature.job({ ...server.context, settings }).run();
    expect((await list('tableId=1')).items.slice(4)).toMatchObject([
      { dealerName: 'Anna', endedAt: restarted },
      { ...gap, cause: 'unwatched', endedAt: null },
    ]);
  });
});

describe('a disabled dealer', () => {
  it('reaches the engine as a removed one, in older changes too, until enabled', async () => {
    const { cursor } = (await platform('/dealers')).body;
    const { id } = await addDealer('Rita Attard', { authCode: 'code-77', tables: [1] });
    const other = await addDealer('Owen Galea');
    const feed = async () =>
      (await platform(`/changes?cursor=${cursor}`)).body.changes.filter(
        ({ kind, record }) => kind === 'dealers' && record.id === id,
      );
    const listed = async () => (await platform(`/dealers?after=${id - 1}&limit=1`)).body.items;

    await ok(first.post(`/dealers/${id}/disable`));
    await ok(admin.put(`/dealers/${id}`, { password: 'another' }));
    expect(await listed()).toMatchObject([{ id: other.id }]);
    const withheld = (version) => ({
      kind: 'dealers',
      removed: true,
      record: { id, version, disabled: true },
    });
    expect(await feed()).toEqual([1, 2, 3].map(withheld));
    expect((await ok(admin.get('/dealers?disabled=true'))).items).toMatchObject([{ id }]);
    expect((await ok(admin.get('/dealers?disabled=false&name=Rita'))).items).toEqual([]);

    await ok(admin.post(`/dealers/${id}/enable`));
    const whole = { id, password: 'another', authCode: 'code-77', tables: [1] };
    expect(await listed()).toMatchObject([whole]);
    expect((await feed()).slice(1)).toMatchObject([
      withheld(2),
      withheld(3),
      { removed: false, record: whole },
    ]);
  });

  it('is a stop that no rule holds, unless more is changed', async () => {
    const { id } = await addDealer('Karl Grech');
    await ok(admin.post('/approval-rules', { page: '/dealers', verbs: ['edit'] }));
    const status = async (body) => (await admin.put(`/dealers/${id}`, body)).status;
    expect(await status({ disabled: true, alltables: true })).toBe(428);
    expect(await status({ disabled: true, viewer: 0 })).toBe(200);
    expect(await status({ shortName: 'Karl' })).toBe(428);
    expect(await status({ disabled: null })).toBe(428);
    expect((await admin.post(`/dealers/${id}/enable`)).status).toBe(428);
  });
});

describe('handover notes', () => {
  const write = (client, text, replaces?) => client.post('/handover-notes', { text, replaces });
  const handover = (client) => ok(client.get('/overview/handover'));
  const texts = async (client) =>
    (await ok(client.get('/handover-notes'))).items.map(({ text }) => text);

  it("keep to their author's tables, in lists and in hints", async () => {
    const both = await server.as(Role.GameProvider, { tables: [2, 1] });
    const heard = await listen(server.url, second.token);
    await ok(write(admin, 'House\n<b>two</b>'));
    expect(await lastAudit()).toMatchObject({ resource: 'handover-notes', action: 'create' });
    await ok(write(first, 'First', 0));
    const { id } = await ok(write(second, 'Second', 0));

    expect(await texts(admin)).toEqual(['Second', 'First', 'House\n<b>two</b>']);
    expect(await texts(both)).toEqual(['Second', 'First']);
    expect(await texts(first)).toEqual(['First']);
    expect(await handover(second)).toMatchObject({
      note: { text: 'Second', author: second.user.username, tableIds: [2] },
      others: [],
    });
    expect(await handover(both)).toMatchObject({ note: null, others: [{ id }, { text: 'First' }] });
    expect(await heard.until('handover-notes')).toEqual([
      { resource: 'handover-notes', keys: [`${id}`] },
    ]);
  });

  it('take one of two that are written at once, and tell the other', async () => {
    const { note } = await handover(admin);
    const answers = await Promise.all(['A', 'B'].map((text) => write(admin, text, note.id)));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 409]));
    expect(await texts(admin)).toContain(note.text);
    for (const text of [' ', 'x'.repeat(4001)])
      expect(await write(admin, text)).toMatchObject(refusedAt('text'));
  });

  it('stand beside the counts that each user may see', async () => {
    const role = await ok(admin.post('/roles', { name: 'Reader', rights: ['/overview:view'] }));
    const reader = await server.as(Role.User, { allowedPages: [], roles: [role.id] });
    expect((await write(reader, 'No')).status).toBe(403);
    const dealer = { name: 'Proposed', password: 'pw-0042', manager: 1 };
    expect((await admin.post('/dealers?propose=true', dealer)).status).toBe(202);
    const player = { type: 'user', operatorId: 1, playerId: '7', playerName: 'Ana' };
    const said = { ...player, id: 'm', tableId: 1, message: 'I lost my rent money' };
    await ok(platform('/chat-messages', { messages: [{ ...said, at: new Date().toISOString() }] }));
    await flagNewMessages(server.context);
    expect((await handover(admin)).open).toEqual({ alarms: 0, flags: 1, requests: 1 });
    expect((await handover(second)).open).toEqual({ alarms: 0, flags: 0, requests: 0 });
    expect((await handover(reader)).open).toEqual({ requests: 0 });
  });
});
