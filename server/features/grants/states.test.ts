import { describe, expect, it } from 'vitest';
import { ok } from '../../testing/client';
import { ledger } from './ledger';
import { inDays, startGrants } from './testing/startGrants';

const { server, admin, provider, game, platform, operatorId, newest, aWazdan, anIssue } =
  await startGrants();

let made = 0;
const KINDS = {
  wazdan: { path: '/wazdan-freespins', undo: 'delete', form: aWazdan },
  softswiss: { path: '/softswiss/freespins', undo: 'cancel', form: anIssue },
  altente: {
    path: '/altente-freespins',
    undo: 'cancel',
    form: () => ({
      operatorId,
      playerId: `p${++made}`,
      currencyCode: 'EUR',
      gameId: 12,
      betAmount: 0.2,
      rounds: 5,
      expireBy: inDays(2),
    }),
  },
  campaign: {
    path: '/tomhorn-freespins',
    undo: 'cancel',
    form: () => ({
      operatorId,
      campaignName: `Campaign ${++made}`,
      module: 'tomhorn-7',
      gamesPerPlayer: made,
      coinSize: 0.2,
      currency: 'EUR',
      startDate: inDays(1),
      endDate: inDays(2),
    }),
  },
};

/** A delivered grant, which `change` then puts where time or the queue would have. */
async function grantOf(kind, change = {}, terms = {}) {
  const { path, undo, form } = KINDS[kind];
  await ok(admin.post(`${path}/add`, form()));
  const { id, reference, terms: own } = await newest(`/grants?kind=${kind}`);
  await ledger(server.context.database.writer)
    .updateTable('grants')
    .set({ ...change, terms: JSON.stringify({ ...own, ...terms }) })
    .where('id', '=', id)
    .execute();
  const listed = (query = '') => newest(path + query);
  const naming = {
    wazdan: { operatorId, playerId: own.playerId, txId: reference },
    softswiss: { issueId: reference },
    altente: { operatorId, referenceId: reference },
    campaign: { campaignId: id },
  }[kind];
  return { id, reference, listed, cancel: () => admin.post(`${path}/${undo}`, naming) };
}

async function expectFinal({ id, listed, cancel }, state, cause) {
  expect(await listed(`?status=${state}`)).toMatchObject({ id, state, canCancel: false });
  const calls = provider.calls.length + game.calls.length;
  expect(await cancel()).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining(cause) },
  });
  expect(provider.calls.length + game.calls.length).toBe(calls);
  expect((await listed()).state).toBe(state);
}

const OVER = { start: inDays(-2), end: inDays(-1) };
const WAITING = { status: 'pending' };

describe.each(['wazdan', 'softswiss', 'altente'])('%s spins', (kind) => {
  it.each([
    ['refused', { status: 'refused' }, {}, 'never delivered'],
    ['finished', {}, OVER, 'has ended'],
    ['unknown', { status: 'unknown' }, OVER, 'has ended'],
  ])('that are %s cannot be canceled', async (state, change, terms, cause) => {
    await expectFinal(await grantOf(kind, change, terms), state, cause);
  });

  it.each([
    [{ state: 'finished' }, 'finished', 'been played'],
    [{ state: 'finishedNoPrize' }, 'finishedNoPrize', 'been played'],
    [{ state: 'active', roundsLeft: 0 }, 'finished', 'been played'],
    [{ state: 'canceled' }, 'canceled', 'already canceled'],
  ])('with the outcome %j cannot be canceled', async (outcome, state, cause) => {
    const grant = await grantOf(kind);
    await ok(
      platform('/freespin-outcomes', { outcomes: [{ reference: grant.reference, ...outcome }] }),
    );
    await expectFinal(grant, state, cause);
  });

  it.each([
    ['active', {}],
    ['pending', WAITING],
    ['unknown', { status: 'unknown' }],
  ])('that are %s can be canceled, once', async (state, change) => {
    const { listed, cancel } = await grantOf(kind, change);
    expect(await listed()).toMatchObject({ state, canCancel: true });
    await ok(cancel());
    const gone = kind === 'wazdan' ? 'deleted' : 'canceled';
    expect(await listed()).toMatchObject({ state: gone, canCancel: false });
  });
});

it('Wazdan spins that have started cannot be removed', async () => {
  await expectFinal(await grantOf('wazdan', {}, { start: inDays(-1) }), 'active', 'have started');
});

describe('a campaign', () => {
  it.each([
    ['Completed', {}, OVER, 'has ended'],
    ['Refused', { status: 'refused' }, {}, 'never delivered'],
  ])('that is %s cannot be canceled', async (state, change, terms, cause) => {
    await expectFinal(await grantOf('campaign', change, terms), state, cause);
  });

  it('that Tom Horn has not made yet is Pending', async () => {
    const { listed } = await grantOf('campaign', WAITING);
    expect(await listed()).toMatchObject({ state: 'Pending', canCancel: true });
  });

  it('that is canceled leaves a player who was refused, or has played, named so', async () => {
    const { id: campaignId, cancel } = await grantOf('campaign');
    provider.answer = ({ body }) => ({ Code: body.players === 'barred' ? 1 : 0 });
    const players = ['barred', 'played', 'waits'];
    await admin.post('/tomhorn-freespins/assign', { campaignId, currency: 'EUR', players });
    const { reference } = await newest('/grants?kind=tomhorn&playerId=played');
    await ok(platform('/freespin-outcomes', { outcomes: [{ reference, state: 'finished' }] }));
    await ok(cancel());
    const { items } = await ok(admin.get('/grants', { kind: 'tomhorn', campaignId }));
    expect(items.map(({ state }) => state)).toEqual(['canceled', 'finished', 'refused']);
  });
});

it("the ledger names each grant's operator", async () => {
  await grantOf('wazdan');
  const { name } = await ok(admin.get(`/operators/${operatorId}`));
  expect(await newest('/grants?kind=wazdan')).toMatchObject({ operatorName: name });
});
