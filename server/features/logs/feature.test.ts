import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { readSettings } from '../../settings';
import { ok } from '../../testing/client';
import { startLive } from '../../testing/startLive';
import { onPostgres } from '../../testing/temporaryData';
import { BLOCKS, findBlocks, keyOf } from './blocks';

const { server, admin, platform } = await startLive();

const entry = (id, at, fields = {}) => ({
  id,
  at,
  operatorId: 1,
  uid: '007',
  message: id,
  ...fields,
});
const LOGS = [
  entry('bet', '2026-03-01T23:59:00Z', { roundId: 'r1', userKey: 'k', details: { a: [1] } }),
  entry('win', '2026-03-02T00:01:00Z', { roundId: 'r1', transactionId: 't2' }),
  entry('later', '2026-03-02T09:00:30.500Z', { roundId: 'r2' }),
  entry('foreign', '2026-03-02T00:00:00Z', { roundId: 'r1', operatorId: 2 }),
];
const search = (query, client = admin) =>
  client.get('/logger', { operator: 1, uid: '007', ...query });
const [startTime, endTime] = ['2026-03-01T23:00:00Z', '2026-03-02T01:00:00Z'];

it('stores a batch once', async () => {
  expect(await ok(platform('/logs', { logs: LOGS.slice(1) }))).toEqual({ stored: 3, repeated: 0 });
  expect(await ok(platform('/logs', { logs: [...LOGS, LOGS[0]] }))).toEqual({
    stored: 1,
    repeated: 4,
  });
});

it.each([
  [{ roundId: 'r1' }, ['win', 'bet']],
  [{ transactionId: 't2' }, ['win']],
  [{ startTime, endTime }, ['win', 'bet']],
  [{ startTime: '2026-03-01T09:00', endTime: '2026-03-02T09:00' }, ['later', 'win', 'bet']],
  [{ startTime: '2026-03-02', endTime: '2026-03-02' }, ['later', 'win']],
  [{ uid: '', userKey: 'k', roundId: 'r1' }, ['bet']],
  [{ uid: '7', roundId: 'r1' }, []],
])('finds by %j', async (query, ids) => {
  expect((await ok(search(query))).map(({ id }) => id)).toEqual(ids);
});

it.each([
  [{ uid: '', roundId: 'r1' }, 'Give a UID or a User Key'],
  [{ operator: '', roundId: 'r1' }, 'The Operator field is required'],
  [{}, 'Give a Round ID, a Transaction ID or a time range'],
  [{ startTime }, 'Give both ends of the time range'],
  [{ startTime: endTime, endTime }, 'The end time must be after the start time'],
  [{ startTime, endTime: '2026-03-02T23:00:01Z' }, 'Time range cannot exceed 24 hours'],
])('refuses %j', async (query, error) => {
  expect(await search(query)).toMatchObject({ status: 400, body: { error } });
});

it("keeps a partner to its own operators' logs", async () => {
  const partner = await server.as(Role.Partner, { partners: [2] });
  expect((await search({ roundId: 'r1' }, partner)).status).toBe(404);
  expect(await ok(search({ roundId: 'r1', operator: 2 }, partner))).toMatchObject([
    { id: 'foreign' },
  ]);
});

it('names each entry at fault in a long batch by its own number, and stores none', async () => {
  const logs = Array.from({ length: 350 }, (_, index) =>
    entry(`long ${index}`, startTime, { roundId: 'long' }),
  );
  [logs[3].at, logs[100].uid, logs[349].at] = ['soon', null, 'later'];
  const { status, body } = await platform('/logs', { logs });
  expect([status, Object.keys(body.errors)]).toEqual([
    400,
    ['logs.3.at', 'logs.100', 'logs.349.at'],
  ]);
  expect(await ok(search({ roundId: 'long' }))).toEqual([]);
});

