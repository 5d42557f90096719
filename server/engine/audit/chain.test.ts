import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sha256 } from '../../digest';
import { createAll } from '../../testing/changeSets';
import { ok } from '../../testing/client';
import { aProxy } from '../../testing/records';
import { PASSWORD, startServer } from '../../testing/startServer';

const server = await startServer();
const { admin } = server;

async function readAudit() {
  const items = await server.rows('sys_audit_items');
  return (await server.rows('sys_audit_entries')).map((entry) => ({
    ...entry,
    items: items.filter(({ entryId }) => entryId === entry.id),
  }));
}

async function entriesOf(act) {
  const { length } = await readAudit();
  await act();
  return (await readAudit()).slice(length);
}

// The format is spelled out again here: stored chains break if the server's ever drifts from it.
const HASHED =
  'id at actorId actor address action resource key reason itemCount itemsDigest format via operation request approvers';
const digest = (values) =>
  createHash('sha256')
    .update(values.map((value) => `${JSON.stringify(value)}\n`).join(''))
    .digest('hex');

test('each write is one entry: who, from where, why, before and after', async () => {
  const proxy = aProxy();
  const path = `/proxies/${proxy.proxyId}`;
  const entries = await entriesOf(async () => {
    await ok(admin.post('/proxies', proxy));
    await ok(
      admin.put(path, { source: 'wss://new' }, { 'x-reason': encodeURIComponent('Переезд 100%') }),
    );
    await ok(admin.delete(path));
  });
  const common = {
    actor: 'admin',
    address: '127.0.0.1',
    resource: 'proxies',
    key: `${proxy.proxyId}`,
  };
  expect(entries).toMatchObject([
    { ...common, action: 'create', reason: null, items: [{ before: null }] },
    { ...common, action: 'update', reason: 'Переезд 100%' },
    { ...common, action: 'remove', items: [{ after: null }] },
  ]);
  const [{ before, after }] = entries[1].items;
  expect([JSON.parse(before), JSON.parse(after)]).toMatchObject([
    { ...proxy, version: 1 },
    { ...proxy, source: 'wss://new', version: 2 },
  ]);
});

test('a set of several changes is one entry', async () => {
  const entries = await entriesOf(() => createAll(server, 'proxies', [aProxy(), aProxy()]));
  expect(entries).toMatchObject([{ key: null, itemCount: 2, items: [{}, {}] }]);
});

test('refusals, empty changes and token upkeep leave no entry', async () => {
  const { refreshToken } = await server.signIn();
  const entries = await entriesOf(async () => {
    await admin.post('/proxies', {});
    await ok(admin.put('/game-types/1', { name: 'Roulette' }));
    await ok(server.anonymous.post('/token/refresh', { refreshToken }));
  });
  expect(entries).toEqual([]);
});

const LONGEST = '理'.repeat(1000);

test.each([
  ['percent-encoded', encodeURIComponent(LONGEST)],
  ['in base64', `=?UTF-8?B?${Buffer.from(LONGEST).toString('base64')}?=`],
])('the longest reason is kept whole when it comes %s', async (_, header) => {
  await ok(admin.post('/proxies', aProxy(), { 'x-reason': header }));
  expect((await ok(admin.get('/audit'))).items[0].reason).toBe(LONGEST);
});

test.each(['100%', '%00', 'x'.repeat(1001), '=?UTF-8?B?/w==?=', '=?UTF-8?B?*?='])(
  'a bad X-Reason (%#) is refused',
  async (reason) => {
    expect(await admin.post('/proxies', aProxy(), { 'x-reason': reason })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('X-Reason') },
    });
  },
);

test('a password is recorded as a fact, never as a value or a hash', async () => {
  const [second, third] = ['Second-password-2', 'Third-password-3'];
  const entries = await entriesOf(async () => {
    const { id, username } = await server.addUser();
    const body = { password: second, passwordConfirm: second };
    await ok(admin.put(`/users/${id}`, body, { 'idempotency-key': 'one' }));
    const change = { username, password: second, newPassword: third, newPasswordConfirm: third };
    await ok(server.anonymous.post('/users/update-password', change));
  });
  expect(entries.map(({ action }) => action)).toEqual(['create', 'update', 'change-password']);
  expect(JSON.parse(entries[1].items[0].after).password).toBe('(changed)');
  const stored = JSON.stringify([await readAudit(), await server.rows('sys_idempotency')]);
  for (const secret of [PASSWORD, second, third, '$argon2']) expect(stored).not.toContain(secret);
});

test('parallel writers on two instances make one unbroken chain', async () => {
  const other = await startServer({ env: server.data });
  const writers = Array.from({ length: 30 }, (_, index) => (index % 2 ? admin : other.admin));
  const added = await entriesOf(() =>
    Promise.all(writers.map((writer) => ok(writer.post('/proxies', aProxy())))),
  );
  expect(added).toHaveLength(30);

  let head = { id: 1, sequence: 0, hash: '0'.repeat(64) };
  for (const entry of await readAudit()) {
    const items = createHash('sha256');
    for (const { resource, key, seals, ...texts } of entry.items) {
      const { names = [], salts } = JSON.parse(seals) ?? {};
      const [before, after] = [texts.before, texts.after].map(
        (text) =>
          text &&
          JSON.stringify(JSON.parse(text), (name, value) =>
            names.includes(name) && typeof value === 'string'
              ? sha256(`${salts.shift()} ${JSON.stringify(value)}`)
              : value,
          ),
      );
      if (seals) items.update(`${names.join()}\n`);
      items.update(`${JSON.stringify([resource, key, before?.length, after?.length])}\n`);
      items.update(before ?? '').update(after ?? '');
    }
    const sealed = {
      ...entry,
      reason: [sha256(`${entry.reasonSeal} ${JSON.stringify(entry.reason)}`)],
    };
    const hash = digest([head.hash, ...HASHED.split(' ').map((name) => sealed[name])]);
    head = { id: 1, sequence: head.sequence + 1, hash };
    expect(entry).toMatchObject({ id: head.sequence, hash, itemsDigest: items.digest('hex') });
  }
  expect(await server.rows('sys_audit_head')).toEqual([head]);
});
