import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { writeCsv } from '../../../core/files/writeCsv';
import { withRights } from '../../testing/access';
import { undoLast } from '../../testing/audit';
import { ok, refusal, refusedAt } from '../../testing/client';
import { plantSecrets, storedSecrets } from '../../testing/secrets';
import { PASSWORD, startServer } from '../../testing/startServer';
import { flagNewMessages } from '../chat-flags/following';
import { importing } from './testing/files';

// The entities' own rules, on the demo's data.

const server = await startServer({ demo: true });
const { admin, context } = server;
await plantSecrets(server);
await flagNewMessages(server.context);
await server.addUser({ type: Role.Admin });
await ok(admin.post('/approval-rules', { page: '/config', verbs: ['remove'], fromRows: 9 }));
const editor = await withRights(server, ['*:view', '*:create', '*:edit']);
const bulk = (path, body, client = admin) => client.post(`${path}/bulk`, body);

const IMPORTED = context.catalog.resources.filter(
  ({ name, calls }) => calls.includes('create') && !/^(limits|(softswiss-)?currencies)$/.test(name),
);

it.each(IMPORTED)("takes the API's own list of $name for no change", async (resource) => {
  const callers = [
    [admin, {}],
    [admin, { 'x-secrets': 'hidden' }],
    ...(resource.adminWrites ? [] : [[editor, {}]]),
  ];
  for (const [client, headers] of callers) {
    const answer = await ok(
      client.raw('GET', `${resource.wire.path}?limit=1000`, undefined, headers),
    );
    const records = answer.items ?? answer;
    const text = writeCsv(Object.keys(records[0]), records.map(Object.values));
    expect(await ok(importing(client, resource.wire.path, text))).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: records.length,
    });
  }
});

describe('secrets', () => {
  it('answers a right guess as it does a wrong one', async () => {
    const { password } = await ok(admin.get('/dealers/1'));
    const { secret } = (await ok(admin.get('/operators/1'))).tomHornSettings;
    const tries = async (dealer, nested) => {
      const section = JSON.stringify({ secret: nested });
      const answers = [
        await importing(editor, '/dealers', ['id;password', `1;${dealer}`]),
        await importing(editor, '/operators', ['id;tomHornSettings', `1;${section}`]),
        await importing(editor, '/operators', ['id;tomHornSettings.secret', `1;${nested}`]),
        await bulk('/dealers', { keys: [1, 2], set: { password: dealer } }, editor),
        await bulk('/operators', { keys: [1], set: { tomHornSettings: section } }, editor),
      ];
      return answers.map(({ status, body }) => ({ status, body }));
    };
    const right = await tries(password, secret);
    expect(right).toMatchObject(right.map(() => refusal(400, 'may reveal secrets')));
    expect(await tries('wrong', 'wrong')).toEqual(right);
    await ok(importing(editor, '/dealers', ['name;password;Dealer', 'Newcomer;first;yes']));
  });

  it.each([admin, editor])('keeps those that an edited JSON cell lacks (%#)', async (client) => {
    const [before, mark] = [await storedSecrets(context), client.token.slice(-5)];
    await ok(
      importing(client, '/operators', ['id;tomHornSettings;apiKey', `1;{"partner":"${mark}"};`]),
    );
    const { settings } = await ok(admin.get('/partners-settings/1'));
    const cut = JSON.stringify({ ...settings, mark }, (name, value) =>
      /token|salt/.test(name) ? undefined : value,
    );
    const edit = (cell) => importing(client, '/partners-settings', ['id;settings', `1;${cell}`]);
    expect(await ok(edit(cut))).toMatchObject({ updated: 1 });
    expect(await edit('{}')).toMatchObject(refusedAt('line 2', 'would lose a secret'));
    expect(await storedSecrets(context)).toEqual(before);
    expect((await ok(admin.get('/operators/1'))).tomHornSettings.partner).toBe(mark);
  });
});

