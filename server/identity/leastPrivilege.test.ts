import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { Role, VERBS } from '../../core/access';
import { mainPages, rightOf, verbsOn } from '../../core/pages';
import { CAPABILITIES } from '../../core/wire';
import { startDemo } from '../../simulator/testing/startDemo';
import { operationsOf } from '../allFeatures';
import { aggregatorWatcher, floorWatcher } from '../features/floor/watchers';
import { withRights, withToken } from '../testing/access';
import { ok } from '../testing/client';
import { plantSecrets, storedSecrets } from '../testing/secrets';
import { alarmsOf, look } from '../testing/watch';

// Every route, with a viewer, an editor without `reveal` and an API token.

const demo = await startDemo();
const { server, admin } = demo;
await demo.makeSampleGrants();
await plantSecrets(server);
// Request 1 waits, and holds a secret.
await admin.put('/sources/2?propose=true', { apiKey: 'the-key-of-a-request' });
// Alarm 1 is open, about the sample grants.
await look(server);
await alarmsOf(server, 'grants');
const isSettled = ({ state }) => state === 'audited';
await vi.waitUntil(async () => (await server.rows('sys_outbox')).every(isSettled), 20_000);
// Otherwise a read would look again, and store that, once the last look is some seconds old.
for (const watcher of [floorWatcher(server.context), aggregatorWatcher(server.context)]) {
  const seen = await watcher.current();
  Object.assign(watcher, { current: async () => structuredClone(seen) });
}
await demo.stopSimulator();

const { catalog } = server.context;
const secrets = await storedSecrets(server.context);
const sought = [...secrets, 'the-key-of-a-request'];
const operations = operationsOf(catalog);
const operationAt = (route) => operations.find(({ http }) => `${http}` === route.replace('~', ''));
const routes = server.routes.filter((route) => !/ \/platform\/|token\/revoke|events/.test(route));

const all = (...verbs) => verbs.map((verb) => `*:${verb}`);
const viewer = await withRights(server, all('view'));
const editor = await withRights(server, all('view', 'create', 'edit', 'remove', 'export'));
const readingToken = await withToken(server, admin, all('view'));
const editingToken = await withToken(server, editor, all(...VERBS));

/** What anyone may do for their own account. A token may do none of it. */
const isOwn = (route) =>
  /~\/(profile|api-tokens|preferences|shared-filters|sign-on\/link)/.test(route);
const isExport = (route) => /\/(exports?|evidence)\b/.test(route);
const changesAccess = (route) =>
  /~\/(users|roles|approval-rules|alarm-channels|change-requests)/.test(route) &&
  operationAt(route) !== undefined;

type Sent = { key?: string; query?: string; body?: object };

async function call({ token }, route, { key = '1', query = '', body }: Sent = {}) {
  const [method, pattern] = route.replace('~', '/api/v1').split(' ');
  const path = pattern.replace(':secret', 'secret').replace(/:\w+/g, key);
  const headers = {
    authorization: `Bearer ${token}`,
    ...(body && { 'content-type': 'application/json' }),
  };
  const response = await fetch(server.url + path + query, {
    method,
    headers,
    body: body && JSON.stringify(body),
  });
  const bytes = new Uint8Array(await response.arrayBuffer());
  const isZip = response.headers.get('content-type') === 'application/zip';
  const text = Buffer.concat(isZip ? Object.values(unzipSync(bytes)) : [bytes]).toString();
  expect(response.status, route).not.toBe(500);
  expect(
    sought.filter((secret) => text.includes(secret)),
    `${route} ${key} ${query}`,
  ).toEqual([]);
  return { status: response.status, text };
}

const KEYS = ['1', '2', '101', 'EUR'];

/** Also the whole audit, which has every secret as it was made. */
async function readEverything(caller) {
  let hidden = 0;
  for (const route of routes.filter((each) => each.startsWith('GET') && !operationAt(each))) {
    for (const key of route.includes(':') ? KEYS : ['1']) {
      for (const query of ['?limit=1000', '?operator=1&operatorId=1&tableId=101&kind=chips'])
        hidden += Number((await call(caller, route, { key, query })).text.includes('(hidden)'));
    }
  }
  for (const { id } of (await ok(caller.get('/audit?limit=1000'))).items)
    await call(caller, 'GET ~/audit/:id/items', { key: String(id), query: '?limit=1000' });
  return hidden;
}

/** All but the traces of a caller's own calls, and commands that are in the audit and wait to be swept. */
async function stored() {
  const tables = [...server.context.tables.keys()].filter(
    (name) => !/^sys_(attempts|sessions|api_tokens|progress)$/.test(name),
  );
  const rows = await Promise.all(tables.map((name) => server.rows(name)));
  return JSON.stringify(rows.map((own) => own.filter((row) => !isSettled(row))));
}

