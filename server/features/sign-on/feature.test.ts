import { expect, test } from 'vitest';
import { startSignOn } from '../../../simulator/signOn';
import { cleanUp } from '../../testing/cleanUp';
import { ok, refusal, refusedAt } from '../../testing/client';
import { letPass } from '../../testing/clock';
import { withToken } from '../../testing/access';
import { PASSWORD, startServer } from '../../testing/startServer';

// Against oidc-provider, on loopback.

async function start({ claimsInIdToken = false, env = {} } = {}) {
  const people = {};
  const provider = await startSignOn({ pitbossUrl: () => server.url, people, claimsInIdToken });
  cleanUp(() => provider.stop());
  const server = await startServer({
    env: { ...provider.environment, PITBOSS_IDLE_SECONDS: '86400', ...env },
  });
  const role = await ok(
    server.admin.post('/roles', {
      name: 'Studio',
      rights: ['/proxies:view'],
      ssoGroups: ['studio'],
    }),
  );

  /** Goes through the provider as a browser does, and gives what the console would send. */
  async function visit({ url, pending }, subject) {
    const cookies = new Map();
    while (!url.startsWith(server.url)) {
      const address = url.includes('/interaction/') ? `${url}?as=${subject}` : url;
      const headers = { cookie: [...cookies.values()].join('; ') };
      const answer = await fetch(address, { headers, redirect: 'manual' });
      for (const [pair] of answer.headers.getSetCookie().map((each) => each.split(';')))
        cookies.set(pair.split('=')[0], pair);
      if (!answer.headers.has('location')) throw new Error(await answer.text());
      url = new URL(answer.headers.get('location'), url).href;
    }
    return { pending, query: new URL(url).search };
  }
  const begin = () => ok(server.anonymous.post('/sign-on/start', {}));
  const finish = (body) => server.anonymous.post('/sign-on/finish', body);
  async function signOn(subject, claims = { groups: ['studio'] } as object) {
    if (subject) people[subject] = claims;
    return finish(await visit(await begin(), subject));
  }
  async function as(subject, claims?) {
    const tokens = await ok(signOn(subject, claims));
    const client = server.withToken(tokens.token);
    return { ...client, ...tokens, me: await ok(client.get('/users/me')) };
  }
  return { server, admin: server.admin, provider, people, role, visit, begin, finish, signOn, as };
}

const { server, admin, people, visit, begin, finish, signOn, as } = await start();
const userCount = async () => (await ok(admin.get('/users'))).pagination.totalCount;

test.each([
  ['UserInfo', false],
  ['the ID token', true],
])(
  'a first sign-on makes a User, with the roles of the groups in %s',
  async (_, claimsInIdToken) => {
    const own = await start({ claimsInIdToken });
    const claims = {
      groups: ['other', 'studio'],
      email: 'ilze@example.com',
      preferred_username: 'ilze@corp',
    };
    const ticks = async () =>
      (await ok(own.admin.get('/overview'))).steps.flatMap(({ name, done }) => (done ? name : []));
    expect(await ticks()).toEqual([]);
    const ilze = await own.as('a1', claims);
    expect(await ticks()).toEqual(['users', 'signOn', 'roles']);
    expect(ilze.me).toMatchObject({
      username: 'ilze',
      email: 'ilze@example.com',
      type: 4,
      allowedPages: [],
      rights: ['/proxies:view'],
    });
    await ok(ilze.get('/proxies'));
    expect((await ilze.get('/config')).status).toBe(403);
    expect((await own.as('a1', { ...claims, email: 'new@example.com' })).me.id).toBe(ilze.me.id);
    expect((await ok(own.admin.get('/access-review?user=ilze'))).items).toMatchObject([
      { signOnRoles: ['Studio'], secondFactor: 'provider' },
    ]);
    expect(await ok(own.admin.get(`/users/${ilze.me.id}`))).toMatchObject({
      roles: [],
      signOnRoles: ['Studio'],
    });
  },
);

test("a stranger with an Admin's address and name is another user, and so is another case of a subject", async () => {
  await ok(admin.put('/users/1', { email: 'admin@example.com' }));
  const claims = {
    groups: ['studio'],
    email: 'admin@example.com',
    email_verified: true,
    preferred_username: 'Admin',
  };
  expect((await as('stranger', claims)).me).toMatchObject({ username: 'Admin-2', type: 4 });
  expect((await as('STRANGER', claims)).me).toMatchObject({ username: 'Admin-3', type: 4 });
});

test.each([
  [{ groups: ['marketing'] }, 'None of your groups'],
  [{ groups: [] }, 'None of your groups'],
  [{}, 'did not name your groups'],
  [{ hasgroups: true }, 'in too many'],
])('%j is refused, makes no user, and ends what earlier groups gave', async (claims, cause) => {
  const own = await start({ claimsInIdToken: true });
  expect(await own.signOn('new', claims)).toMatchObject(refusal(403, cause));
  expect((await ok(own.admin.get('/users'))).items).toHaveLength(1);
  expect((await ok(own.admin.get('/audit?limit=1'))).items).toMatchObject([
    { action: 'sign-in-failed', after: { subject: 'new' } },
  ]);

  const member = await own.as('member');
  const script = await withToken(own.server, member, ['*:view']);
  expect(await own.signOn('member', claims)).toMatchObject(refusal(403, cause));
  expect([(await member.get('/proxies')).status, (await script.get('/proxies')).status]).toEqual([
    401, 403,
  ]);
});

