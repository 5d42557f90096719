import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { SYSTEM } from '../../context';
import { ok, refusedAt } from '../../testing/client';
import { at, startStory } from './testing/startStory';
import { itemsInPeriod } from './timeline';

const { server, admin, anIssue, said, logged, chat, log, ask, story } = await startStory();
const withPages = (...allowedPages) => server.as(Role.User, { allowedPages });
const kindsOf = ({ timeline }) => timeline.items.map(({ kind }) => kind);
const keyOf = ({ kind, id }) => `${kind} ${id}`;

async function paged(playerId, query) {
  const items = [];
  for (let cursor; cursor !== null;) {
    const { timeline } = await story(playerId, { ...query, ...(cursor && { cursor }) });
    items.push(...timeline.items);
    cursor = timeline.next;
  }
  return items;
}

describe("a player's page", () => {
  it("tells the story of one operator's player, whose id is exact", async () => {
    const found = await story('Ab7');
    expect(found).toMatchObject({
      operatorName: 'Spinning',
      names: ['Ana Sol', 'Иванова', 'Anita'],
      firstActivity: at(5),
      lastActivity: found.timeline.items[0].grant.createdAt,
      block: { chatBlock: 1, blockReason: 'Rude' },
      flags: [{ kind: 'harm', tableId: 2 }],
      leftOut: [],
      timeline: { next: null },
    });
    expect(found.timeline.items).toMatchObject([
      { grant: { kind: 'wazdan', state: 'active' } },
      { grant: { kind: 'softswiss' } },
      { entry: { message: 'timeout', uid: null } },
      { kind: 'chat', at: at(30), tableName: 'Table 2' },
      { entry: { details: { amount: 5 } } },
      ...[21, 20, 10].map((minute) => ({ kind: 'chat', at: at(minute) })),
      { entry: { roundId: 'R 1/2' } },
    ]);
    expect(await story('Ab7', {}, admin, 1)).toMatchObject({
      names: ['Stranger'],
      block: { chatBlock: 0 },
      flags: [],
    });
    expect(await story('silent', {}, admin, 1)).toMatchObject({
      firstActivity: null,
      block: { chatBlock: 1 },
    });
  });

  it('filters the timeline, and nothing else', async () => {
    const found = await story('Ab7', { kind: 'transaction', from: at(5), to: '2026-03-01 00:25' });
    expect(found.timeline.items.map((item) => item.at)).toEqual([at(25), at(5)]);
    expect({ ...found, timeline: 0 }).toEqual({ ...(await story('Ab7')), timeline: 0 });
  });

  it.each([
    [
      '/logs',
      ['transaction', 'transaction', 'transaction'],
      { names: [], firstActivity: at(5), lastActivity: at(900), block: null },
    ],
    [
      '/chat-history',
      Array(4).fill('chat'),
      { names: ['Иванова', 'Anita'], firstActivity: at(10), lastActivity: at(30), flags: [] },
    ],
    ['/wazdan-freespins', ['grant'], { names: [], block: null }],
    ['/admin-chat', [], { names: [], lastActivity: null, flags: [{}], block: { chatBlock: 1 } }],
    ['/players', [], { names: [], firstActivity: null, block: null, flags: [] }],
  ])('gives someone with only %s only that', async (page, kinds, rest) => {
    const client = await withPages(page);
    const found = await story('Ab7', {}, client);
    expect(kindsOf(found)).toEqual(kinds);
    expect(found).toMatchObject(rest);
    expect(found.leftOut).toHaveLength(page === '/players' ? 8 : 7);
    const knowsWriters = !/logs|wazdan/.test(page);
    expect((await ask('ab7', {}, client)).status).toBe(knowsWriters ? 200 : 404);
  });

  it('keeps to row scope, also in names and times, and hides a player outside it like an unknown one', async () => {
    const floor = await server.as(Role.User, {
      tables: [1],
      allowedPages: ['/logs', '/chat-history', '/admin-chat'],
    });
    const found = await story('Ab7', {}, floor);
    expect(found).toMatchObject({
      names: ['Anita'],
      firstActivity: at(10),
      lastActivity: at(25),
      flags: [],
    });
    expect(kindsOf(found)).toEqual(['transaction', 'chat', 'chat', 'chat']);

    const partner = await server.as(Role.Partner, { partners: [1] });
    const { status, body } = await ask('nobody');
    expect(status).toBe(404);
    const hidden = [
      ask('Ab7', {}, partner),
      ask('silent', {}, floor, 1),
      ask('a\0'),
      ask('a', {}, admin, '1e99'),
    ];
    for (const answer of await Promise.all(hidden)) expect(answer).toMatchObject({ status, body });
  });

  it.each(['a/b', '50%2F', 'x.json', '"\\', 'プレイヤー', 'x'.repeat(200)])(
    'opens for the id %s',
    async (id) => {
      await log(logged(id, at(1)));
      expect(await story(id)).toMatchObject({ playerId: id, lastActivity: at(1) });
    },
  );

  it.each([
    { cursor: 'abc' },
    { kind: 'round' },
    { from: 'noon' },
    { to: at(0), from: at(9) },
    { limit: 0 },
  ])('refuses %j', async (query) => {
    expect(await ask('Ab7', query)).toMatchObject(refusedAt(Object.keys(query)[0]));
  });
});

