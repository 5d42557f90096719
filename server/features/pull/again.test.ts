import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok } from '../../testing/client';
import { aProxy } from '../../testing/records';
import { PASSWORD } from '../../testing/startServer';
import { aCurrency, aLimit, anOperator, aTable, startMove } from './testing/oldBackEnd';

const line = (pattern) => expect.stringMatching(pattern);
const pairs = (rows, name) => rows.map((row) => [row.id, row[name]]);

it("gives a new install's records the source's ids, whatever stands in their places", async () => {
  const { server, runThrice } = await startMove({
    '/game-types': [
      { id: 1, name: 'Poker' },
      { id: 2, name: 'Dice' },
      { id: 4, name: 'Roulette' },
      { id: 40, name: 'Baccarat' },
    ],
    '/currencies': [aCurrency(1, 'USD'), aCurrency(7, 'EUR')],
    '/config': [
      { id: 1, key: 'default_poster', type: 1, value: 'a' },
      { id: 30, key: 'default_table_settings', type: 1, value: 'b' },
    ],
  });
  expect((await runThrice()).left).toEqual([]);
  const types = await server.rows('game_types');
  expect(
    types
      .filter(({ id }) => [1, 2, 4, 9, 40].includes(Number(id)))
      .map(({ id, name, family }) => [id, name, family]),
  ).toEqual([
    [1, 'Poker', 'poker'],
    [2, 'Dice', null],
    [4, 'Roulette', 'roulette'],
    [40, 'Baccarat', 'baccarat'],
  ]);
  expect(pairs(await server.rows('currencies'), 'code')).toEqual([
    [1, 'USD'],
    [7, 'EUR'],
  ]);
  expect(pairs(await server.rows('config'), 'key')).toEqual([
    [1, 'default_poster'],
    [30, 'default_table_settings'],
  ]);
});

it("hands out new ids well above the source's, also to back operators", async () => {
  const { admin, run } = await startMove({ '/operators': [anOperator(7), anOperator(50_000)] });
  await run();
  expect((await ok(admin.post('/operators', { name: 'Made here' }))).id).toBe(100_001);
  expect((await ok(admin.post('/proxies', aProxy()))).id).toBe(10_001);
});