test('it lasts 12 hours however often it is refreshed, and so do the rights of its groups', async () => {
  const person = await as('leaver');
  const script = await withToken(server, person, ['*:view']);
  letPass({ hours: 11.9 });
  const renewed = await ok(
    server.anonymous.post('/token/refresh', { refreshToken: person.refreshToken }),
  );
  await ok(script.get('/proxies'));
  letPass({ hours: 0.15 });
  expect((await server.withToken(renewed.token).get('/proxies')).status).toBe(401);
  expect(
    (await server.anonymous.post('/token/refresh', { refreshToken: renewed.refreshToken })).status,
  ).toBe(401);
  expect((await script.get('/proxies')).status).toBe(403);
});

test('a user links themselves with their password, and an Admin links or unlinks anyone', async () => {
  const user = await server.as(4, { allowedPages: ['/config'] });
  people.own = { groups: ['studio'] };
  expect(await user.post('/sign-on/link', { password: 'wrong' })).toMatchObject(
    refusedAt('password'),
  );
  const link = async (client) =>
    finish(await visit(await ok(client.post('/sign-on/link', { password: PASSWORD })), 'own'));
  expect(await ok(link(user))).toEqual({ linked: true });
  const linked = await as('own');
  expect(linked.me).toMatchObject({
    id: user.user.id,
    allowedPages: ['/config'],
    rights: ['/proxies:view'],
  });
  expect(await link(await server.as(4))).toMatchObject(refusal(409, user.user.username));

  await ok(admin.put(`/users/${user.user.id}`, { ssoSubject: null }));
  expect((await linked.get('/config')).status).toBe(401);
  expect((await user.get('/proxies')).status).toBe(403);
  const prepared = await ok(admin.post('/users', { username: 'prepared', ssoSubject: 'own' }));
  expect((await as('own')).me.id).toBe(prepared.id);
  await ok(admin.put(`/users/${prepared.id}`, { disabled: true }));
  expect(await signOn('own')).toMatchObject(refusal(403, 'disabled'));
});

test('someone who came by sign-on gets no password by a reset link', async () => {
  const email = 'nopass@example.com';
  const { me } = await as('nopass', { groups: ['studio'], email });
  await ok(server.anonymous.post('/users/reset-password', { username: me.username, email }));
  await ok(
    server.anonymous.post('/users/reset-password', {
      username: 'admin',
      email: 'admin@example.com',
    }),
  );
  await expect.poll(() => server.rows('sys_mailed_secrets')).toMatchObject([{ userId: 1 }]);
  expect(
    (await server.anonymous.post('/token/get', { username: me.username, password: 'x' })).status,
  ).toBe(401);
});

test('an answer works once, for the browser that asked, and in time', async () => {
  people.once = { groups: ['studio'] };
  const count = await userCount();
  const [answer, other] = [await visit(await begin(), 'once'), await begin()];
  expect(await finish({ ...answer, pending: other.pending })).toMatchObject(refusal(502, 'state'));
  const forged = JSON.stringify({ purpose: 'sign-on', expiresAt: 9e15, linking: 'x' });
  for (const pending of [forged, answer.pending.slice(0, -4)])
    expect(await finish({ ...answer, pending })).toMatchObject(refusal(400, 'Start again'));
  expect(await signOn('')).toMatchObject(refusal(403, 'You canceled'));
  expect(await userCount()).toBe(count);

  await ok(finish(answer));
  expect(await finish(answer)).toMatchObject(refusal(502, 'invalid_grant'));
  letPass({ minutes: 16 });
  expect(await finish(answer)).toMatchObject(refusal(400, 'too long'));
});

test('with passwords off only Admins use one, also while the provider is down', async () => {
  const own = await start();
  const user = await own.server.as(4, { email: 'user@example.com' });
  await own.provider.stop();
  await own.server.restart({ env: { ...own.provider.environment, PITBOSS_PASSWORDS: 'admins' } });
  const { anonymous } = own.server;
  expect((await user.get('/users/me')).status).toBe(401);
  const login = { username: user.user.username, password: PASSWORD };
  expect(await anonymous.post('/token/get', login)).toMatchObject(refusal(403, 'only for Admins'));
  expect(await anonymous.post('/sign-on/start', {})).toMatchObject(
    refusal(502, 'could not be reached'),
  );
  await ok((await own.server.signIn()).get('/users'));
});

test('a wrong client secret is named, and without the settings there is no sign-on', async () => {
  const own = await start({ env: { PITBOSS_OIDC_CLIENT_SECRET: 'wrong' } });
  expect(await own.signOn('a')).toMatchObject(refusal(502, 'invalid_client'));
  const plain = await startServer();
  expect(await plain.anonymous.post('/sign-on/start', {})).toMatchObject(
    refusal(404, 'not set up'),
  );
  expect(await plain.admin.put('/users/1', { ssoSubject: 'a' })).toMatchObject(
    refusedAt('ssoSubject', 'not set up'),
  );
});
