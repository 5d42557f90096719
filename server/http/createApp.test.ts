import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { connect } from 'node:net';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { createAjv } from '../../core/ajv';
import { widgets } from '../../resources/testing/widgets';
import { ok } from '../testing/client';
import { aSource, aWidget } from '../testing/records';
import { PASSWORD, startServer } from '../testing/startServer';
import { SECRET_KEY, temporaryFolder } from '../testing/temporaryData';

const PAGE = '<!doctype html><title>Console</title>';
const folder = await temporaryFolder();
await mkdir(path.join(folder, 'console/assets'), { recursive: true });
for (const [name, content] of Object.entries({
  'console/index.html': PAGE,
  'console/assets/app-1.js': 'script',
  'console/logo.webp': 'picture',
  'outside.txt': 'private',
})) {
  await writeFile(path.join(folder, name), content);
}

const server = await startServer({
  consoleDir: path.join(folder, 'console'),
  resources: [widgets],
});
const { admin, anonymous } = server;

/** Unlike `fetch`, this leaves the dots in a path. */
async function load(target) {
  const response = await new Promise((resolve) => get(server.url, { path: target }, resolve));
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the console', () => {
  test.each(['/', '/users', '/admin-chat/1.2', '/widgets/a.b@c.d?x=y.js', '/reset-password/a-b_c'])(
    'opens at %s',
    async (target) => {
      expect(await load(target)).toMatchObject({
        status: 200,
        body: PAGE,
        headers: { 'cache-control': 'no-cache', 'content-type': 'text/html; charset=utf-8' },
      });
    },
  );

  test.each([
    ['/assets/app-1.js', 'script', 'public, max-age=31536000, immutable'],
    ['/logo.webp', 'picture', 'no-cache'],
  ])('serves %s', async (target, body, caching) => {
    expect(await load(target)).toMatchObject({ body, headers: { 'cache-control': caching } });
  });

  test.each([
    '/assets/gone-2.js',
    '/assets',
    '/assets/',
    '/assets/app-1.js/x',
    '/gone.css',
    '/api',
    '/api/v1/nothing',
    '/assets/%00.js',
    `/assets/${'x'.repeat(300)}`,
  ])('answers %s with a 404 that is neither HTML nor cached', async (target) => {
    const { status, headers, body } = await load(target);
    expect([status, headers['cache-control']]).toEqual([404, 'no-store']);
    expect(JSON.parse(body)).toHaveProperty('message');
  });

  test.each([
    '/../outside.txt',
    '/assets/../../outside.txt',
    '/%2e%2e/outside.txt',
    '/..%2foutside.txt',
    '/..%5coutside.txt',
  ])('serves nothing outside its folder at %s', async (target) =>
    expect((await load(target)).status).toBe(404),
  );

  test('gets its settings from /config.json', async () => {
    expect(JSON.parse((await load('/config.json')).body)).toEqual({
      apiUrl: '/api/v1',
      cdnUrl: '/uploads',
      gameUrl: '',
      streamPlayer: 'hls',
      idleSeconds: 1200,
      idleCounts: 'requests',
      checksResetLinks: true,
    });
  });
});

test.each(['/', '/api/v1/users', '/nothing.js'])('%s has the security headers', async (target) => {
  const { headers } = await load(target);
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'no-referrer',
  });
  expect(headers['content-security-policy'].split(';')).toContain("script-src 'self'");
  expect(headers['content-security-policy']).not.toContain('unsafe-eval');
  expect(headers).not.toHaveProperty('strict-transport-security');
  expect(headers).not.toHaveProperty('access-control-allow-origin');
});

test('API answers are never cached', async () => {
  expect((await admin.get('/users')).headers.get('cache-control')).toBe('no-store');
});

test('the log has one JSON line for each call, and no secret', async () => {
  await admin.get('/source-proxies?apiKey=SECRET');
  await admin.post('/sources', aSource({ apiKey: 'SECRET' }));
  await admin.get('/nothing?apiKey=SECRET');
  await admin.get('/%zz?apiKey=SECRET');
  await load('/reset-password/SECRET');
  const forwarded = { 'content-type': 'application/json', 'x-forwarded-for': 'SECRET' };
  const broken = await anonymous.raw('POST', '/token/get', '{"password": SECRET}', forwarded);
  await server.restart();

  expect(server.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({
      method: 'GET',
      path: '/api/v1/source-proxies',
      status: 200,
      user: 'admin',
    }),
  );
  const written = server.logs.join('') + broken.body.message;
  for (const secret of ['SECRET', PASSWORD, admin.token]) expect(written).not.toContain(secret);
});

describe('OpenAPI', async () => {
  const { openapi, paths } = await ok(admin.get('/openapi.json'));
  const schemaOf = ({ content }) => content['application/json'].schema;

  test('lists the calls of every resource', () => {
    expect(openapi).toBe('3.1.0');
    for (const { wire, key, calls } of server.context.catalog.resources) {
      const [all, one] = ['', `/{${key.name}}`].map(
        (suffix) => paths[`/api/v1${wire.path}${suffix}`] ?? {},
      );
      const described = {
        read: all.get && one.get,
        create: all.post,
        update: one[wire.update.toLowerCase()],
        remove: one.delete,
      };
      expect(
        calls.filter((call) => !described[call]),
        wire.path,
      ).toEqual([]);
    }
  });

  test('describes parameters, bodies and who may call', () => {
    const { get: list, post: create } = paths['/api/v1/users'];
    expect(list.parameters.map(({ name }) => name).join(' ')).toBe(
      'username email role ids[] q view limit offset orderBy direction',
    );
    expect(paths['/api/v1/tables'].get.parameters.map(({ name }) => name)).toContain('inGroup[]');
    expect(list.parameters.filter(({ required }) => required)).toEqual([]);
    expect(schemaOf(create.requestBody).required).toEqual(['username']);
    expect(schemaOf(create.responses[200]).properties).not.toHaveProperty('password');
    expect(paths['/api/v1/token/get'].post.security).toEqual([]);
  });

  test('is true to the answers', async () => {
    await ok(admin.post('/widgets', aWidget()));
    await ok(
      admin.post('/widgets', aWidget({ kind: 'variable', value: 1, vendor: { server: 'a' } })),
    );
    await ok(admin.post('/sources', aSource()));
    const ajv = createAjv({ strict: false });
    for (const { wire } of server.context.catalog.resources.filter(({ calls }) =>
      calls.includes('read'),
    )) {
      const validate = ajv.compile(schemaOf(paths[`/api/v1${wire.path}`].get.responses[200]));
      validate(await ok(admin.get(wire.path)));
      expect(validate.errors, wire.path).toBeNull();
    }
  });
});

test('an HTTPS public URL turns on HSTS', async () => {
  const secure = await startServer({
    env: { PITBOSS_PUBLIC_URL: 'https://pitboss.example', PITBOSS_SECRET_KEY: SECRET_KEY },
  });
  expect((await secure.app.inject('/')).headers['strict-transport-security']).toContain('max-age=');
});

test('a connection that has sent nothing does not hold up the shutdown', async () => {
  const { app, url } = await startServer();
  const accepted = once(app.server, 'connection');
  const socket = connect(Number(new URL(url).port), '127.0.0.1').resume();
  await accepted;
  await Promise.all([app.close(), once(socket, 'close')]);
  expect(socket.destroyed).toBe(true);
});
