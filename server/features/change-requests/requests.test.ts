import { expect, test } from 'vitest';
import { withRights, withToken } from '../../testing/access';
import { newestEntry } from '../../testing/audit';
import { ok, refusal, refusedAt } from '../../testing/client';
import { rouletteTimes, startFloor } from '../limits/testing/floor';
import { requestsOn, stored } from './testing/requests';

const { server, admin, add, limits } = await startFloor();
const { rule, step, read, until } = requestsOn(server);
const author = await withRights(server, ['/limits:view', '/limits:edit', '/limits:approve']);
const approver = await withRights(server, ['/limits:view', '/limits:approve']);
const limit = await ok(add());
let times = 1;
const propose = (client = author, headers = {}) =>
  stored(
    client.put(`/limits/${limit.id}?propose=true`, { settings: rouletteTimes(++times) }, headers),
  );
const maximum = async () => (await limits({ partnerId: 1 }))[0].settings.table.max;
const inbox = async (client) =>
  (await ok(client.get('/change-requests', { view: 'inbox' }))).items.map(({ id }) => id);
const marks = (client) =>
  ok(client.post('/change-requests/marks', { resource: 'limits', keys: [`${limit.id}`] }));

test('with no rule and no request, there is nothing to show', async () => {
  expect(await ok(author.get('/change-requests/summary'))).toMatchObject({
    isInUse: false,
    inbox: 0,
  });
});

test('an approver sees what the author saw, and the audit names both', async () => {
  await rule('/limits');
  const { holds, ...preview } = await ok(
    author.put(`/limits/${limit.id}?dryRun=true`, { settings: rouletteTimes(times + 1) }),
  );
  const request = await propose(author, { 'x-reason': 'High%20rollers' });
  expect(await read(request, approver)).toMatchObject({
    state: 'waiting',
    reason: 'High rollers',
    maximumEUR: 10_000 * times,
    holds,
    preview,
    can: ['approve', 'reject'],
    possibleApprovers: ['admin', approver.user.username],
  });
  expect([await inbox(approver), await inbox(author)]).toEqual([[request.id], []]);
  expect(await ok(approver.get('/change-requests/summary'))).toMatchObject({
    inbox: 1,
    marked: ['limits'],
  });
  expect(await marks(approver)).toEqual({
    [limit.id]: { id: request.id, state: 'waiting', at: null },
  });
  expect(await step(author, request, 'approve')).toMatchObject(refusal(403, 'your own request'));
  expect((await approver.post(`/change-requests/${request.id}/approve?digest=other`)).status).toBe(
    412,
  );
  expect(await maximum()).toBe(10_000);

  await ok(approver.post(`/change-requests/${request.id}/approve?digest=${request.digest}`));
  expect(await maximum()).toBe(10_000 * times);
  expect(await newestEntry(admin)).toMatchObject({
    actor: author.user.username,
    approvers: [approver.user.username],
    reason: 'High rollers',
    changeRequest: request.id,
  });
  expect([await inbox(approver), await marks(approver)]).toEqual([[], {}]);
  expect(await step(admin, request, 'approve')).toMatchObject(refusal(409, 'is applied'));
});

test('only a person with the right and all its rows may approve, and others do not even see it', async () => {
  const rights = ['/limits:view', '/limits:approve'];
  const [viewer, blind] = [
    await withRights(server, ['/limits:view']),
    await withRights(server, ['/limits:approve']),
  ];
  const [own, others] = [
    await withRights(server, rights, { partners: [1] }),
    await withRights(server, rights, { tables: [2] }),
  ];
  const script = await withToken(server, admin, ['*:view', '*:approve']);
  const request = await propose();
  for (const client of [viewer, blind, others, script])
    expect((await step(client, request, 'approve')).status).toBe(403);
  for (const client of [blind, others]) {
    expect((await client.get(`/change-requests/${request.id}`)).status).toBe(404);
    expect((await ok(client.get('/change-requests'))).items).toEqual([]);
  }
  expect(await marks(others)).toEqual({});
  expect((await read(request, viewer)).can).toEqual([]);
  expect((await ok(step(own, request, 'approve'))).state).toBe('applied');
});

test("a token's request is its owner's, who cannot approve it either", async () => {
  const request = await propose(await withToken(server, admin, ['*:view', '*:edit']));
  expect((await step(admin, request, 'approve')).status).toBe(403);
  const sibling = await withToken(server, admin, ['*:view']);
  expect((await step(sibling, request, 'withdraw')).status).toBe(403);
  await ok(step(approver, request, 'approve'));
  expect(await newestEntry(admin)).toMatchObject({
    via: 'token',
    token: request.token,
  });
});

