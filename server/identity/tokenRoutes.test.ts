import { describe, expect, test } from 'vitest';
import { Role } from '../../core/access';
import { CAPABILITIES } from '../../core/wire';
import { removeExpired } from '../jobs';
import { ok, refusedAt } from '../testing/client';
import { letPass } from '../testing/clock';
import { PASSWORD, startServer } from '../testing/startServer';

// Trusting loopback lets each test come from an address of its own.
const server = await startServer({ env: { PITBOSS_TRUSTED_PROXIES: '127.0.0.1' } });
const { admin, anonymous } = server;

const from = (address) => ({ 'x-forwarded-for': address });
const getToken = (username, password, address = '192.0.2.1') =>
  anonymous.post('/token/get', { username, password }, from(address));
const refresh = ({ refreshToken }) =>
  anonymous.post('/token/refresh', { refreshToken, username: 'any' });
const statusOf = async ({ token }) => (await server.withToken(token).get('/users/me')).status;

describe('sign-in', () => {
  test('gives tokens that open /users/me, and stores only their hashes', async () => {
    const { id } = await server.addUser({ username: 'Иван', allowedPages: ['/sources'] });
    const tokens = await ok(getToken(' иВАН ', PASSWORD));
    expect(Object.keys(tokens)).toEqual(['token', 'refreshToken']);
    expect(await ok(server.withToken(tokens.token).get('/users/me'))).toEqual({
      id,
      username: 'Иван',
      email: null,
      type: Role.User,
      allowedPages: ['/sources'],
      capabilities: CAPABILITIES,
    });
    const stored = JSON.stringify(await server.rows('sys_tokens'));
    for (const token of Object.values(tokens)) expect(stored).not.toContain(token);
    expect((await server.rows('sys_credentials'))[0].hash).toMatch(/^\$argon2id\$/);
  });

  test.each([
    ['admin', 'Wrong-password-1'],
    ['admin', `${PASSWORD} `],
    ['nobody', PASSWORD],
  ])('refuses "%s" with "%s" in the same words', async (username, password) => {
    const message = 'Wrong username or password';
    const { status, body } = await getToken(username, password);
    expect([status, body]).toEqual([401, { message, error: message, fault: expect.any(Object) }]);
  });

  test('names a missing field', async () => {
    expect(await getToken('admin', '')).toMatchObject(refusedAt('password', 'required'));
  });

  test('neither token stands in for the other', async () => {
    expect(await statusOf({ token: admin.refreshToken })).toBe(401);
    expect((await refresh({ refreshToken: admin.token })).status).toBe(401);
  });
});

describe('a session', () => {
  test('rotates its refresh token, with a minute of grace that repeats do not extend', async () => {
    const first = await server.signIn();
    const tabs = await Promise.all([ok(refresh(first)), ok(refresh(first)), ok(refresh(first))]);
    expect(new Set([first, ...tabs].map(({ refreshToken }) => refreshToken)).size).toBe(4);
    expect(await Promise.all(tabs.map(statusOf))).toEqual([200, 200, 200]);
    letPass({ seconds: 45 });
    await ok(refresh(first));
    letPass({ seconds: 16 });
    expect((await refresh(first)).status).toBe(401);
    await ok(refresh(tabs[0]));
  });

  test('needs a refresh after 15 minutes', async () => {
    const session = await server.signIn();
    letPass({ minutes: 15 });
    expect(await statusOf(session)).toBe(401);
    expect(await statusOf(await ok(refresh(session)))).toBe(200);
  });

  test('ends when idle, and lasts while requests come', async () => {
    const [busy, idle] = [await server.signIn(), await server.signIn()];
    letPass({ minutes: 14 });
    expect(await statusOf(busy)).toBe(200);
    // Last-seen is written after the answer, and a restart waits for it.
    await server.restart();
    letPass({ minutes: 7, seconds: 1 });
    expect((await refresh(idle)).status).toBe(401);
    await ok(refresh(busy));
  });

  test('ends on log-out with all its tokens, and leaves other sign-ins', async () => {
    const session = await server.signIn();
    const renewed = await ok(refresh(session));
    await ok(session.post('/token/revoke'));
    expect([await statusOf(session), await statusOf(renewed)]).toEqual([401, 401]);
    expect((await refresh(renewed)).status).toBe(401);
    expect(await statusOf(admin)).toBe(200);
  });

  const password = 'Another-password-2';
  const change = { password: PASSWORD, newPassword: password, newPasswordConfirm: password };

  test.each([
    ['an Admin sets the password', ({ id }) => admin.put(`/users/${id}`, { password })],
    ['the user is removed', ({ id }) => admin.delete(`/users/${id}`)],
    [
      'the user changes the password',
      ({ username }) => anonymous.post('/users/update-password', { username, ...change }),
    ],
  ])('ends when %s, even one that is just starting', async (_, act) => {
    const session = await server.as(Role.User);
    const racing = Array.from({ length: 4 }, () => getToken(session.user.username, PASSWORD));
    await ok(act(session.user));
    expect([await statusOf(session), (await refresh(session)).status]).toEqual([401, 401]);
    for (const { status, body } of await Promise.all(racing)) {
      expect(status === 200 ? await statusOf(body) : status).toBe(401);
    }
  });
});

describe('the rate limit', () => {
  const times = async (count, call) =>
    (await Promise.all(Array.from({ length: count }, call))).map(({ status }) => status);

  test('allows ten guesses, parallel or not, then locks that address out for a while', async () => {
    const { username } = await server.addUser();
    const guesses = await times(14, () => getToken(username, 'guess', '192.0.2.2'));
    expect(guesses.filter((status) => status === 401)).toHaveLength(10);

    const locked = await getToken(username.toUpperCase(), PASSWORD, '192.0.2.2');
    expect(locked.status).toBe(429);
    expect(Number(locked.headers.get('retry-after'))).toBeGreaterThan(0);
    const change = {
      username,
      password: PASSWORD,
      newPassword: 'New-one-1',
      newPasswordConfirm: 'New-one-1',
    };
    expect((await anonymous.post('/users/update-password', change, from('192.0.2.2'))).status).toBe(
      429,
    );

    await ok(getToken(username, PASSWORD, '192.0.2.3'));
    letPass({ minutes: 15 });
    await ok(getToken(username, PASSWORD, '192.0.2.2'));
  });

  test('forgets the failures at a right password', async () => {
    const { username } = await server.addUser();
    await times(9, () => getToken(username, 'guess'));
    await ok(getToken(username, PASSWORD));
    expect(await times(2, () => getToken(username, 'guess'))).toEqual([401, 401]);
  });

  test('allows one address 100 failures of any kind', async () => {
    const body = { resetToken: 'guess', newPassword: PASSWORD, newPasswordConfirm: PASSWORD };
    await times(99, () => anonymous.post('/users/update-password', body, from('192.0.2.4')));
    await ok(getToken('admin', PASSWORD, '192.0.2.4'));
    expect((await getToken('one', 'guess', '192.0.2.4')).status).toBe(401);
    expect((await getToken('two', 'guess', '192.0.2.4')).status).toBe(429);
  });
});

test('housekeeping removes what has lapsed, and only that', async () => {
  const fresh = await startServer();
  letPass({ hours: 1 });
  const current = await fresh.signIn();
  await removeExpired(fresh.context);
  expect(await fresh.rows('sys_sessions')).toHaveLength(1);
  expect(await fresh.rows('sys_tokens')).toHaveLength(2);
  await ok(current.get('/users/me'));
});