test('the data has secrets of every kind to find', () => {
  expect(secrets.length).toBeGreaterThan(80);
  expect(secrets).toEqual(expect.arrayContaining(['in-free-json', 'a-former-api-key']));
});

test.each([
  ['a viewer', viewer],
  ["an Admin's token that only views", readingToken],
])(
  '%s finds no secret, and no route that writes or exports',
  async (_, caller) => {
    const before = await stored();
    expect(await readEverything(caller)).toBeGreaterThan(10);
    const forbidden = routes.filter(
      (route) => (operationAt(route) ?? isExport(route)) && !isOwn(route),
    );
    expect(forbidden.length).toBeGreaterThan(120);
    for (const route of forbidden) {
      const body = route.startsWith('GET')
        ? undefined
        : { resource: 'operators', rows: 1, columns: 'a' };
      const sent = route.includes('audit/exports') ? { body } : {};
      expect((await call(caller, route, sent)).status, route).toBe(403);
    }
    for (const route of routes.filter((each) => !each.startsWith('GET'))) await call(caller, route);
    expect(await stored()).toBe(before);
  },
  60_000,
);

test.each([
  ['an editor without reveal', editor],
  ['their token, though it asks for every right', editingToken],
])(
  '%s finds no secret, keeps those that are stored, and changes no access',
  async (_, caller) => {
    expect(await readEverything(caller)).toBeGreaterThan(10);
    for (const route of routes.filter((each) => changesAccess(each) || each.includes('/secrets/')))
      expect((await call(caller, route)).status, route).toBe(403);

    // Each record goes back as it came, with one change, as a preview and for real.
    for (const [route, change] of [
      ['POST ~/operators/:id', { homeUrl: caller.token.slice(-6) }],
      ['POST ~/operators/json/:id', { authUrl: caller.token.slice(-6) }],
      ['POST ~/engine-operators/:id', { urls: { credit: caller.token.slice(-6) } }],
      ['PUT ~/dealers/:id', { shortName: caller.token.slice(-6) }],
      ['PUT ~/sources/:id', { name: caller.token.slice(-6) }],
      ['PUT ~/source-proxies/:id', { url: caller.token.slice(-6) }],
      ['PUT ~/partners-settings/:id', {}],
    ]) {
      const body = {
        ...JSON.parse((await call(caller, route.replace(/^\w+/, 'GET'))).text),
        ...change,
      };
      for (const query of ['?dryRun=true', ''])
        expect(await call(caller, route, { body, query }), route).toMatchObject({ status: 200 });
    }
    for (const route of routes.filter((each) => operationAt(each) && !isOwn(each))) {
      for (const key of ['1', '101']) await call(caller, route, { key, query: '?dryRun=true' });
    }
    for (const { id } of (await ok(caller.get('/audit?limit=20'))).items)
      await call(caller, 'POST ~/audit/:id/undo', { key: String(id), query: '?dryRun=true' });
    expect(await storedSecrets(server.context)).toEqual(secrets);
  },
  60_000,
);

test("even an Admin's token with every right changes no user, role, token or sign-in", async () => {
  const strongest = await withToken(server, admin, all(...VERBS));
  for (const route of [
    ...routes.filter((each) => changesAccess(each) || isOwn(each)),
    'POST ~/token/revoke',
  ])
    expect((await call(strongest, route)).status, route).toBe(403);
  expect((await strongest.get('/operators/1')).body.secret).toBe(
    (await admin.get('/operators/1')).body.secret,
  );
});

test("a role's grid offers a verb for every operation on its page, and no other write", () => {
  for (const page of mainPages(catalog.pages, CAPABILITIES)) {
    const asked = operations.flatMap(({ access }) =>
      typeof access !== 'string' && access.pages.includes(rightOf(page))
        ? [access.verbs ?? ['edit']]
        : [],
    );
    for (const verbs of asked)
      expect(
        verbs.filter((verb) => verbsOn(page).includes(verb)),
        page.path,
      ).not.toEqual([]);
    for (const verb of ['create', 'edit', 'remove'].filter((each) => verbsOn(page).includes(each)))
      expect(asked.flat(), page.path).toContain(verb);
  }
});

test('a User with a page keeps all that the page gave', async () => {
  const user = await server.as(Role.User, { allowedPages: ['/sources'] });
  const { apiKey } = await ok(user.get('/sources/1'));
  expect(secrets).toContain(apiKey);
  await ok(user.post('/audit/exports', { resource: 'sources', rows: 1, columns: 'name' }));
  await ok(user.put('/sources/1', { order: 7 }));
});
