import { expect, it } from 'vitest';
import { ok } from '../../testing/client';
import { inDays, startGrants } from './testing/startGrants';

const { admin, provider, operatorId, newest, aRow } = await startGrants();
const importRows = (rows) => admin.post('/wazdan-freespins/import', rows);

it.each([
  ['000777', '777'],
  ['4111222233334567', '4111222233334560'],
])('holds back a file in which %s has become %s', async (id, saved) => {
  await ok(importRows([aRow(1, { player_id: id })]));
  const { status, body } = await importRows([
    aRow(1, { player_id: saved }),
    aRow(2, { player_id: '778' }),
    aRow(3, { count: 'x' }),
  ]);
  expect([status, body.message]).toEqual([
    409,
    expect.stringContaining('may have changed the IDs'),
  ]);
  expect(Object.keys(body.errors)).toEqual(['row 3']);
  expect(provider.calls).toHaveLength(1);
});

it('offers no row of such a file as a repeat, unless it is one', async () => {
  await ok(importRows([aRow(1, { player_id: '00881' }), aRow(2, { player_id: '882' })]));
  const rows = ['881', '882', '883'].map((id) => aRow(id, { player_id: id }));
  const held = { kind: 'invalid', message: expect.stringMatching(/881 with the earlier 00881/) };
  expect(await ok(admin.post('/wazdan-freespins/import?dryRun=true', rows))).toMatchObject({
    errors: [
      { id: '881', ...held },
      { id: '883', ...held },
    ],
    repeats: [{ id: '882' }],
  });
  expect(await ok(importRows(rows.slice(1)))).toMatchObject({ counts: { delivered: 1 } });
});

it('knows a bare end date again once it has a time', async () => {
  const [row, day] = [aRow(1), inDays(3).slice(0, 10)];
  await ok(importRows([{ ...row, end_date: day }]));
  expect((await importRows([{ ...row, end_date: `${day} 00:00:00` }])).status).toBe(409);
});

it('still calls a row unknown when its file is sent again', async () => {
  const lost = aRow(1);
  provider.answer = 'drop';
  await ok(importRows([lost]));
  provider.answer = {};
  expect(await ok(importRows([lost, aRow(2)]))).toMatchObject({
    errors: [{ id: 1, kind: 'unknown' }],
    repeats: [],
  });
});

it('keeps the key of a confirmed repeat that was partly refused', async () => {
  const terms = { campaignName: 'C', module: 'm', gamesPerPlayer: 1, coinSize: 1, currency: 'EUR' };
  await ok(
    admin.post('/tomhorn-freespins/add', {
      operatorId,
      ...terms,
      startDate: inDays(1),
      endDate: inDays(2),
    }),
  );
  const body = {
    campaignId: (await newest('/tomhorn-freespins')).id,
    players: 'a,b',
    currency: 'EUR',
  };
  Object.assign(provider, {
    calls: [],
    answer: (call) => ({ Code: call.body.players[0] === 'a' ? 0 : 1 }),
  });
  const assign = () =>
    admin.post('/tomhorn-freespins/assign?repeat=true', body, { 'idempotency-key': 'k' });
  expect([(await assign()).status, (await assign()).status]).toEqual([409, 409]);
  expect(provider.calls).toHaveLength(2);
});
