import { expect, it } from 'vitest';
import { ok, refusedAt } from '../../testing/client';
import { addOperator } from '../../testing/records';
import { hmac } from './adapters/adapter';
import { ledger } from './ledger';
import { inDays, startGrants } from './testing/startGrants';

const { server, admin, provider, game, operatorId, secret, newest, finished, aRow } =
  await startGrants();

it('gets a campaign and then its players, and is canceled through the game back end', async () => {
  const [startDate, endDate] = [inDays(1), inDays(2)];
  const terms = {
    campaignName: 'Spring',
    module: 'm',
    gamesPerPlayer: 5,
    coinSize: 0.1,
    currency: 'EUR',
  };
  await ok(admin.post('/tomhorn-freespins/add', { operatorId, ...terms, startDate, endDate }));
  const { code } = await newest('/tomhorn-freespins');
  await ok(
    admin.post('/tomhorn-freespins/assign', {
      players: 'a, b,a',
      campaign: code,
      currency: 'EUR',
    }),
  );
  const signed = [
    `thSpringmEUR5${startDate.slice(0, 19)}${endDate.slice(0, 19)}`,
    `tha${code}EUR`,
    `thb${code}EUR`,
  ];
  expect(new Set(provider.calls.map(({ body }) => body.sign))).toEqual(
    new Set(signed.map((text) => hmac('th-key', text).toUpperCase())),
  );
  expect(await newest(`/tomhorn-freespins?playerIds=b&secret=${secret}`)).toMatchObject({
    state: 'Upcoming',
    playersCount: 2,
  });

  await ok(admin.post('/tomhorn-freespins/cancel', { campaignCode: code }));
  expect(game.calls).toMatchObject([
    { path: '/commands/tomhorn-cancel', body: { campaignCode: code } },
  ]);
  expect(await newest('/tomhorn-freespins')).toMatchObject({ state: 'Cancelled' });
});

it('takes a campaign without an operator only where that leaves no doubt', async () => {
  const add = (campaignName, more = {}) =>
    admin.post('/tomhorn-freespins/add', {
      campaignName,
      module: 'm',
      gamesPerPlayer: 5,
      coinSize: 0.1,
      currency: 'EUR',
      startDate: inDays(1),
      endDate: inDays(2),
      ...more,
    });
  await ok(add('Alone'));
  expect(await newest('/tomhorn-freespins')).toMatchObject({ name: 'Alone', operatorId });
  expect((await add('Stray', { secret: 'other' })).body.errors).toEqual({
    secret: 'No operator has this secret',
  });

  const second = await addOperator(admin, 'Half set up', { tomHornSettings: { partner: 'x' } });
  expect((await add('Unclear')).body.errors.operatorId).toMatch(/^Several operators/);
  expect(await add('Both', { operatorId: second.id, secret })).toMatchObject(
    refusedAt('secret', 'not the secret'),
  );
  await ok(add('Named', { secret }));
  expect(await newest('/tomhorn-freespins')).toMatchObject({ name: 'Named', operatorId });
  await ok(admin.delete(`/operators/${second.id}`));
});

it('gets one campaign for imported rows that differ only in the player', async () => {
  provider.answer = ({ body }) =>
    body.gamesPerPlayer === 99
      ? { Code: 5, Message: 'Too many' }
      : { Code: 0, Campaign: { Code: 'X' } };
  const { batch } = await ok(
    admin.post('/tomhorn-freespins/import', [aRow(1), aRow(2), aRow(3, { count: 99 })]),
  );
  expect(await finished(batch)).toMatchObject({
    counts: { delivered: 2 },
    errors: [{ id: 3, message: 'Refused: The campaign was refused: 5: Too many' }],
  });
  expect(provider.calls).toHaveLength(4);
});

let lastDay = 2;
/** With an end that no other row has. */
const ofNewCampaign = () => aRow(1, { end_date: inDays(++lastDay) });

it.each([
  [{ count: 11 }, 'count', "Count must be the campaign's, 10"],
  [{ stake: '0,3' }, 'stake', "Stake must be the campaign's, 0.2"],
  [{ type: 'variable', value: 2 }, 'type', "Type must be the campaign's, regular"],
  [{ value: 2 }, 'value', 'A regular campaign has no Value'],
  [{ coinSize: 9 }, 'coinSize', "Coin size must be the campaign's, 0.2"],
])('gives an assigned player no other amounts, such as %j', async (fields, path, text) => {
  await finished((await ok(admin.post('/tomhorn-freespins/import', [ofNewCampaign()]))).batch);
  const { id: campaignId } = await newest('/tomhorn-freespins');
  const sent = { campaignId, currency: 'EUR', players: 'other', ...fields };
  expect(await admin.post('/tomhorn-freespins/assign', sent)).toMatchObject(refusedAt(path, text));
  expect(provider.calls).toHaveLength(2);
});

it('leaves out and names a player who joined the campaign days ago', async () => {
  const row = ofNewCampaign();
  await finished((await ok(admin.post('/tomhorn-freespins/import', [row]))).batch);
  const createdAt = inDays(-3);
  await ledger(server.context.database.writer).updateTable('grants').set({ createdAt }).execute();
  const { id: campaignId } = await newest('/tomhorn-freespins');
  const sent = { campaignId, currency: 'EUR', players: [row.player_id, 'new'] };
  expect((await admin.post('/tomhorn-freespins/assign', { ...sent, campaign: 'x' })).status).toBe(
    404,
  );
  expect((await ok(admin.post('/tomhorn-freespins/assign', sent))).message).toContain(
    `1 delivered, 1 already granted. ${row.player_id}: Already granted on ${createdAt.slice(0, 10)}`,
  );
  expect(provider.calls).toHaveLength(3);
});

it('is listed by status, beyond the newest page', async () => {
  const rows = [aRow(1, { start_date: inDays(-1) }), aRow(2)];
  await finished((await ok(admin.post('/tomhorn-freespins/import', rows))).batch);
  const list = (status) => ok(admin.get('/tomhorn-freespins', { status, limit: 1 }));
  expect(await list('Running')).toMatchObject({
    items: [{ state: 'Running', startDate: inDays(-1) }],
    pagination: { totalCount: 1 },
  });
  expect((await list('Completed')).items).toEqual([]);
});
