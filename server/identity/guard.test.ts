import { describe, expect, test } from 'vitest';
import { Role } from '../../core/access';
import { widgets } from '../../resources/testing/widgets';
import { createApp } from '../http/createApp';
import { ok, refusedAt } from '../testing/client';
import { addOperator, addPartner, addTable, aProxy, aSource, aWidget } from '../testing/records';
import { startServer } from '../testing/startServer';
import { guardRoutes } from '../http/guard';

// Chat History is the page that all four fixed roles have.
const server = await startServer({ resources: [{ ...widgets, page: '/chat-history' }] });
const { admin } = server;

await addTable(admin, 1);
await addTable(admin, 2);
const partners = [await addPartner(admin, 'Own group'), await addPartner(admin, 'Other group')];
const own = await addOperator(admin, 'Own', { partnerGroupId: partners[0].id });
const other = await addOperator(admin, 'Other', { partnerGroupId: partners[1].id });
const source = await ok(admin.post('/sources', aSource({ apiKey: 'secret-key' })));
for (const fields of [
  { code: 'mine', tableId: 1, operatorId: own.id },
  { code: 'theirs', tableId: 2, operatorId: other.id },
  { code: 'loose' },
]) {
  await ok(admin.post('/widgets', aWidget(fields)));
}

const CALLERS = {
  Admin: admin,
  'User with every page': await server.as(Role.User, { allowedPages: null }),
  'User with no page': await server.as(Role.User, { allowedPages: [] }),
  'User with Source Proxies': await server.as(Role.User, { allowedPages: ['/source-proxies'] }),
  'Game Provider': await server.as(Role.GameProvider, { tables: [1] }),
  'Game Provider Extended': await server.as(Role.GameProviderExtended, { tables: [1] }),
  Partner: await server.as(Role.Partner, { partners: [own.id] }),
  'Admin Chat Manager': await server.as(Role.AdminChatManager),
};

describe('pages', () => {
  const PATHS = ['/users', '/proxies', '/sources', '/source-proxies', '/widgets'];

  async function rightsAt(client, path) {
    const allowed = async (calls) => {
      const refused = (await Promise.all(calls)).map(({ status }) => status === 403);
      expect(new Set(refused).size, `${path} answers every verb alike`).toBe(1);
      return !refused[0];
    };
    const one = `${path}/404`;
    const reads = await allowed([client.get(path), client.get(one)]);
    const writes = await allowed([client.post(path, {}), client.put(one, {}), client.delete(one)]);
    return `${reads ? 'r' : '-'}${writes ? 'w' : '-'}`;
  }

  test.each([
    ['Admin', 'rw rw rw rw rw'],
    ['User with every page', 'r- rw rw rw rw'],
    ['User with no page', '-- -- -- -- --'],
    ['User with Source Proxies', '-- -- r- rw --'],
    ['Game Provider', '-- -- -- -- rw'],
    ['Game Provider Extended', '-- -- -- -- rw'],
    ['Partner', '-- -- -- -- rw'],
    ['Admin Chat Manager', '-- -- -- -- rw'],
  ])('%s: %s', async (caller, rights) => {
    const found = await Promise.all(PATHS.map((path) => rightsAt(CALLERS[caller], path)));
    expect(found.join(' ')).toBe(rights);
  });

  const CHAT = ['/admin-chat', '/chat-history'];
  const FLOOR = [...CHAT, '/table-operations', '/video-monitoring', '/overview'];

  test.each([
    ['Admin', null],
    ['User with no page', []],
    ['Admin Chat Manager', CHAT],
    ['Game Provider', FLOOR],
    ['Game Provider Extended', [...FLOOR, '/dealers', '/table-limits', '/limits']],
    ['Partner', ['/table-limits', '/chat-history', '/logs']],
  ])('/users/me lists the pages of %s', async (caller, pages) => {
    expect((await ok(CALLERS[caller].get('/users/me'))).allowedPages).toEqual(pages);
  });

  test('a page taken away closes at once', async () => {
    const client = await server.as(Role.User, { allowedPages: ['/proxies'] });
    await ok(client.post('/proxies', aProxy()));
    await ok(admin.put(`/users/${client.user.id}`, { allowedPages: ['/proxies-old'] }));
    expect((await client.get('/proxies')).status).toBe(403);
  });

  test('a route that declares no access cannot be added', async () => {
    const app = await createApp(server.context.settings, process.stderr);
    guardRoutes(app, server.context);
    expect(() => app.post('/forgotten', () => '')).toThrow('POST /forgotten declares no access');
  });
});

