import { expect, it } from 'vitest';
import { withRights } from '../../testing/access';
import { ok } from '../../testing/client';
import { updateGrants } from '../grants/ledger';
import { inDays } from '../grants/testing/startGrants';
import { failQueuedCancels } from './cancelQueue';
import { startCampaigns } from './testing/startCampaigns';

const live = await startCampaigns();
const { server, admin, provider, game, operatorId, campaign, add, summary, grantsOf } = live;
const { aWazdan, aRow, anIssue, anAltente } = live;
const { writer } = server.context.database;

const cancelAll = (id, client = admin, query = '') =>
  ok(client.post(`/campaigns/${id}/cancel-grants${query}`));
const resultsOf = ({ results }) => results.map(({ result, fault }) => fault?.key ?? result);
const report = (grant, state, roundsLeft) =>
  live.platform('/freespin-outcomes', {
    outcomes: [{ reference: grant.reference, state, roundsLeft }],
  });

it('reports each grant at the rate of its day, and what is not known as unknown', async () => {
  const grant = (fields) =>
    ok(admin.post('/wazdan-freespins/add', aWazdan({ currency: 'USD', ...fields })));
  for (const playerId of ['older', 'oldest', 'undated']) await grant({ playerId });
  // As the release stored them, or a pull.
  await updateGrants(writer).set({ costEUR: null }).execute();
  const change = (playerId, values) =>
    updateGrants(writer).set(values).where('playerId', '=', playerId).execute();
  await change('oldest', { createdAt: '2020-02-29T23:59:59.999Z' });
  await change('undated', { isUndated: 1 });
  await ok(admin.put('/currencies/USD', { toEUR: 0.8 }));
  await grant({});
  await ok(admin.put('/currencies/USD', { toEUR: 0.9 }));
  await ok(admin.post('/softswiss/freespins/add', anIssue()));
  provider.answer = [400, {}];
  await admin.post('/wazdan-freespins/add', aWazdan());

  const wazdan = { operatorName: 'Spinning', provider: 'wazdan', currency: 'USD' };
  expect((await ok(admin.get('/campaigns/report'))).items).toMatchObject([
    { provider: 'softswiss', grants: 1, amount: null, costEUR: null, unknown: 1 },
    { ...wazdan, grants: 3, amount: '6', costEUR: '2.6', unknown: 1 },
  ]);
  expect((await ok(admin.get('/campaigns/report?month=2020-03&months=2'))).items).toEqual([
    { ...wazdan, operatorId, month: '2020-02', grants: 1, amount: '2', costEUR: null, unknown: 1 },
  ]);
  const rights = ['/campaigns:view', '/bgaming-freespins:view'];
  const seenBy = async (fields) =>
    ok((await withRights(server, rights, fields)).get('/campaigns/report'));
  expect(await seenBy({})).toMatchObject({
    providers: ['softswiss'],
    items: [{ provider: 'softswiss' }],
  });
  expect((await seenBy({ partners: [1] })).items).toEqual([]);
  for (const query of ['month=2020-13', 'months=13'])
    expect((await admin.get(`/campaigns/report?${query}`)).status).toBe(400);
});

