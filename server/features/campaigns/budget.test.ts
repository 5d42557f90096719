import { expect, it } from 'vitest';
import { newestEntry } from '../../testing/audit';
import { withRights } from '../../testing/access';
import { ok } from '../../testing/client';
import { startServer } from '../../testing/startServer';
import { onPostgres, temporaryData } from '../../testing/temporaryData';
import { requestsOn, stored } from '../change-requests/testing/requests';
import { inDays } from '../grants/testing/startGrants';
import { day, startCampaigns } from './testing/startCampaigns';

const data = await temporaryData();
const live = await startCampaigns(data);
const { server, admin, provider, operatorId, secret, campaign, add, summary } = live;
const { aWazdan, aRow, anIssue, anAltente, grantsOf } = live;
// SQLite serves one instance.
const env = { ...data, PITBOSS_OUTBOUND_ALLOW: provider.url };
const other = onPostgres ? await startServer({ env }) : server;

const spent = async (id) => (await summary(id)).spentEUR;
const bare = (id, fields = {}) => aRow(id, { secret: undefined, ...fields });
const refusal = (status, text) => ({ status, body: { message: expect.stringMatching(text) } });
const upload = (client, id, text) =>
  client.multipart(`/upload-free-chips?campaign=${id}`, { file: new File([text], 'a.csv') });
const aTomHorn = (campaignName) => ({
  ...aWazdan({ operatorId: undefined }),
  campaignName,
  module: 'm',
  gamesPerPlayer: 10,
  coinSize: 0.2,
});

it('takes every granting call without a secret, from someone who may reveal none', async () => {
  const id = await campaign(100);
  const pages = ['wazdan', 'tomhorn', 'bgaming', 'altente'].map((name) => `/${name}-freespins`);
  const rights = [...pages, '/upload-free-chips'].flatMap((page) => [
    `${page}:view`,
    `${page}:create`,
  ]);
  const user = await withRights(server, [...rights, '/campaigns:view']);
  const post = (path, body) => ok(user.post(`${path}?campaign=${id}`, body));
  const issue = () => anIssue({ operatorId: '', spinValueEUR: 0.2 });
  const chip = { amount: 2, gameId: 1, uid: 'c', expiresAt: 9, currency: 'EUR' };
  await post('/wazdan-freespins/add', aWazdan({ operatorId: undefined }));
  await post('/wazdan-freespins/import', [bare(1), aRow(2)]);
  await post('/tomhorn-freespins/import', [bare(1, { secret: '' })]);
  await post('/softswiss/freespins/add', issue());
  await post('/softswiss/freespins/import', [issue()]);
  await post('/altente-freespins/add', anAltente());
  await post('/altente-freespins/import', [anAltente()]);
  await post('/upload-free-chips/import', [chip]);
  for (const text of [
    '2;1;d;9;EUR',
    '2;;1;e;9;EUR',
    `2;${secret};1;f;9;EUR`,
    'uid;amount;gameId;expiresAt;currency\ng;2;1;9;EUR',
  ])
    expect((await ok(upload(user, id, text))).counts.delivered, text).toBe(1);
  await post('/tomhorn-freespins/add', aTomHorn('Own'));
  const players = { campaignId: (await live.newest('/tomhorn-freespins')).id, currency: 'EUR' };
  await post('/tomhorn-freespins/assign', { ...players, players: 'h' });
  // Made for the campaign, it charges its players unasked, and to no other.
  await ok(user.post('/tomhorn-freespins/assign', { ...players, players: 'i' }));
  const elsewhere = `/tomhorn-freespins/assign?campaign=${await campaign(9)}`;
  expect((await user.post(elsewhere, { ...players, players: 'j' })).status).toBe(409);
  expect(await summary(id)).toMatchObject({ spentEUR: '30', leftEUR: '70', players: 15 });
  expect((await ok(user.get(`/campaigns/${id}`))).spentEUR).toBe(30);
});

