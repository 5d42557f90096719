import { beforeEach, expect, test } from 'vitest';
import { Role } from '../../../core/access';
import { withRights } from '../../testing/access';
import { newestEntry } from '../../testing/audit';
import { ok, refusal } from '../../testing/client';
import { addOperator } from '../../testing/records';
import { PASSWORD, startServer } from '../../testing/startServer';
import { HELD, IN_AN_HOUR, requestsOn, stored } from '../change-requests/testing/requests';

const server = await startServer({
  env: {
    PITBOSS_OIDC_ISSUER: 'http://127.0.0.1:1',
    PITBOSS_OIDC_CLIENT_ID: 'never',
    PITBOSS_OIDC_CLIENT_SECRET: 'called',
  },
});
const { admin } = server;
const { rule, step, read, until, revert, removeRule } = requestsOn(server);
for (const name of ['First', 'Second']) await addOperator(admin, name);

const APPROVING = ['/limits:view', '/limits:approve'];
const other = await server.as(Role.Admin);
const approver = await withRights(server, APPROVING, { email: 'approver@example.com' });
const narrowed = await withRights(server, APPROVING, { partners: [1] });
const clerk = await withRights(server, ['/limits:view']);
const resting = await server.addUser({ roles: [approver.role.id], disabled: true });
const spare = await server.addUser({ type: Role.Admin });
const restingClerk = await server.addUser({ disabled: true });

const put = ({ id }, fields, query = '') => admin.put(`/users/${id}${query}`, fields);
const create = (fields) =>
  admin.post('/users', { username: 'puppet', password: PASSWORD, ...fields });
const lastEntry = async () => (await newestEntry(admin)).id;

// It is about another page, and holds none of these by itself.
let unrelated;
beforeEach(async () => {
  unrelated = await rule('/proxies');
});

test.each([
  ['changing a rule', () => admin.put(`/approval-rules/${unrelated.id}`, { fromRows: 1000 })],
  ['removing a rule', () => admin.delete(`/approval-rules/${unrelated.id}`)],
  ['undoing a rule', async () => admin.post(`/audit/${await lastEntry()}/undo`)],
  [
    'a new rule that ends by itself',
    () =>
      admin.post(`/approval-rules?revertAt=${IN_AN_HOUR}`, { page: '/limits', verbs: ['edit'] }),
  ],
  ['a new Admin', () => create({ type: Role.Admin })],
  ['a new Admin who is disabled', () => create({ type: Role.Admin, disabled: true })],
  ['a new approver', () => create({ roles: [approver.role.id] })],
  ['a promotion to Admin', () => put(clerk.user, { type: Role.Admin })],
  ['one for later', () => put(clerk.user, { type: Role.Admin }, `?runAt=${IN_AN_HOUR}`)],
  ['giving a role that approves', () => put(clerk.user, { roles: [approver.role.id] })],
  [
    'adding approve to a role',
    () => admin.put(`/roles/${clerk.role.id}`, { rights: ['*:approve'] }),
  ],
  [
    'giving such a role to a group',
    () => admin.put(`/roles/${approver.role.id}`, { ssoGroups: ['all'] }),
  ],
  [
    'a new role for a group',
    () => admin.post('/roles', { name: 'New', rights: APPROVING, ssoGroups: ['all'] }),
  ],
  ['a new role that approves', () => admin.post('/roles', { name: 'Unused', rights: APPROVING })],
  ['more operators for an approver', () => put(narrowed.user, { partners: [1, 2] })],
  ['all operators for an approver', () => put(narrowed.user, { partners: [] })],
  ['enabling an approver', () => put(resting, { disabled: false })],
  [
    'disabling one only for a while',
    () => put(approver.user, { disabled: true }, `?revertAt=${IN_AN_HOUR}`),
  ],
  [
    'demoting one only for a while',
    () => put(other.user, { type: Role.User }, `?revertAt=${IN_AN_HOUR}`),
  ],
  ...[other.user, approver.user, resting].flatMap((user) => [
    [`the password of ${user.username}`, () => put(user, { password: 'Known-to-me-1' })],
    [`the e-mail of ${user.username}`, () => put(user, { email: 'mine@example.com' })],
    [`the sign-on of ${user.username}`, () => put(user, { ssoSubject: 'me' })],
    [`requiring codes of ${user.username}`, () => put(user, { requireTotp: true })],
    [
      `the authenticator of ${user.username}`,
      () => admin.post(`/users/${user.id}/reset-authenticator`),
    ],
  ]),
  ['mailed codes of an approver', () => put(approver.user, { loginConfirmation: true })],
  [
    'a password under cover of disabling',
    () => put(approver.user, { disabled: true, password: 'Known-to-me-1' }),
  ],
  [
    'a password under cover of a demotion',
    () => put(other.user, { type: Role.User, password: 'Known-to-me-1' }),
  ],
])('%s is held while any rule exists', async (_, call) => {
  const before = await lastEntry();
  expect(await call()).toMatchObject({ ...HELD, body: { holds: [{ page: expect.any(String) }] } });
  expect(await lastEntry()).toBe(before);
});