it('finds what plain filtering finds, however the entries are packed and repeated', async () => {
  const base = Date.parse('2026-04-01T22:00:00Z');
  const time = fc
    .noBias(fc.nat(27 * 60))
    .map((minutes) => new Date(base + minutes * 60_000).toISOString());
  const [player, round] = [fc.constantFrom('p', 'pp', 'игрок "1"'), fc.constantFrom('a', 'b\\')];
  const made = fc.record({
    at: time,
    operatorId: fc.constantFrom(1, 2),
    uid: player,
    userKey: player,
    roundId: round,
    details: fc.constantFrom({ text: 'p\n"pp"' }, { long: 'x'.repeat(9000) }),
  });
  const logs = fc
    .sample(made, { seed: 5, numRuns: 400 })
    .map((log, index) => ({ ...log, id: `packed ${index}`, message: 'bet' }));
  for (const from of [0, 100, 200]) {
    const answer = await ok(platform('/logs', { logs: logs.slice(from, from + 200) }));
    expect(answer).toEqual(
      from === 0 ? { stored: 200, repeated: 0 } : { stored: 100, repeated: 100 },
    );
  }

  const who = fc.oneof(fc.record({ uid: player }), fc.record({ userKey: player }));
  const property = fc.asyncProperty(
    who,
    fc.option(round),
    time,
    async (ids, roundId, startTime) => {
      const endTime = new Date(Date.parse(startTime) + 86_400_000).toISOString();
      const query = { operator: 1, ...ids, ...(roundId ? { roundId } : { startTime, endTime }) };
      const wanted = logs
        .filter(
          (log) =>
            log.operatorId === 1 && Object.keys(ids).every((name) => log[name] === ids[name]),
        )
        .filter((log) =>
          roundId ? log.roundId === roundId : log.at >= startTime && log.at <= endTime,
        )
        .map(({ at, ...log }) => ({ ...log, timestamp: at, transactionId: null }))
        .sort((a, b) => (a.timestamp + a.id < b.timestamp + b.id ? 1 : -1));
      expect(await ok(admin.get('/logger', query))).toEqual(wanted);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 25 });
});

it('is not misled where two ids have the same hash', async () => {
  const { keys, activity } = server.context.database;
  const [first] = await server.rows(BLOCKS.name);
  await keys.remove(activity, 'log_blocks__search', [first.id]);
  const clashing = [keyOf('id', 'clash'), keyOf('uid', 'clash'), keyOf('roundId', 'r1')];
  await keys.add(activity, 'log_blocks__search', [
    { id: first.id, keys: [...BLOCKS.keysOf(first), ...clashing] },
  ]);
  expect(await ok(search({ uid: 'clash', roundId: 'r1' }))).toEqual([]);
  const logs = [entry('clash', '2026-05-01T00:00:00Z')];
  expect(await ok(platform('/logs', { logs }))).toEqual({ stored: 1, repeated: 0 });
});

it('hashes ids as stored data expects', () => {
  expect(keyOf('id', 'a')).toBe(0xafe677844772);
  expect(keyOf('transactionId', 'a')).toBe(0xc747);
});

it.runIf(onPostgres)('looks for repeats without reading the keys of stored blocks', async () => {
  const { database } = server.context;
  const logs = Array.from({ length: 300 }, (_, index) =>
    entry(`spread ${index}`, new Date(Date.UTC(2026, 5, 1, index)).toISOString()),
  );
  await ok(platform('/logs', { logs }));
  await sql`analyze log_blocks, log_blocks__search`.execute(database.activity);
  const keys = Array.from({ length: 250 }, (_, index) => keyOf('id', `new ${index}`));
  await database.activity.transaction().execute(async (db) => {
    const rowsRead = () =>
      sql`select seq_tup_read, idx_tup_fetch from pg_stat_xact_user_tables
        where relid = 'log_blocks__search'::regclass`.execute(db);
    const before = await rowsRead();
    expect(await findBlocks(database, db, [keys])).toEqual([]);
    expect((await rowsRead()).rows).toEqual(before.rows);
  });
});

it('removes old logs and chat only with a retention, which is at least 90 days', async () => {
  expect(() => readSettings({ PITBOSS_RETENTION_DAYS: '89' })).toThrow('from 90');
  const ages = [89, 91].map((days) => [
    `${days}`,
    new Date(Date.now() - days * 86_400_000).toISOString(),
  ]);
  await ok(platform('/logs', { logs: ages.map(([id, at]) => entry(id, at, { roundId: 'old' })) }));
  const messages = ages.map(([id, at]) => ({ id, at, tableId: 1, type: 'system', message: id }));
  await ok(platform('/chat-messages', { messages }));
  const kept = async () => [
    ...(await ok(search({ roundId: 'old' }))).map(({ message }) => message),
    ...(await server.rows('chat_history')).map(({ message }) => message),
  ];

  await server.restart();
  expect(await kept()).toHaveLength(4);
  await server.restart({ env: { PITBOSS_RETENTION_DAYS: '90' } });
  await expect.poll(kept).toEqual(['89', '89']);
});
