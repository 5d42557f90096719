import { describe, expect, it } from 'vitest';
import { Role } from '../../../core/access';
import { ok, refusedAt } from '../../testing/client';
import { hmac } from './adapters/adapter';
import { ledger } from './ledger';
import { inDays, startGrants } from './testing/startGrants';

const { server, admin, provider, game, platform, operatorId, secret, newest, aWazdan, anIssue } =
  await startGrants();

describe('Wazdan', () => {
  it('gets a signed grant, and its removal before the start', async () => {
    const sent = aWazdan({ value: 'hidden' });
    await ok(admin.post('/wazdan-freespins/add', sent));
    const { txId, playerId } = await newest(
      `/wazdan-freespins?operatorId=${operatorId}&playerIds=x,${sent.playerId}`,
    );
    const [{ path, body, raw, headers }] = provider.calls;
    expect([path, headers.signature]).toEqual(['/add/', hmac('wz-key', raw)]);
    expect(body).toEqual({
      playerId: sent.playerId,
      txId,
      operator: 'op',
      license: 'mt',
      type: 'regular',
      currency: 'EUR',
      gameId: 'wazdan-7',
      stake: 0.2,
      count: 10,
      startDate: `${inDays(1).slice(0, 10)} 12:00:00`,
      endDate: `${inDays(2).slice(0, 10)} 12:00:00`,
    });
    await ok(admin.post('/wazdan-freespins/delete', { operatorId, playerId, txId }));
    expect(provider.calls[1]).toMatchObject({ path: '/forfeit/', body: { txId } });
    expect(await newest('/wazdan-freespins')).toMatchObject({ state: 'deleted' });
  });

  it('takes outcomes that only move forward', async () => {
    await ok(admin.post('/wazdan-freespins/add', aWazdan({ type: 'variable', value: '2,5' })));
    const { txId: reference } = await newest('/wazdan-freespins');
    const outcomes = [
      { reference, state: 'finished' },
      { reference, state: 'active' },
      { reference: 'x', state: 'active' },
    ];
    expect(await ok(platform('/freespin-outcomes', { outcomes }))).toEqual({
      stored: 1,
      repeated: 1,
      unmatched: ['x'],
    });
    await ok(admin.post('/wazdan-freespins/add', aWazdan()));
    expect(await newest('/wazdan-freespins?status=finished')).toMatchObject({
      state: 'finished',
      value: 2.5,
      count: null,
    });
  });

  it('is finished after its end', async () => {
    await ok(admin.post('/wazdan-freespins/add', aWazdan()));
    const { id } = await newest('/wazdan-freespins?status=active');
    const terms = JSON.stringify({ end: inDays(-1) });
    await ledger(server.context.database.writer)
      .updateTable('grants')
      .set({ terms })
      .where('id', '=', id)
      .execute();
    expect(await newest('/wazdan-freespins')).toMatchObject({ id, state: 'finished' });
  });

  it.each([
    [{ count: '' }, 'count', 'The Count field is required'],
    [{ stake: 0.001 }, 'stake', 'more decimals than EUR has'],
    [{ stake: -1 }, 'stake', 'must be more than 0'],
    [{ endDate: inDays(0.5 - 2) }, 'endDate', 'must be after the Start Date'],
    [{ tableId: 1 }, 'tableId', 'no Wazdan games with Table ID 1'],
    [{ operatorId: 1 }, 'operatorId', 'The Wazdan settings of Operator 1 lack: Service URL'],
    [{ playerId: { a: 1 } }, 'playerId', 'must be text'],
  ])('is not sent %j', async (fields, path, text) => {
    expect(await admin.post('/wazdan-freespins/add', aWazdan(fields))).toMatchObject(
      refusedAt(path, text),
    );
    expect(provider.calls).toEqual([]);
  });
});

it('issues and cancels at SoftSwiss, and reports a refused cancel', async () => {
  expect(
    await admin.post('/softswiss/freespins/add', anIssue({ validUntil: inDays(33) })),
  ).toMatchObject(refusedAt('validUntil', 'Valid until must be within a month'));
  await ok(admin.post('/softswiss/freespins/add', anIssue()));
  const { issueId } = await newest('/softswiss/freespins');
  expect(provider.calls[0]).toMatchObject({
    path: '/freespins/issue',
    headers: { 'x-request-sign': hmac('ss-key', provider.calls[0].raw) },
    body: {
      casino_id: 'brand',
      issue_id: issueId,
      currency: 'EUR',
      games: ['b', 'a'],
      freespins_quantity: 10,
    },
  });
  const cancel = () => admin.post('/softswiss/freespins/cancel', { issueId, token: null });
  provider.answer = [400, { code: 620, message: 'Cannot cancel' }];
  expect((await cancel()).body.message).toBe('SoftSwiss refused: 620: Cannot cancel');
  provider.answer = [200, ''];
  await ok(cancel());
  expect(await newest('/softswiss/freespins')).toMatchObject({ canceled: true, token: null });
});

it("grants once for each of Altente's references, through the game back end", async () => {
  const sent = {
    operatorId,
    playerId: 'p',
    currencyCode: 'EUR',
    gameId: 12,
    betAmount: 0.2,
    rounds: 5,
    expireBy: inDays(1),
    reference: 'r1',
  };
  const add = (fields = {}) => admin.post('/altente-freespins/add', { ...sent, ...fields });
  await ok(add());
  await ok(add());
  expect(await add({ rounds: 6 })).toMatchObject(refusedAt('reference', '', 409));
  expect(await add({ expireBy: inDays(-1) })).toMatchObject(
    refusedAt('expireBy', 'Expire Date must be in future'),
  );
  await ok(admin.post('/altente-freespins/cancel', { operatorId, referenceId: 'r1' }));
  expect(await add()).toMatchObject(refusedAt('reference', 'refused or canceled', 409));
  expect(game.calls).toMatchObject([
    { body: { reference: 'r1', gameId: 12, rounds: 5 } },
    { path: '/commands/altente-cancel' },
  ]);
  expect(await newest('/altente-freespins?playerId=p')).toMatchObject({
    isCanceled: true,
    roundsLeft: 5,
  });
});

it("opens each provider's ledger only with its page", async () => {
  const user = await server.as(Role.User, { allowedPages: ['/altente-freespins'] });
  const calls = [
    user.get('/grants?kind=altente'),
    user.get('/grants?kind=wazdan'),
    user.post('/grants/1/settle', { as: 'resend' }),
  ];
  expect((await Promise.all(calls)).map(({ status }) => status)).toEqual([200, 403, 403]);
  expect(JSON.stringify([await server.rows('grants'), server.logs])).not.toContain(secret);
});
