import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok } from '../../testing/client';
import { aProxy } from '../../testing/records';
import { PASSWORD } from '../../testing/startServer';
import { aCurrency, aLimit, anOperator, startMove } from './testing/oldBackEnd';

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

it('keeps a suspension and a rotated secret, which the source knows nothing of', async () => {
  const { admin, run, runThrice } = await startMove({
    '/operators': [anOperator(7), anOperator(8)],
    '/engine-operators': [{ id: 7, name: 'Operator 7', secret: 'secret-of-7' }],
  });
  await run();
  await ok(admin.post('/operators/7/suspend', {}, { 'x-reason': 'Why' }));
  const rotated = await ok(admin.post('/operators/7/rotate-secret', { overlapHours: 1 }));
  const { counts, changedHere } = await runThrice();
  expect([changedHere, counts.operators.updated]).toEqual([[], 0]);
  expect(await ok(admin.get('/operators/7'))).toEqual(rotated);
  expect((await ok(admin.get('/engine-operators/7'))).secret).toBe(rotated.secret);
  expect((await ok(admin.get('/operators/8'))).suspended).toBe(false);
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
  expect(onlyHere).toContain('operators 1: It was made here (name "Made here")');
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

it('leaves a user their roles and password, and a record the value that it cannot replace', async () => {
  const { admin, old, run, runThrice } = await startMove({
    '/users': [{ id: 7, username: 'maria', type: Role.User, allowedPages: [], roles: [2] }],
    '/config': [{ id: 4, key: 'chat', type: 1, value: 200 }],
  });
  expect((await run()).left).toEqual([line(/^users 7, roles: Roles are defined here/)]);
  expect((await ok(admin.get('/users/7'))).roles).toEqual([]);
  await ok(admin.put('/users/7', { roles: [1], password: PASSWORD }));
  old.lists['/users'] = [{ id: 7, username: 'mary', type: Role.User, allowedPages: [] }];
  old.lists['/config'][0].type = 'one';

  const { changedHere, left } = await runThrice();
  expect([changedHere, left]).toEqual([[], [line(/^config 4, type: .* cannot be stored/)]]);
  expect(await ok(admin.get('/users/7'))).toMatchObject({ username: 'mary', roles: [1] });
  expect(await ok(admin.get('/config/4'))).toMatchObject({ type: 1, value: 200 });
});