test.each([
  ['another rule', () => rule('/dealers').then((body) => ({ status: 200, body }))],
  ['a new user', () => create({ username: 'newcomer' })],
  ["a clerk's password", () => put(clerk.user, { password: 'Known-to-me-1' })],
  ["a clerk's authenticator", () => admin.post(`/users/${clerk.user.id}/reset-authenticator`)],
  ['enabling a clerk', () => put(restingClerk, { disabled: false })],
  ['your own e-mail', () => put({ id: 1 }, { email: 'admin@example.com' })],
  ["an approver's name", () => put(approver.user, { username: 'renamed' })],
  [
    'more to view for approvers',
    () => admin.put(`/roles/${approver.role.id}`, { rights: [...APPROVING, '/logs:view'] }),
  ],
])('%s is not', async (_, call) => {
  expect((await call()).status).toBe(200);
});

test('nor is any of it without a rule', async () => {
  await removeRule(unrelated.id);
  expect((await create({ username: 'free', type: Role.Admin })).status).toBe(200);
});

test('disabling is never held, but taking that back by an undo is', async () => {
  await rule('/users');
  const { passwordConfirm: _, ...whole } = await ok(admin.get(`/users/${narrowed.user.id}`));
  await ok(put(narrowed.user, { ...whole, disabled: true }));
  expect(await admin.post(`/audit/${await lastEntry()}/undo`)).toMatchObject(HELD);
  expect(await put(clerk.user, { disabled: true, username: 'also-renamed' })).toMatchObject(HELD);
});

test('they cannot be overridden, and an approver of another page cannot let them through', async () => {
  const request = await stored(put(clerk.user, { type: Role.Admin }, '?propose=true'));
  expect(await step(admin, request, 'override', { reason: 'Hurry' })).toMatchObject(
    refusal(403, 'cannot be overridden'),
  );
  expect(await step(approver, request, 'approve')).toMatchObject(
    refusal(403, 'Approve right on Users'),
  );
  await ok(step(admin, request, 'withdraw'));
});

test('a schedule that has become a way round since goes stale', async () => {
  const role = await ok(admin.post('/roles', { name: 'Harmless', rights: ['/limits:view'] }));
  const request = await stored(put(restingClerk, { roles: [role.id] }, `?runAt=${IN_AN_HOUR}`));
  const widening = await stored(admin.put(`/roles/${role.id}?propose=true`, { rights: APPROVING }));
  await ok(step(other, widening, 'approve'));
  expect((await until(request, 'stale')).cause.message).toContain(
    'making anyone an Admin or an approver',
  );
});

test("a role's approval is for the holders that its preview names", async () => {
  const { role, user } = await withRights(server, ['/limits:view']);
  const request = await stored(
    admin.put(`/roles/${role.id}?propose=true&runAt=${IN_AN_HOUR}`, { rights: APPROVING }),
  );
  expect((await read(request)).preview.warnings).toEqual([
    expect.stringContaining(`role: ${user.username}`),
  ]);
  await ok(step(other, request, 'approve'));
  await ok(create({ username: 'joiner', roles: [role.id] }));
  await until(request, 'stale');
});

test('a revert gives back no role that has come to approve since', async () => {
  const { role, user } = await withRights(server, ['/limits:view']);
  const request = await stored(put(user, { roles: [] }, `?revertAt=${IN_AN_HOUR}`));
  await ok(
    step(
      other,
      await stored(admin.put(`/roles/${role.id}?propose=true`, { rights: APPROVING })),
      'approve',
    ),
  );
  expect((await revert(request)).skipped).toMatchObject([
    { message: expect.stringContaining('an approver') },
  ]);
  expect((await ok(admin.get(`/users/${user.id}`))).roles).toEqual([]);
});

test('an approved demotion for a while ends, unless the password was set meanwhile', async () => {
  const typeOf = async () => (await ok(admin.get(`/users/${spare.id}`))).type;
  for (const password of [undefined, 'Known-to-me-1']) {
    const request = await stored(
      put(spare, { type: Role.User }, `?propose=true&revertAt=${IN_AN_HOUR}`),
    );
    expect(request.holds[0].message).toContain('Its revert needs approval');
    await ok(step(other, request, 'approve'));
    await ok(put(spare, { password }));
    await revert(request);
    expect(await typeOf()).toBe(password ? Role.User : Role.Admin);
  }
});

test('`view` is held where it is all that an approver lacks', async () => {
  await removeRule(unrelated.id);
  const [blind, viewer] = [
    await withRights(server, ['*:approve']),
    await withRights(server, ['/logs:view']),
  ];
  await rule('/proxies');
  expect(await put(blind.user, { roles: [blind.role.id, viewer.role.id] })).toMatchObject(HELD);
  expect(await put(blind.user, { allowedPages: ['/limits'] })).toMatchObject(HELD);
  for (const { role } of [blind, viewer])
    expect(
      await admin.put(`/roles/${role.id}`, { rights: [...role.rights, '/limits:view'] }),
    ).toMatchObject(HELD);
});

test('once a group makes approvers, whoever single sign-on knows may be one', async () => {
  const linked = await ok(create({ username: 'linked', ssoSubject: 'someone' }));
  const grouping = admin.put(`/roles/${approver.role.id}?propose=true`, { ssoGroups: ['risk'] });
  await ok(step(other, await stored(grouping), 'approve'));
  expect(await put(linked, { password: 'Known-to-me-1' })).toMatchObject(HELD);
  expect(await create({ ssoSubject: 'an approver to be' })).toMatchObject(HELD);
});