describe('a resource that is there only for a select', () => {
  const client = CALLERS['User with Source Proxies'];
  const names = { id: source.id, name: source.name };

  test('shows its names and nothing else', async () => {
    expect((await ok(client.get('/sources', { name: 'source', orderBy: 'name' }))).items).toEqual([
      names,
    ]);
    expect(await ok(client.get(`/sources/${source.id}`))).toEqual(names);
    expect(await ok(client.get('/sources/all'))).toEqual([names]);
  });

  test.each(['source=192', 'gameType=1', 'tableId=1', 'orderBy=apiKey', 'orderBy=order'])(
    'refuses ?%s',
    async (query) => expect((await client.get('/sources', query)).status).toBe(403),
  );

  test('is not named in a 409 to someone who may not open it', async () => {
    const { proxyId } = await ok(admin.post('/proxies', aProxy()));
    await ok(admin.put(`/sources/${source.id}`, { proxy: proxyId, proxyPort: 1 }));
    const remover = await server.as(Role.User, { allowedPages: ['/proxies'] });
    expect((await remover.delete(`/proxies/${proxyId}`)).body.message).toMatch(/Sources \(1\)/);
  });
});

describe.each([
  ['Game Provider', '/tables', 'tableId', 1, 2],
  ['Game Provider Extended', '/tables', 'tableId', 1, 2],
  ['Partner', '/operators', 'operatorId', own.id, other.id],
])('the rows of a %s', (caller, select, field, inside, outside) => {
  const client = CALLERS[caller];

  test('are the only ones listed, counted and offered', async () => {
    expect(await ok(client.get('/widgets'))).toMatchObject({
      items: [{ code: 'mine' }],
      pagination: { totalCount: 1 },
    });
    expect((await ok(client.get('/widgets', { search: 'theirs' }))).items).toEqual([]);
    expect((await ok(client.get(select))).items).toHaveLength(1);
    expect((await client.get(`${select}/${outside}`)).status).toBe(404);
  });

  test.each(['/widgets/theirs', '/widgets/loose'])('do not include %s', async (path) => {
    const calls = [client.get(path), client.put(path, { [field]: inside }), client.delete(path)];
    expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([404, 404, 404]);
  });

  test('can be written, but not moved or made outside', async () => {
    const { code } = await ok(client.post('/widgets', aWidget({ [field]: inside })));
    for (const value of [outside, null]) {
      expect((await client.put(`/widgets/${code}`, { [field]: value })).status).toBe(403);
      expect((await client.post('/widgets', aWidget({ [field]: value }))).status).toBe(403);
    }
    await ok(client.delete(`/widgets/${code}`));
  });
});

test('a role with no tables has no rows', async () => {
  const client = await server.as(Role.GameProvider);
  expect((await ok(client.get('/widgets'))).pagination.totalCount).toBe(0);
});

test('a reference outside the scope is one to nothing', async () => {
  await server.restart({ resources: [{ ...widgets, page: '/chat-history', scope: {} }] });
  const answer = await CALLERS['Game Provider'].post('/widgets', aWidget({ tableId: 2 }));
  expect(answer).toMatchObject(refusedAt('tableId', 'There is no table 2'));
});

test('a Partner sees only its own branch of the partner tree', async () => {
  expect((await ok(CALLERS.Partner.get('/partner-groups'))).items).toMatchObject([
    { name: 'Own group', operators: [{ name: 'Own' }] },
  ]);
});
