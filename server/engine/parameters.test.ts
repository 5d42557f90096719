import { expect, it } from 'vitest';
import { operationsOf } from '../allFeatures';
import { ok } from '../testing/client';
import { aProxy } from '../testing/records';
import { startServer } from '../testing/startServer';

// That a dry run which is taken changes nothing is held in `everyOperation.test.ts`.

const PLATFORM_KEY = 'platform-key-for-this-test-0123456789';
const server = await startServer({ env: { PITBOSS_PLATFORM_KEY: PLATFORM_KEY } });
const { admin, rows } = server;
const { paths } = await ok(admin.get('/openapi.json'));

const acting = server.routes
  .filter((route) => !route.startsWith('GET') || /(pause|resume)-all$/.test(route))
  .map((route) => route.replace('~', '/api/v1').split(' '));

async function call(method: string, path: string, query: string) {
  const authorization = `Bearer ${path.startsWith('/platform') ? PLATFORM_KEY : admin.token}`;
  const address = `${server.url}${path.replace(/:\w+/g, '1')}?${query}`;
  const response = await fetch(address, { method, headers: { authorization } });
  return [response.status, (await response.json()).message];
}

const offersDryRun = (method: string, path: string) =>
  paths[path.replace(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()]?.parameters?.some(
    ({ name }) => name === 'dryRun',
  );

it.each(['dry_run', 'dryrun'])('refuses ?%s on every route that acts', async (name) => {
  expect(acting.length).toBeGreaterThan(100);
  for (const [method, path] of acting) {
    expect(await call(method, path, `${name}=true`), path).toEqual([
      400,
      `This call has no parameter "${name}"`,
    ]);
  }
});

it('refuses a dry run on every route that does not offer one', async () => {
  const others = acting.filter(([method, path]) => !offersDryRun(method, path));
  expect(others).toContainEqual(['POST', '/api/v1/token/revoke']);
  for (const [method, path] of others) {
    expect(await call(method, path, 'dryRun=true'), path).toEqual([
      400,
      'This call has no dry run. Nothing was done',
    ]);
  }
});

it.each([
  'dryRun',
  'dryRun=',
  'dryRun=%20',
  'dryRun=maybe',
  'dryRun=true&dryRun[]=false',
  'digest=',
])('removes nothing on an unclear ?%s', async (query) => {
  const { proxyId } = await ok(admin.post('/proxies', aProxy()));
  const before = await rows('proxies');
  expect((await admin.delete(`/proxies/${proxyId}?${query}`)).status).toBe(400);
  expect(await rows('proxies')).toEqual(before);
  await ok(admin.delete(`/proxies/${proxyId}`));
});

it('has only these routes that are neither a GET nor an operation', () => {
  const routes = operationsOf(server.context.catalog).map(({ http }) => http?.replace(' ', ' ~'));
  expect(
    server.routes.filter((route) => !route.startsWith('GET') && !routes.includes(route)).sort(),
  ).toEqual([
    'POST /croupier/admin-dealer-names/',
    'POST /croupier/admin-video-secure/:tableId',
    'POST /platform/v1/chat-messages',
    'POST /platform/v1/freespin-outcomes',
    'POST /platform/v1/logs',
    'POST ~/admin-chat/get-dealer-tables',
    'POST ~/change-requests/marks',
    'POST ~/chat-phrases/try',
    'POST ~/operators/:id/check-wallet',
    'POST ~/progress/:id/cancel',
    'POST ~/sign-on/finish',
    'POST ~/sign-on/link',
    'POST ~/sign-on/start',
    'POST ~/token/get',
    'POST ~/token/refresh',
    'POST ~/token/revoke',
    'POST ~/users/check-reset-link',
    'POST ~/users/reset-password',
    'POST ~/users/update-password',
  ]);
});
