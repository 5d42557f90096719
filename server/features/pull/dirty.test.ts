import { expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { HIDDEN } from '../../../core/audit/wire';
import { FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { ok } from '../../testing/client';
import { onPostgres } from '../../testing/temporaryData';
import { aCurrency, aLimit, anOperator, startMove } from './testing/oldBackEnd';

const line = (pattern) => expect.stringMatching(pattern);

it('keeps what a form would refuse, exactly, and lists it', async () => {
  const operator = anOperator(7, { name: ' X', apiVersion: 'v2', skin: 'neon', salt: null });
  const { admin, runThrice } = await startMove({
    '/operators': [{ ...operator, skinMap: [{ tableId: 999, type: 'alg', own: 1 }] }],
    '/limits': [
      aLimit(3, {
        settings: { ...FAMILY_DEFAULTS.roulette, table: { min: 50, max: 5000 }, chips: [] },
      }),
    ],
  });
  const { isWhole, kept } = await runThrice();
  expect(kept).toEqual([
    line(/^operators 7, name: .*at least 3/),
    line(/^operators 7, apiVersion: /),
    line(/^operators 7, skin: /),
    'operators 7, skinMap.tableId: It dangles: there is no table 999',
    line(/^limits 3, settings: .*chip/i),
  ]);
  expect(isWhole).toBe(true);
  // It makes up neither a secret nor a back operator.
  expect(await ok(admin.get('/operators/7'))).toMatchObject({ ...operator, skinMap: [{ own: 1 }] });
  expect((await ok(admin.get('/engine-operators'))).items).toEqual([]);
});

it('reads a value that came in another type, and says so', async () => {
  const settings = { table: { min: '1', max: '500' }, chips: [{ position: 0, value: '1' }] };
  const { admin, runThrice } = await startMove({
    '/tables': [
      {
        _id: '5f3a',
        tableId: '101',
        name: 7,
        gameType: '1',
        closed: 1,
        options: '{"isLeft":true}',
      },
    ],
    '/limits': [
      { ...aLimit('3', { settings: JSON.stringify(settings) }), type: null, limitType: null },
    ],
  });
  const { isWhole, converted } = await runThrice();
  expect(isWhole).toBe(true);
  expect(converted.map((each) => each.split(':')[0])).toEqual([
    ...['name', 'tableId', 'gameType', 'options', 'closed', 'id'].map(
      (name) => `tables 101, ${name}`,
    ),
    ...['type', 'settings', 'limitType'].map((name) => `limits 3, ${name}`),
  ]);
  expect(await ok(admin.get('/tables/101'))).toMatchObject({
    name: '7',
    closed: true,
    options: { isLeft: true },
  });
  expect(await ok(admin.get('/limits/3'))).toMatchObject({
    type: 1,
    limitType: 0,
    settings: { table: { max: 500 } },
  });
});

it('lists with its cause what cannot be stored, and brings the rest', async () => {
  const { admin, runThrice } = await startMove({
    '/operators': [
      anOperator(7, { partnerGroupId: 4, colour: 'red', unset: null, apiId: 'none' }),
      anOperator(8, { secret: 'secret-of-7' }),
    ],
    '/dealers': [
      { id: 5, uid: 'u', name: 'Ilze\0', password: 'ilze', manager: 1, tables: [101, 102] },
      { name: 'No id' },
      null,
    ],
    '/aggr-config': [
      { id: 2, key: 'Same', value: 1 },
      { id: 1, key: 'same', value: 2 },
      { id: 3, key: 'one', value: 1 },
      { id: 3, key: 'two', value: 1 },
    ],
    '/limits': [
      aLimit(12),
      aLimit(11),
      aLimit(13, { partnerId: 8 }),
      aLimit(14, { currency: 'XXX' }),
      aLimit(15, { limitType: 1, settings: null }),
    ],
  });
  const { isWhole, left, kept, counts, report } = await runThrice();
  expect(left.toSorted()).toEqual([
    'aggr-config 2, key: Not brought: it is a duplicate, since the aggr config 1 has the same key "Same"',
    'aggr-config 3 (again): The source has a duplicate with this id. Only one is brought',
    'dealers (1): Not brought: it has no id',
    'dealers (2): Not brought: it has no id',
    'dealers 5, name: The value "Ilze\\u0000" cannot be stored, so the field is not set',
    'dealers 5, tables: Left out: there is no table 102',
    line(
      /^limits 12, limitType: Not brought: it is a duplicate, .* partnerId 7, tableId 101, currency "EUR"/,
    ),
    'limits 13, partnerId: Not brought: there is no operator 8',
    'limits 14, currency: Not brought: there is no currency "XXX"',
    'limits 15, settings: Not brought: its settings are no JSON object',
    'operators 7, apiId: The value "none" cannot be stored, so the field is not set',
    'operators 7, colour: Pitboss has no such field',
    'operators 7, partnerGroupId: Left out: there is no partner 4',
    'operators 8, secret: Not brought: it is a duplicate, since the operator 7 has the same secret',
  ]);
  expect(isWhole).toBe(false);
  expect(kept.filter((each) => each.startsWith('limits'))).toEqual([]);
  expect(report).not.toContain('secret-of');
  expect(counts.dealers).toMatchObject({ there: 3, here: 1, left: 2, inPart: 1 });
  expect(counts.limits).toMatchObject({ there: 5, here: 1, left: 4 });
  expect(counts['aggr-config']).toMatchObject({ there: 4, here: 2, left: 2 });
  expect(await ok(admin.get('/dealers/5'))).toMatchObject({ tables: [101] });
});

it('does not count the fields that are to stay behind, nor the lists', async () => {
  const { run, old } = await startMove({
    '/operators': [anOperator(7, { createdAt: 1, colour: 'red' })],
  });
  const { isWhole, notes } = await run({
    skip: ['*.createdAt', 'operators.colour', 'chat-history'],
  });
  expect(isWhole).toBe(true);
  expect(notes).toContain('operators 7, createdAt: Pitboss has no such field');
  expect(old.calls).not.toContain('GET /chat-history');
  await expect(run({ skip: ['operator'] })).rejects.toThrow('"operator" is neither');
});

it('stores no number with fewer digits than it has, and no mask for a secret', async () => {
  const { old, run, server } = await startMove({
    '/operators': [anOperator(7, { salt: HIDDEN })],
  });
  old.answer = (path) =>
    path === '/aggr-config' && {
      raw: [200, '[{"id": 1, "key": "big", "value": {"id": 9007199254740993}}]'],
    };
  expect((await run()).left).toEqual([
    'operators 7, salt: Not brought: the source hides its secret from this user',
    line(/^aggr-config 1, value: A value with an overlong number/),
  ]);
  expect(await server.rows('operators')).toEqual([]);
});

it.runIf(onPostgres)('leaves behind only the record whose text outgrows an index', async () => {
  const key = Array.from({ length: 3000 }, (_, at) =>
    String.fromCodePoint(0x4e00 + ((at * 7919) % 20_000)),
  ).join('');
  const all = [1, 2, 3].map((id) => ({ id, key: id === 2 ? key : `key${id}`, value: 1 }));
  const { left, counts } = await (await startMove({ '/aggr-config': all })).run();
  expect(left).toEqual([line(/^aggr-config 2: Not brought: .*long/)]);
  expect(counts['aggr-config'].here).toBe(2);
});

it('brings a currency after its base, and takes links from either end', async () => {
  const following = (id, code, parentCode) =>
    aCurrency(id, code, { updateType: 2, parentCode, parentMultiplier: 2, toEUR: 5 });
  const { partnerGroupId: _, ...unlinked } = anOperator(8, { partnerGroupId: 0 });
  const { admin, runThrice } = await startMove({
    '/currencies': [
      following(2, 'CCC', 'BBB'),
      following(3, 'BBB', 'AAA'),
      aCurrency(4, 'AAA'),
      following(5, 'X', 'Y'),
      following(6, 'Y', 'X'),
    ],
    '/partners': [{ id: 3, displayName: 'Group', partners: [7, 8] }],
    '/operators': [anOperator(7, { partnerGroupId: null }), unlinked],
  });
  const { left } = await runThrice();
  expect(left.map((each) => each.split(':')[0])).toEqual([
    'currencies X, parentCode',
    'currencies Y, parentCode',
    'operators 7, partnerGroupId',
  ]);
  expect(await ok(admin.get('/currencies/CCC'))).toMatchObject({ id: 2, toEUR: 5 });
  expect((await ok(admin.get('/partners/3'))).partners).toEqual([8]);
});

it('gives no user more than the source plainly does', async () => {
  const { admin, runThrice } = await startMove({
    '/users': [
      { id: 11, username: 'all', type: Role.User, allowedPages: null },
      { id: 12, username: 'unsaid', type: Role.User },
      { id: 13, username: 'odd', type: 9, allowedPages: null },
      {
        id: 14,
        username: 'narrow',
        type: Role.User,
        allowedPages: [],
        tables: [5],
        password: 'a-hash',
      },
    ],
  });
  const { left, report } = await runThrice();
  const { items } = await ok(admin.get('/users', { orderBy: 'username' }));
  expect(items.slice(1).map(({ username, allowedPages }) => [username, allowedPages])).toEqual([
    ['all', null],
    ['odd', []],
    ['unsaid', []],
  ]);
  expect(left.at(-1)).toMatch(/^users 14: Not brought: .* they would see all/);
  expect(report).not.toContain('a-hash');
  expect(report).toContain('Users come without passwords');
});