describe('the timeline', () => {
  it('gives each item once, in order, however they tie and in whatever order they came', async () => {
    let count = 0;
    const anEvent = fc.record({
      kind: fc.constantFrom('chat', 'uid', 'key', 'foreign'),
      minute: fc.constantFrom(0, 0.5, 0.9, 1, 3, 60),
    });
    const batches = fc.array(fc.array(anEvent, { minLength: 1, maxLength: 8 }), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(
      batches,
      fc.integer({ min: 1, max: 5 }),
      async (all, limit) => {
        const [id, userKey] = [`p${++count}`, `k${count}`];
        await log(logged(id, at(-99), { userKey }));
        for (const events of all) {
          const more = { key: { uid: undefined, userKey }, foreign: { operatorId: 1 } };
          const messages = events.filter(({ kind }) => kind === 'chat');
          const logs = events.filter(({ kind }) => kind !== 'chat');
          if (messages[0]) await chat(...messages.map(({ minute }) => said(id, at(minute))));
          if (logs[0])
            await log(...logs.map(({ kind, minute }) => logged(id, at(minute), more[kind])));
        }
        const times = all
          .flat()
          .flatMap(({ kind, minute }) => (kind === 'foreign' ? [] : at(minute)));
        const items = await paged(id, { limit });
        expect(items.map((item) => item.at)).toEqual([...times.sort().reverse(), at(-99)]);
        expect(new Set(items.map(keyOf)).size).toBe(items.length);
      },
    );
    await fc.assert(property, { numRuns: 8, seed: 20 });
  });

  it('pages through grants that one call made', async () => {
    const rows = [1, 2, 3].map((id) => ({ ...anIssue({ userId: 'many', betLevel: id }), id }));
    await ok(admin.post('/softswiss/freespins/import', rows));
    const items = await paged('many', { limit: 1 });
    expect(items.map(({ grant }) => grant.terms.betLevel)).toEqual([3, 2, 1]);
  });

  it('goes through more blocks than are held at once', async () => {
    const all = Array.from({ length: 1100 }, (_, n) =>
      logged('busy', at(n * 2), { operatorId: 1 }),
    );
    await log(...all.slice(550));
    await log(...all.slice(0, 550));
    const found = await story('busy', { to: at(101), limit: 2 }, admin, 1);
    expect(found).toMatchObject({ firstActivity: at(0), lastActivity: at(2198) });
    expect(found.timeline.items.map((item) => item.at)).toEqual([at(100), at(98)]);

    const work = { context: server.context, db: server.context.database.reader, actor: SYSTEM };
    const items = await itemsInPeriod(
      work,
      { operatorId: 1, playerId: 'busy' },
      { start: at(2) },
      5000,
    );
    expect(items.map(({ id }) => id)).toEqual(
      all
        .slice(1)
        .map(({ id }) => id)
        .reverse(),
    );
  });
});

describe('the search', () => {
  const find = (q, client = admin) => ok(client.get('/players', { q }));
  const whom = async (q, client = admin) =>
    (await find(q, client)).players
      .map((each) => `${each.playerId} ${each.operatorName} ${each.name}`)
      .sort();

  it.each([
    [
      ' Ab7 ',
      [
        'Ab7 Operator 1 Stranger',
        'Ab7 Operator 2 null',
        'Ab7 Spinning Ana Sol',
        'other Spinning null',
      ],
    ],
    ['many', ['many Spinning Ana Sol']],
    ['silent', ['silent Operator 1 null']],
    ['ВАНОВ', ['Ab7 Spinning Иванова']],
    ['ив', ['Ab7 Spinning Иванова']],
    ['erased', []],
    ['Hello', []],
    ['%', []],
  ])('for %j finds %j', async (q, players) => {
    expect(await whom(q)).toEqual(players);
  });

  it('finds a round by its whole id', async () => {
    expect(await find('\u200B R 1/2\t')).toEqual({ rounds: [{ roundId: 'R 1/2' }], players: [] });
    expect((await find('R 1')).rounds).toEqual([]);
  });

  it('finds nothing that the user may not read', async () => {
    const floor = await server.as(Role.User, {
      tables: [1],
      allowedPages: ['/logs', '/chat-history', '/admin-chat'],
    });
    const partner = await server.as(Role.Partner, { partners: [1] });
    const [logs, history] = [await withPages('/logs'), await withPages('/chat-history')];
    for (const client of [floor, partner, history])
      expect((await find('R 1/2', client)).rounds).toEqual([]);
    for (const client of [floor, partner, logs]) expect(await whom('Иванова', client)).toEqual([]);
    for (const client of [floor, logs]) expect(await whom('silent', client)).toEqual([]);
    expect(await whom('Ab7', partner)).toEqual(['Ab7 Operator 1 Stranger']);
    expect((await whom('Ab7', logs)).join()).not.toMatch(/Ana|Иванова|Stranger/);
  });
});