it('needs the right to Campaigns and the operator, and rejects rows of another', async () => {
  const id = await campaign(10);
  const granting = ['/wazdan-freespins:view', '/wazdan-freespins:create'];
  const path = `/wazdan-freespins/import?campaign=${id}`;
  expect((await (await withRights(server, granting)).post(path, [aRow(1)])).status).toBe(403);
  const narrowed = await withRights(server, [...granting, '/campaigns:view'], { partners: [1] });
  expect((await narrowed.post(path, [bare(1)])).status).toBe(404);
  for (const part of ['', '/summary', '/grants'])
    expect((await narrowed.get(`/campaigns/${id}${part}`)).status).toBe(404);
  const foreign = (await ok(admin.get('/operators/1'))).secret;
  const { errors } = await ok(admin.post(path, [aRow(1, { secret: foreign }), bare(2)]));
  expect(errors).toMatchObject([{ id: 1, message: expect.stringMatching(/another operator/) }]);
  expect(await add(id, { operatorId: 1 })).toMatchObject(refusal(400, /another operator/));
  for (const [given, status] of [
    ['', 400],
    ['x', 400],
    ['0', 404],
    ['99999999999', 404],
  ])
    expect((await add(given)).status, given).toBe(status);
  expect(await spent(id)).toBe('2');
});

it('allows the budget to the last digit, and grants nothing of a call beyond it', async () => {
  const id = await campaign(0.3);
  const tenths = (count) =>
    Array.from({ length: count }, (_, at) => bare(at, { count: 1, stake: 0.1 }));
  const path = `/wazdan-freespins/import?campaign=${id}`;
  const { budget } = await ok(admin.post(`${path}&dryRun=true`, tenths(4)));
  expect(budget).toMatchObject({ costEUR: '0.4', leftEUR: '0.3', message: expect.any(String) });
  expect(await admin.post(path, tenths(4))).toMatchObject(refusal(409, /0.4 EUR.* 0.3 EUR left/));
  expect([provider.calls, await grantsOf(id)]).toEqual([[], []]);
  const [rows, key] = [tenths(3), { 'idempotency-key': 'once' }];
  const first = await ok(admin.post(path, rows, key));
  expect(await ok(admin.post(path, rows, key))).toEqual(first);
  // A repeat is left out for nothing, and a confirmed one costs like any grant.
  expect((await admin.post(path, rows)).body.code).toBe(10);
  expect(await admin.post(`${path}&repeat=true`, rows)).toMatchObject(refusal(409, /budget/));
  expect(await summary(id)).toMatchObject({ spentEUR: '0.3', leftEUR: '0' });
});

it('holds against imports that arrive together, on any instance', async () => {
  const id = await campaign(20);
  const rights = ['*:view', '*:create'];
  const users = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((at) =>
      withRights(server, rights).then(({ token }) => (at % 2 ? other : server).withToken(token)),
    ),
  );
  const answers = await Promise.all(
    users.map((user) =>
      user.post(`/wazdan-freespins/import?campaign=${id}`, [bare(1), bare(2), bare(3)]),
    ),
  );
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    200, 200, 200, 409, 409, 409,
  ]);
  expect([await spent(id), (await grantsOf(id)).length]).toEqual(['18', 9]);
});

it('counts unknown grants, and refused ones only once the game has seen them', async () => {
  const id = await campaign(4);
  provider.answer = [400, { message: 'No' }];
  expect((await add(id)).status).toBe(409);
  provider.answer = 'drop';
  expect([(await add(id)).status, (await add(id)).status]).toEqual([202, 202]);
  expect(await add(id)).toMatchObject(refusal(409, /budget/));
  const [lost, , refused] = await grantsOf(id);
  await ok(admin.post(`/grants/${lost.id}/settle`, { as: 'refused' }));
  expect(await spent(id)).toBe('2');
  for (const as of ['delivered', 'resend'])
    expect((await admin.post(`/grants/${lost.id}/settle`, { as })).status).toBe(409);
  const outcomes = [lost, refused].map(({ reference }) => ({ reference, state: 'finished' }));
  await live.platform('/freespin-outcomes', { outcomes });
  expect(await summary(id)).toMatchObject({ spentEUR: '6', leftEUR: '-2' });
  expect(await add(id)).toMatchObject(refusal(409, /only 0 EUR left/));
});

