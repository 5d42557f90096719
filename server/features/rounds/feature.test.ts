import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { SYSTEM } from '../../context';
import { committing } from '../../db/afterCommit';
import { withRights } from '../../testing/access';
import { ok, refusal } from '../../testing/client';
import { startLive } from '../../testing/startLive';
import { recordSessions } from '../dealers/sessions';

const { server, admin, platform } = await startLive({ PITBOSS_RETENTION_DAYS: '90' });

const limitOf = (partnerId: number, max: number) => ({
  partnerId,
  tableId: 1,
  currency: 'EUR',
  settings: { table: { min: 1, max }, chips: [{ position: 0, value: 1 }] },
});
const changed = await ok(admin.post('/limits', limitOf(1, 500)));
const removed = await ok(admin.post('/limits', limitOf(2, 700)));

const now = Date.now();
const at = (seconds: number) => new Date(now + seconds * 1000).toISOString();
let serial = 0;
const call = (roundId: string, fields = {}, reply: unknown = { body: 'OK' }) => ({
  id: `l${++serial}`,
  at: at(0),
  operatorId: 1,
  uid: 'ana',
  roundId,
  message: 'debit',
  transactionId: `t${serial}`,
  details: {
    inTransaction: {
      original_input: { body: { amount: 5, currency: 'EUR' } },
      original_output: reply,
    },
  },
  ...fields,
});
const post = (...logs: object[]) => ok(platform('/logs', { logs }));
const round = (id: string, client = admin, query?) =>
  client.get(`/rounds/${encodeURIComponent(id)}`, query);
const only = async (id: string, client = admin) => (await ok(round(id, client))).occurrences[0];

await post(
  call('2-7', { message: 'credit', at: at(30) }),
  call('2-7', { tableId: 1 }),
  call('2-7', { tableId: 1, operatorId: 2, details: { request: { amount: 1 } } }),
);
const said = (message: string, seconds: number, operatorId = 1, tableId = 1) => ({
  id: message,
  at: at(seconds),
  type: 'user',
  playerId: 'ana',
  message,
  operatorId,
  tableId,
});
const messages = [
  said('ours', 5),
  said('theirs', 6, 2),
  said('early', -400),
  said('elsewhere', 5, 1, 2),
];
await ok(platform('/chat-messages', { messages }));
await committing(server.context.database.activity, (db) => {
  const sighting = { at: now + 10_000, names: { tables: { 1: 'Ilze' } } };
  return recordSessions({ context: server.context, db, actor: SYSTEM }, undefined, sighting, [1]);
});
await ok(admin.post('/tables/cancel-round/1', { roundId: '2-7' }));
await ok(admin.put('/tables/1/closeHand'));
await ok(admin.put('/tables/2/closeHand'));
await ok(admin.put(`/limits/${changed.id}`, limitOf(1, 900)));
await ok(admin.delete(`/limits/${removed.id}`));

it('tells the whole round, with the limits as they were', async () => {
  expect((await ok(round('2-7'))).occurrences).toMatchObject([
    {
      tableId: 1,
      withoutTable: 1,
      startedAt: at(0),
      endedAt: at(30),
      players: [
        {
          operatorName: 'Operator 1',
          findings: [],
          entries: [{ kind: 'debit', amount: '5' }, { kind: 'credit' }],
        },
        { operatorId: 2, playerId: 'ana', findings: [{ kind: 'unanswered-debit' }] },
      ],
      dealer: { items: [{ kind: 'gap', endedAt: at(10) }, { dealerName: 'Ilze' }] },
      commands: {
        items: [
          { action: 'cancel-round', roundId: '2-7', confirmed: true, actor: 'admin' },
          { action: 'close', confirmed: true },
        ],
      },
      chat: { items: [{ message: 'ours' }, { message: 'theirs' }] },
      limits: {
        items: [
          { operatorId: 1, settings: { table: { max: 500 } }, changedAt: expect.any(String) },
          { operatorId: 2, settings: { table: { max: 700 } } },
        ],
      },
    },
  ]);
});