it('cancels what still can be, says what became of each, and frees only what was not played', async () => {
  const id = await campaign(100);
  const post = (path, body) => ok(admin.post(`${path}?campaign=${id}`, body));
  await ok(add(id));
  await ok(add(id, { startDate: inDays(-1) }));
  await post('/altente-freespins/import', [anAltente(), anAltente()]);
  await post('/tomhorn-freespins/import', [aRow(1), aRow(2)]);
  await post('/upload-free-chips/import', [
    { amount: 2, gameId: 1, uid: 'c', expiresAt: 9, currency: 'EUR' },
  ]);
  const [, , partly, played] = (await grantsOf(id)).reverse();
  await report(partly, 'active', 4);
  await report(played, 'finished', 0);
  expect((await summary(id)).use).toEqual({ played: 1, started: 1, unreported: 5, canceled: 0 });

  const { groups } = await cancelAll(id, admin, '?dryRun=true');
  expect(groups.filter(({ fault }) => !fault)).toEqual([
    { kind: 'wazdan', count: 1 },
    { kind: 'altente', count: 1 },
    { kind: 'tomhorn', count: 2 },
  ]);
  game.answer = ({ path }) =>
    path.includes('altente') ? [400, { message: 'Not now' }] : { ok: true };
  const answer = await cancelAll(id);
  expect(resultsOf(answer)).toEqual([
    'canceled',
    'cancel.started',
    'cancel.refused',
    'cancel.played',
    'canceled',
    'canceled',
    'cancel.noChips',
  ]);
  expect(answer.counts).toEqual({ canceled: 3, pending: 0, failed: 1, left: 3 });

  game.answer = { ok: true };
  expect((await cancelAll(id)).counts).toMatchObject({ canceled: 4, failed: 0 });
  // Until the game's last word, the rest may have been played too.
  expect((await summary(id)).spentEUR).toBe('8');
  await report(partly, 'canceled', 3);
  expect((await summary(id)).spentEUR).toBe('7.4');
  expect((await grantsOf(id)).map(({ chargedEUR }) => chargedEUR).reverse()).toEqual([
    '0',
    '2',
    '1.4',
    '2',
    '0',
    '0',
    '2',
  ]);
});

it("needs each provider's own right, and leaves a Tom Horn campaign that others share", async () => {
  const id = await campaign(100);
  await ok(add(id));
  await ok(admin.post(`/altente-freespins/add?campaign=${id}`, anAltente()));
  const own = { ...aWazdan(), campaignName: 'Shared', module: 'm', gamesPerPlayer: 1, coinSize: 1 };
  await ok(admin.post('/tomhorn-freespins/add', own));
  const players = { campaignId: (await live.newest('/tomhorn-freespins')).id, currency: 'EUR' };
  await ok(admin.post('/tomhorn-freespins/assign', { ...players, players: 'theirs' }));
  await ok(admin.post(`/tomhorn-freespins/assign?campaign=${id}`, { ...players, players: 'ours' }));

  const rights = ['/campaigns:view', '/wazdan-freespins:view', '/tomhorn-freespins:view'];
  const user = await withRights(server, [...rights, '/tomhorn-freespins:edit']);
  expect(resultsOf(await cancelAll(id, user))).toEqual(['cancel.noRight', 'cancel.shared']);
  expect(await ok(user.get(`/campaigns/${id}/summary`))).toMatchObject({
    spentEUR: '5',
    players: 2,
  });
  expect((await ok(user.get(`/campaigns/${id}/grants`))).pagination.totalCount).toBe(2);
});

it('withdraws thousands that wait, which then cost nothing', async () => {
  const id = await campaign(4000);
  provider.answer = [429, {}, { 'retry-after': '3600' }];
  expect((await add(id)).body.delivery).toBe('pending');
  const rows = Array.from({ length: 1999 }, (_, at) => aRow(at));
  await ok(admin.post(`/wazdan-freespins/import?campaign=${id}&wait=false`, rows));
  expect(await summary(id)).toMatchObject({ leftEUR: '0', delivery: { pending: 2000 } });
  expect((await cancelAll(id)).counts).toEqual({ canceled: 2000, pending: 0, failed: 0, left: 0 });
  expect(await summary(id)).toMatchObject({ spentEUR: '0', delivery: { withdrawn: 2000 } });
  expect(provider.calls).toHaveLength(1);
});

it('keeps trying a cancel that cannot be delivered, until a restore empties the queue', async () => {
  const id = await campaign(2);
  await ok(admin.post(`/altente-freespins/add?campaign=${id}`, anAltente()));
  game.answer = [429, {}, { 'retry-after': '3600' }];
  expect((await cancelAll(id)).counts.pending).toBe(1);
  expect((await cancelAll(id, admin, '?dryRun=true')).effectCount).toBe(0);
  await failQueuedCancels(writer);
  expect((await grantsOf(id))[0].cancel).toMatchObject({
    result: 'failed',
    fault: { key: 'cancel.restored' },
  });
});