it('changes only what changed, keeps what only Pitboss has, and first lists what it overwrites', async () => {
  const { admin, old, run, runThrice, server } = await startMove({
    '/operators': [anOperator(7), anOperator(8), anOperator(9)],
    '/limits': [aLimit(1), aLimit(2, { limitType: 1 })],
  });
  await run();
  const wazdanSettings = { secret: 'only-here' };
  await ok(
    admin.post('/operators/7', {
      name: 'Renamed here',
      ssUrl: 'https://spins.example',
      wazdanSettings,
    }),
  );
  await ok(admin.post('/operators/9', { ssUrl: 'https://spins.example' }));
  await ok(admin.delete('/limits/2'));
  await ok(admin.put('/game-types/1', { name: 'Ours' }));
  old.lists['/operators'][1].name = 'Renamed there';
  old.lists['/game-types'] = [{ id: 1, name: 'Roulette' }];

  const { counts, changedHere, status } = await runThrice();
  expect(changedHere).toEqual([
    line(/^game-types 1: admin changed it at .* It gets the source's name/),
    line(/^operators 7: admin changed it at .* It gets the source's name/),
    line(/^limits 2: .* It was removed, and comes back/),
  ]);
  expect(status.indexOf('operators 7: admin')).toBeLessThan(status.indexOf('Bringing'));
  expect([counts.operators, counts.limits]).toMatchObject([
    { created: 0, updated: 2 },
    { created: 1, updated: 0 },
  ]);
  expect(await ok(admin.get('/operators/7'))).toMatchObject({
    name: 'Operator 7',
    ssUrl: 'https://spins.example',
    wazdanSettings,
  });
  expect(pairs(await server.rows('limits'), 'limitType')).toEqual([
    [1, 0],
    [2, 1],
  ]);
});

it('leaves a record that was made here alone, and hangs nothing of the source on it', async () => {
  const { admin, runThrice } = await startMove({
    '/operators': [anOperator(1), anOperator(7)],
    '/engine-operators': [{ id: 1, name: 'Operator 1', secret: 'secret-of-1' }],
    '/limits': [aLimit(1, { partnerId: 1 }), aLimit(2)],
  });
  const own = await ok(admin.post('/operators', { name: 'Made here' }));
  await ok(admin.delete('/engine-operators/1'));
  const { isWhole, left, onlyHere } = await runThrice({ prune: true });
  expect(left).toEqual([
    'operators 1: Not brought: another operator was made here with this id',
    line(/^engine-operators 1: Not brought: /),
    "limits 1, partnerId: Not brought: the operator 1 here is another one than the source's",
  ]);
  expect(isWhole).toBe(false);
  expect(onlyHere).toContain('operators 1: "Made here" was made here');
  expect(await ok(admin.get('/operators/1'))).toMatchObject({ name: own.name, secret: own.secret });
});

it('never locks out the local Admin', async () => {
  const { admin, old, server, runThrice } = await startMove({
    '/users': [
      { id: 1, username: 'first', type: Role.Partner },
      { id: 5, username: 'ADMIN', type: Role.AdminChatManager },
      { id: 6, username: 'boss', type: Role.Admin },
    ],
  });
  expect(await runThrice({ prune: true })).toMatchObject({
    isWhole: true,
    counts: { users: { there: 3, here: 3 } },
  });
  expect(pairs(await server.rows('users'), 'username')).toEqual([
    [1, 'admin'],
    [6, 'boss'],
    [10_007, 'first'],
  ]);
  expect(
    (await server.anonymous.post('/token/get', { username: 'boss', password: PASSWORD })).status,
  ).toBe(401);

  // A pulled Admin takes over, and the source then drops them.
  await ok(admin.put('/users/6', { password: PASSWORD }));
  await ok(admin.put('/users/1', { disabled: true }));
  for (const change of [(users) => (users[2].type = Role.User), (users) => users.pop()]) {
    change(old.lists['/users']);
    await runThrice({ prune: true });
    expect((await server.rows('users'))[1]).toMatchObject({ id: 6, type: Role.Admin });
  }
});

it('removes only with --prune, only what it brought, and what depends on a record first', async () => {
  const { admin, old, run, runThrice, server } = await startMove({
    '/tables': [aTable(101), aTable(102), aTable(103)],
    '/operators': [anOperator(7), anOperator(8)],
    '/dealers': [
      { id: 5, uid: 'u', name: 'Ilze', password: 'ilze', manager: 1, tables: [101, 102] },
    ],
    '/limits': [aLimit(1), aLimit(2, { partnerId: 8 })],
  });
  await run();
  await ok(admin.post('/limits', { ...aLimit(undefined, { tableId: 103 }) }));
  Object.assign(old.lists, {
    '/tables': [aTable(101)],
    '/operators': [anOperator(7)],
    '/limits': [aLimit(3)],
  });
  old.lists['/dealers'][0].tables = [101];

  const kept = await run({ dryRun: true });
  expect(kept.onlyHere).toContain('operators 8: The source no longer has it. --prune removes it');
  expect(kept.left).toEqual([line(/^limits 3, .* duplicate/)]);

  const { isWhole, onlyHere } = await runThrice({ prune: true });
  expect(isWhole).toBe(true);
  expect(onlyHere).toContainEqual(
    line(/^tables 103: The source no longer has it, but it stays: .*Limits/),
  );
  expect((await server.rows('tables')).map(({ tableId }) => tableId)).toEqual([101, 103]);
  expect(pairs(await server.rows('limits'), 'tableId')).toEqual([
    [3, 101],
    [10_003, 103],
  ]);
  expect(await server.rows('operators')).toHaveLength(1);
});

it('removes nothing after a read that was not complete', async () => {
  const { old, run, server } = await startMove({ '/operators': [anOperator(7), anOperator(8)] });
  await run();
  old.lists['/operators'].pop();
  old.answer = (path) => path === '/dealers' && { raw: [500, '{"error": "Broken"}'] };
  const { isWhole, left, notes } = await run({ prune: true });
  expect([isWhole, left]).toEqual([false, [line(/^dealers: It could not be read whole. .* 500/)]]);
  expect(notes).toContain('--prune: Nothing was removed, since the read was not complete');

  old.answer = (path) => path === '/users/me' && { type: Role.Partner };
  await expect(run({ prune: true })).rejects.toThrow('--prune needs an Admin');
  expect(await server.rows('operators')).toHaveLength(2);
});

it('follows records that have exchanged a unique value, and a template without touching its limits', async () => {
  const settings = (max) => ({ table: { min: 1, max }, chips: [{ position: 0, value: 1 }] });
  const template = (max) => [
    {
      id: 4,
      name: 'Usual',
      limits: [{ tableId: 101, currency: 'EUR', type: 1, settings: settings(max) }],
    },
  ];
  const configs = (...keys) => keys.map((key, at) => ({ id: at + 1, key, value: at }));
  const { old, run, runThrice, server } = await startMove({
    '/aggr-config': configs('one', 'two'),
    '/limits-templates': template(100),
    '/limits': [
      aLimit(1, { templateId: 4, settings: settings(100) }),
      aLimit(2, { limitType: 1 }),
      aLimit(3, { limitType: 2 }),
    ],
  });
  await run();
  Object.assign(old.lists, {
    '/aggr-config': configs('two', 'one'),
    '/limits-templates': template(200),
  });
  [old.lists['/limits'][1].limitType, old.lists['/limits'][2].limitType] = [2, 1];
  expect(await runThrice()).toMatchObject({ isWhole: true, changes: 5 });
  expect(pairs(await server.rows('aggr_config'), 'key')).toEqual([
    [1, 'two'],
    [2, 'one'],
  ]);
  expect(pairs(await server.rows('limits'), 'version')).toEqual([
    [1, 1],
    [2, 2],
    [3, 2],
  ]);
});