describe('users', () => {
  it('sets a first password, stores it nowhere in clear, and changes no existing one', async () => {
    const lines = ['id;username;password;Pages', '700;newcomer;A-first-password-7;'];
    await importing(admin, '/users', lines, {}, '?propose=true');
    await ok(importing(admin, '/users', lines));
    const signIn = { username: 'newcomer', password: 'A-first-password-7' };
    expect((await server.anonymous.post('/token/get', signIn)).body.code).toBe(2);
    const stored = await Promise.all([...context.tables.keys()].map(server.rows));
    expect(JSON.stringify([stored, server.logs])).not.toContain(signIn.password);
    expect(await importing(admin, '/users', lines)).toMatchObject(
      refusedAt('line 2', 'only in its form'),
    );
    expect(await bulk('/users', { keys: [700], set: { password: PASSWORD } })).toMatchObject(
      refusedAt('password'),
    );
  });

  it('never opens every page by a blank cell', async () => {
    const pagesAfter = async (cell) => {
      await ok(importing(admin, '/users', ['id;Pages', `700;${cell}`]));
      return (await ok(admin.get('/users/700'))).allowedPages;
    };
    expect(await pagesAfter('Sources, /dealers')).toEqual(['/sources', '/dealers']);
    expect(await pagesAfter('')).toEqual([]);
    expect(await pagesAfter('All pages')).toBeNull();
  });

  it('keeps one Admin, although no row alone removes the last', async () => {
    const { items } = await ok(admin.get('/users', { role: Role.Admin }));
    const lines = ['id;disabled', ...items.map(({ id }) => `${id};yes`)];
    expect(await importing(admin, '/users', lines)).toMatchObject(
      refusedAt(`line ${lines.length}`, 'Admin'),
    );
    const all = { filter: { role: Role.Admin }, set: { disabled: true } };
    expect(await bulk('/users', all)).toMatchObject(refusal(409, 'Admin'));
  });
});

it('makes a back operator for a kept id, and takes no id of one', async () => {
  const { displayName } = await ok(admin.get('/partners/2'));
  await ok(importing(admin, '/operators', ['id;Name;Group', `4000;Moved in;${displayName}`]));
  expect(await ok(admin.get('/operators/4000'))).toMatchObject({ partnerGroupId: 2 });
  expect(await ok(admin.get('/engine-operators/4000'))).toMatchObject({ name: 'Moved in' });
  await undoLast(admin);
  const { id } = await ok(admin.post('/engine-operators', { name: 'Alone', secret: 'its-own' }));
  expect(id).toBe(4001);
  expect(await importing(admin, '/operators', ['id;name', `${id};Clash`])).toMatchObject(
    refusedAt('line 2', 'belongs to a back operator'),
  );
});

it.each([
  ['/roles', ['name;rights', 'Fine;/limits:view', 'Odd;/nowhere:view'], 'nowhere'],
  ['/tables', ['tableId;gameType', '101;Roulette', '102;Poker'], 'cannot be changed'],
  ['/dealers', ['id;photo', '1;', '2;images/none.png'], 'images/none.png'],
  ['/partners', ['id;Operators', '1;[5]', '2;[5]'], 'another record is given too'],
  ['/localization/languages', ['id;name', '2;Español', '1;Inglés'], 'English can be neither'],
  [
    '/localization/help-and-tournaments/folders',
    ['id;type;gameFolder', ';help;new', '1;help;x'],
    'No folder can be changed',
  ],
])('names the line that a rule of %s refuses', async (path, lines, cause) => {
  const { status, body } = await importing(admin, path, lines);
  expect([status, body.errors]).toEqual([400, { 'line 3': expect.stringContaining(cause) }]);
});

it('refuses a term that a file has twice', async () => {
  const answer = await importing(
    admin,
    '/localization/terms',
    ['key', 'twice', 'twice'],
    {},
    '?dryRun=true',
  );
  expect(answer).toMatchObject(refusedAt('line 3', 'twice'));
});

it('needs the right to each kind of change', async () => {
  const creator = await withRights(server, ['/proxies:view', '/proxies:create']);
  const row = (host) => importing(creator, '/proxies', ['proxyId;source', `900;wss://${host}`]);
  await ok(row('a.example'));
  expect((await row('b.example')).status).toBe(403);
  expect((await bulk('/proxies', { keys: [900], remove: true }, editor)).status).toBe(403);
});

it('keeps a narrowed user to their own rows, by key, name and filter', async () => {
  const user = await server.as(Role.User, { allowedPages: null, tables: [201] });
  const { name } = await ok(admin.get('/tables/101'));
  const table = ['tableId;name;gameType;options', '101;Taken;1;{"isLeft":true}'];
  expect((await importing(user, '/tables', table)).status).toBe(403);
  expect(
    await importing(user, '/dealers', ['name;password;Dealer;tables', `Someone;pass;1;${name}`]),
  ).toMatchObject(refusedAt('line 2', 'names no table'));
  expect((await bulk('/tables', { keys: [101], set: { name: 'Taken' } }, user)).status).toBe(404);
  const renamed = await ok(bulk('/tables', { filter: { name: 'a' }, set: { name: 'Mine' } }, user));
  expect(renamed.updated).toBe(1);
  expect((await ok(admin.get('/tables/101'))).name).toBe(name);
});