it('asks for a value per spin only where no cost is known, and keeps the rate of the day', async () => {
  const id = await campaign(100);
  const path = `/softswiss/freespins/add?campaign=${id}`;
  expect((await admin.post(path, anIssue())).body.errors.spinValueEUR).toMatch(/value per spin/);
  for (const spinValueEUR of [0, -1, 'x'])
    expect((await admin.post(path, anIssue({ spinValueEUR }))).status).toBe(400);
  await ok(admin.post(`${path}&spinValueEUR=0.3`, anIssue()));
  await ok(add(id, { currency: 'USD', spinValueEUR: 0.01 }));
  await ok(admin.put('/currencies/USD', { toEUR: 0.9 }));
  expect(await spent(id)).toBe('4');
  await server.context.database.writer
    .updateTable('currencies')
    .set({ toEUR: 0 })
    .where('code', '=', 'USD')
    .execute();
  expect(await add(id, { currency: 'USD' })).toMatchObject(refusal(400, /USD has no rate/));
  await ok(add(id, { currency: 'USD', spinValueEUR: 0.1 }));
  expect(await spent(id)).toBe('5');
});

it('grants only on its days, and checks a waiting request when it runs', async () => {
  expect(await add(await campaign(9, { endDate: day(-1) }))).toMatchObject(refusal(409, /after/));
  await ok(add(await campaign(9, { startDate: day(0), endDate: day(0) })));
  const coming = await campaign(9, { startDate: day(1) });
  expect(await add(coming)).toMatchObject(refusal(409, /before/));
  await stored(add(coming, {}, `&runAt=${inDays(1)}`));

  const { run, bringForward, until } = requestsOn(server);
  const id = await campaign(3);
  const later = () => stored(add(id, {}, `&runAt=${inDays(1)}`));
  const [first, second] = [await later(), await later()];
  await run(first);
  await bringForward(second, 'runAt');
  expect((await until(second, 'stale')).cause.message).toMatch(/only 1 EUR left/);
  expect(await spent(id)).toBe('2');
});

it('keeps a campaign with grants, by every way of changing it', async () => {
  const id = await campaign(1);
  const undoing = async () => `/audit/${(await newestEntry(admin)).id}/undo`;
  const creation = await undoing();
  await ok(admin.put(`/campaigns/${id}`, { budgetEUR: 5 }));
  const raise = await undoing();
  await ok(add(id));
  const sheet = (text) => admin.multipart('/campaigns/import', { file: new File([text], 'a.csv') });
  for (const [answer, cause] of [
    [await admin.delete(`/campaigns/${id}`), /cannot be removed/],
    [await admin.post('/campaigns/bulk', { keys: [id], remove: true }), /cannot be removed/],
    [await admin.put(`/campaigns/${id}`, { operatorId: 1 }), /operator cannot change/],
    [await admin.post('/campaigns/bulk', { keys: [id], set: { operatorId: 1 } }), /cannot change/],
    [await admin.put(`/campaigns/${id}`, { budgetEUR: 1.99 }), /2 EUR that are spent/],
    [await sheet(`id;budgetEUR\n${id};1`), /2 EUR that are spent/],
    [await admin.post(raise), /2 EUR that are spent/],
  ])
    expect(JSON.stringify(answer.body)).toMatch(cause);
  expect((await admin.post(creation)).status).toBe(409);
  expect(await ok(admin.put(`/campaigns/${id}`, { budgetEUR: 2 }))).toMatchObject({ operatorId });

  const fresh = await campaign(5);
  const made = await undoing();
  await ok(add(fresh));
  expect(await admin.post(made)).toMatchObject(refusal(409, /cannot be removed/));
  await ok(admin.delete(`/campaigns/${await campaign(5)}`));
});