it('tells a Partner nothing of other operators', async () => {
  const partner = await server.as(Role.Partner, { partners: [2] });
  expect(await only('2-7', partner)).toMatchObject({
    startedAt: at(0),
    endedAt: at(0),
    withoutTable: 0,
    players: [{ operatorId: 2 }],
    chat: { items: [{ message: 'theirs' }] },
    limits: { items: [{ operatorId: 2 }] },
    dealer: { missing: 'no-right' },
    commands: { missing: 'no-right' },
  });
  const unknown = await round('ours', partner);
  await post(call('ours'));
  expect(await round('ours', partner)).toMatchObject({ status: 404, body: unknown.body });
});

it('says why a part is missing', async () => {
  const reasons = async (id: string, client = admin) => {
    const { dealer, commands, chat, limits } = await only(id, client);
    return [dealer, commands, chat, limits].map(({ missing, items }) => items[0] ?? missing).join();
  };
  await post(call('1-8'), call('old', { tableId: 1, at: at(-100 * 86_400) }));
  expect(await reasons('1-8')).toBe('no-table,no-table,no-table,no-table');
  expect(await reasons('old')).toBe('not-recorded,not-recorded,retention,not-recorded');
  const reader = await withRights(server, ['/logs:view']);
  expect(await reasons('2-7', reader)).toBe('no-right,no-right,no-right,no-right');
});

it('finds a late cancel only if it names the round', async () => {
  await post(call('late', { tableId: 1, at: at(-3600) }));
  await ok(admin.post('/tables/cancel-round/1', { roundId: 'late' }));
  expect((await only('late')).commands.items).toMatchObject([{ roundId: 'late' }]);
});

it('keeps apart the tables and days that share an id', async () => {
  const places = [{ tableId: 1 }, { tableId: 2 }, { tableId: 1, at: at(-3 * 86_400) }];
  await post(...places.map((place) => call('7', { transactionId: 'same', ...place })));
  const { occurrences } = await ok(round('7'));
  expect(occurrences.map(({ tableId }) => tableId)).toEqual([1, 1, 2]);
  expect(occurrences.flatMap(({ players }) => players[0].findings)).toEqual([]);
  expect((await ok(round('7', admin, { endDate: at(-60) }))).occurrences).toHaveLength(1);
});

it('refuses an id that is used too often, until the period is shorter', async () => {
  await post(...Array.from({ length: 130 }, (_, day) => call('daily', { at: at(-day * 43_300) })));
  expect((await round('daily')).body.message).toMatch(/more than 20 tables or times/);
  for (const query of [{ startDate: at(-60) }, { endDate: at(-129 * 43_300) }])
    expect((await ok(round('daily', admin, query))).occurrences).toHaveLength(1);
});

it.each(['a/b%2F.json', 'раунд "1"', 'x'.repeat(200)])('takes the id %s', async (id) => {
  await post(call(id, { tableId: 1, details: { request: { currency: '\ud800' } } }));
  expect(await ok(round(id))).toMatchObject({ roundId: id, occurrences: { length: 1 } });
  expect((await round(`${id}\0`)).status).toBeOneOf([400, 404]);
});

it('refuses a round of over 20 MB, on its page and in both packs, until the period is shorter', async () => {
  const details = { filler: 'x'.repeat(2 ** 20 * 4.1) };
  for (let second = 0; second < 5; second++)
    await post(call('heavy', { uid: 'heavy', at: at(second), details }));
  const period = { startDate: at(0), endDate: at(60) };
  for (const path of ['/rounds/heavy', '/rounds/heavy/evidence', '/players/1/heavy/evidence'])
    expect(await admin.get(path, period)).toMatchObject(refusal(400, 'or 20 MB'));
  expect((await round('heavy', admin, { startDate: at(4) })).status).toBe(200);
});

it('refuses a pack of over 5,000 entries, and a round of over 10,000', async () => {
  const many = () =>
    Array.from({ length: 1000 }, () => call('many', { uid: 'many', details: undefined }));
  for (let batch = 0; batch < 10; batch++) await post(...many());
  await post(call('many'));
  expect(await round('many')).toMatchObject(refusal(400, 'more than 10,000 log entries'));
  const pack = admin.get('/players/1/many/evidence', { startDate: at(-60), endDate: at(60) });
  expect(await pack).toMatchObject(refusal(400, 'more than 5,000 entries'));
});