test('rejecting takes a reason, withdrawing the author, and neither can be taken back', async () => {
  const [rejected, withdrawn, before] = [await propose(), await propose(), await maximum()];
  expect(await step(approver, rejected, 'reject', { reason: ' ' })).toMatchObject(
    refusedAt('reason'),
  );
  await ok(step(approver, rejected, 'reject', { reason: 'Too high' }));
  expect((await step(approver, withdrawn, 'withdraw')).status).toBe(403);
  await ok(step(author, withdrawn, 'withdraw'));
  for (const request of [rejected, withdrawn])
    expect((await step(approver, request, 'approve')).status).toBe(409);
  expect(await read(rejected)).toMatchObject({
    state: 'rejected',
    steps: [{ reason: 'Too high' }],
  });
  expect([await maximum(), await inbox(author)]).toEqual([before, [rejected.id]]);
  await ok(step(author, rejected, 'dismiss'));
  expect(await inbox(author)).toEqual([]);
});

test('ten who approve together apply it once', async () => {
  const [request, { version }] = [await propose(), await ok(admin.get(`/limits/${limit.id}`))];
  const answers = await Promise.all(
    Array.from({ length: 10 }, (_, at) => step(at % 2 ? admin : approver, request, 'approve')),
  );
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    200,
    ...Array(9).fill(409),
  ]);
  expect((await ok(admin.get(`/limits/${limit.id}`))).version).toBe(version + 1);
});

test("a change to its record makes it stale, and made afresh it keeps the colleague's change", async () => {
  const form = {
    ...(await ok(admin.get(`/limits/${limit.id}`))),
    settings: rouletteTimes(++times),
  };
  const sending = author.put(`/limits/${limit.id}?propose=true`, form, {
    'if-match': `"${form.version}"`,
  });
  const request = await stored(sending);
  await ok(admin.put(`/limits/${limit.id}`, { limitName: 'Theirs' }));
  expect(await step(approver, request, 'approve')).toMatchObject(
    refusal(409, 'records have changed'),
  );
  expect([(await read(request)).state, await inbox(author)]).toEqual(['stale', [request.id]]);

  expect((await step(approver, request, 'renew')).status).toBe(403);
  const renewed = await stored(step(author, request, 'renew'));
  expect(await step(author, request, 'renew')).toMatchObject(
    refusal(409, `as request ${renewed.id}`),
  );
  expect([renewed.state, await inbox(author)]).toEqual(['waiting', []]);
  await ok(step(approver, renewed, 'approve'));
  expect((await limits())[0]).toMatchObject({
    limitName: 'Theirs',
    settings: rouletteTimes(times),
  });
});

test.each([
  ['loses the right', (user) => admin.put(`/roles/${user.role.id}`, { rights: ['/limits:view'] })],
  ['is disabled', ({ user }) => admin.put(`/users/${user.id}`, { disabled: true })],
  ['is removed', ({ user }) => admin.delete(`/users/${user.id}`)],
  ['ends the token', (user, token) => user.delete(`/api-tokens/${token.id}`)],
])('it goes stale by itself when its author %s', async (_, change) => {
  const user = await withRights(server, ['/limits:view', '/limits:edit']);
  const token = await withToken(server, user, ['*:view', '*:edit']);
  const request = await propose(token);
  await ok(change(user, token));
  expect((await until(request, 'stale')).cause.message).toContain('no longer has the right');
});

test('an override is for an Admin, takes a reason, and stays marked until another has reviewed it', async () => {
  await rule('/limits');
  const theirs = await propose();
  for (const client of [author, admin])
    expect((await step(client, theirs, 'override', { reason: 'Now' })).status).toBe(403);
  await ok(step(author, theirs, 'withdraw'));
  const request = await propose(admin);
  expect(await step(admin, request, 'override')).toMatchObject(refusedAt('reason'));
  const overridden = await ok(step(admin, request, 'override', { reason: 'Nobody answers' }));
  expect(overridden).toMatchObject({
    state: 'applied',
    overriddenBy: 'admin',
    approver: null,
    reviewer: null,
  });
  expect(await ok(approver.get('/change-requests/summary'))).toMatchObject({ overrides: 1 });
  expect(await newestEntry(admin)).toMatchObject({
    approvers: [],
    override: 'open',
  });
  expect((await step(admin, request, 'review')).status).toBe(403);
  expect((await ok(step(approver, request, 'review'))).reviewer).toBe(approver.user.username);
  expect(await inbox(approver)).toEqual([]);
  expect(await ok(admin.get(`/audit/${(await read(request)).entry}`))).toMatchObject({
    override: 'reviewed',
  });
});

test('what would be refused, or would change nothing, cannot be proposed', async () => {
  const put = (body) => admin.put(`/limits/${limit.id}?propose=true`, body);
  expect((await put({ tableId: 2 })).status).toBe(400);
  expect(await put({})).toMatchObject(refusal(409, 'Nothing would change'));
  expect((await approver.put(`/limits/${limit.id}?propose=true`, { limitName: 'x' })).status).toBe(
    403,
  );
  expect((await admin.get('/change-requests/1e3')).status).toBe(404);
});
