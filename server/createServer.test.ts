import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEMO_PASSWORD, SAMPLES } from '../simulator/demoData';
import { ok } from './testing/client';
import { aProxy, aSource } from './testing/records';
import { PASSWORD, startServer } from './testing/startServer';

test('without a password setting, the first start makes one up that must be changed', async () => {
  const server = await startServer({ env: { PITBOSS_ADMIN_PASSWORD: undefined } });
  const first = { username: 'admin', password: server.firstPassword };
  expect(await server.anonymous.post('/token/get', first)).toMatchObject({
    status: 403,
    body: { code: 2 },
  });
  const change = { ...first, newPassword: PASSWORD, newPasswordConfirm: PASSWORD };
  await ok(server.anonymous.post('/users/update-password', change));

  await server.restart({ env: { PITBOSS_ADMIN_PASSWORD: 'Too-late-now-1' } });
  expect(server.firstPassword).toBeUndefined();
  expect(await ok((await server.signIn()).get('/users/me'))).toMatchObject({ type: 1 });
  expect(server.logs.join('')).not.toContain(first.password);
});

test('records and sign-ins outlive a restart, and removed first records stay removed', async () => {
  const server = await startServer();
  const { admin } = server;
  const proxy = await ok(admin.post('/proxies', aProxy()));
  const source = await ok(admin.post('/sources', aSource({ proxy: proxy.proxyId, proxyPort: 1 })));
  await ok(admin.delete('/game-types/9'));

  await server.restart();
  expect((await ok(admin.get('/proxies'))).items).toEqual([proxy]);
  expect((await ok(admin.get('/sources'))).items).toEqual([source]);
  expect((await ok(admin.get('/game-types'))).items).toHaveLength(8);
});

test('only its owner can read the SQLite file', async () => {
  const { data } = await startServer({ env: { DATABASE_URL: undefined } });
  for (const name of ['pitboss.sqlite', 'pitboss.sqlite-wal'])
    expect(statSync(`${data.PITBOSS_DATA_DIR}/${name}`).mode & 0o777).toBe(0o600);
});

test('the demo loads every sample, once', async () => {
  const server = await startServer({ demo: true });
  const counts = () =>
    Promise.all(
      Object.keys(SAMPLES.records).map(
        async (name) => (await server.rows(name.replaceAll('-', '_'))).length,
      ),
    );
  const real = await startServer();
  const expected = [];
  for (const [name, records] of Object.entries(SAMPLES.records)) {
    expected.push(records.length + (await real.rows(name.replaceAll('-', '_'))).length);
  }
  expect(await counts()).toEqual(expected);
  await server.restart();
  expect(await counts()).toEqual(expected);
  await expect(server.signIn('studio.tech', DEMO_PASSWORD)).resolves.toHaveProperty('token');
});

test('the demo refuses real data, and adds nothing to it', async () => {
  const server = await startServer();
  await expect(server.restart({ demo: true })).rejects.toThrow('This is real data');
  await server.restart();
  expect((await ok(server.admin.get('/proxies'))).items).toEqual([]);
});

test('/healthz answers without sign-in', async () => {
  const { url } = await startServer();
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok' });
});
