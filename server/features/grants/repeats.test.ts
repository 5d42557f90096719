import { expect, it } from 'vitest';
import { ALREADY_GRANTED } from '../../../domain/grants/wire';
import { ok } from '../../testing/client';
import { ledger } from './ledger';
import { inDays, startGrants } from './testing/startGrants';

const { server, admin, provider, game, operatorId, secret, newest, finished, aRow } =
  await startGrants();

const HOUR = 3_600_000;
const WAZDAN = '/wazdan-freespins/import';
const TOM_HORN = '/tomhorn-freespins';

/** Makes all that is in the ledger that much older. */
async function age(hours: number) {
  const db = ledger(server.context.database.writer);
  const earlier = (time: string) => new Date(Date.parse(time) - hours * HOUR).toISOString();
  for (const { id, createdAt, terms } of await db.selectFrom('grants').selectAll().execute()) {
    const older = terms.replace(/(?<="end":")[^"]+/, earlier);
    const values = { createdAt: earlier(createdAt), terms: older };
    await db.updateTable('grants').set(values).where('id', '=', id).execute();
  }
}

const chips = (uid: string, expiresAt: number) =>
  admin.post('/upload-free-chips/import', [
    { amount: 5, token: secret, gameId: 1, uid, expiresAt, currency: 'EUR' },
  ]);

const repeated = (text: string) => ({
  status: 409,
  body: { code: ALREADY_GRANTED, message: expect.stringContaining(text) },
});

it('chips are a repeat until they have expired, and for at least 24 hours', async () => {
  const send = async () => [
    (await chips('hour', 60)).status,
    (await chips('00777', 72 * 60)).status,
    (await chips('777', 72 * 60)).status,
  ];
  expect(await send()).toEqual([200, 200, 409]);
  await age(23);
  expect(await send()).toEqual([409, 409, 409]);
  await age(2);
  expect(await send()).toEqual([200, 409, 409]);
  await age(48);
  expect((await chips('00777', 72 * 60)).status).toBe(200);
  expect(game.calls).toHaveLength(4);
});

it('spins that still run are left out of a file that comes days later', async () => {
  const rows = [aRow(1, { end_date: inDays(9) }), aRow(2)];
  await ok(admin.post(WAZDAN, [rows[0]]));
  await age(72);
  expect(await ok(admin.post(WAZDAN, rows))).toMatchObject({ repeats: [{ id: 1 }] });
  expect(provider.calls).toHaveLength(2);
});

it.each([
  ['delivered', {}],
  ['pending', [429, {}]],
  ['unknown', 'drop'],
])('a grant that was canceled while %s is given again only when confirmed', async (_, answer) => {
  const rows = [aRow(1)];
  provider.answer = answer;
  await ok(admin.post(WAZDAN, rows));
  if (answer === 'drop') provider.answer = {};
  const grant = await newest('/wazdan-freespins');
  await expect
    .poll(async () => (await admin.post('/wazdan-freespins/delete', grant)).status)
    .toBe(200);
  provider.answer = {};
  expect(await admin.post(WAZDAN, rows)).toMatchObject(repeated('was canceled'));
  const { batch } = await ok(admin.post(`${WAZDAN}?repeat=true`, rows));
  expect((await finished(batch)).counts.delivered).toBe(1);
});

async function importSpins(rows, query = '') {
  await finished((await ok(admin.post(`${TOM_HORN}/import${query}`, rows))).batch);
  return newest(TOM_HORN);
}

it('the player of a canceled campaign joins its copy unasked, but its file asks', async () => {
  const row = aRow(1, { count: 3 });
  const old = await importSpins([row]);
  const terms = { module: 'tomhorn-7', gamesPerPlayer: 3, coinSize: 0.2, currency: 'EUR' };
  await ok(admin.post(`${TOM_HORN}/add`, { ...old, ...terms, operatorId, campaignName: 'Copy' }));
  const { id: campaignId } = await newest(TOM_HORN);
  const assign = () =>
    admin.post(`${TOM_HORN}/assign`, { campaignId, currency: 'EUR', players: [row.player_id] });
  expect(await assign()).toMatchObject(repeated('already granted'));

  await ok(admin.post(`${TOM_HORN}/cancel`, { campaignId: old.id }));
  expect(await admin.post(`${TOM_HORN}/import`, [row])).toMatchObject(repeated('was canceled'));
  expect(await ok(assign())).toMatchObject({ counts: { delivered: 1 }, repeats: [] });
});

it('later rows join the campaign that their file made, while it lasts', async () => {
  const rows = [1, 2, 3, 4].map((id) => aRow(id, { count: 7 }));
  const name = `tomhorn-7 7 x 0.2 EUR ${inDays(1).slice(0, 10)}`;
  const first = await importSpins([rows[0]]);
  await importSpins([rows[1]]);
  expect(await importSpins(rows.slice(0, 3))).toMatchObject({
    id: first.id,
    name,
    playersCount: 3,
  });

  await ok(admin.post(`${TOM_HORN}/cancel`, { campaignId: first.id }));
  expect(await importSpins([rows[3]])).toMatchObject({ name: `${name} (2)`, playersCount: 1 });
  // A player has one place in a campaign.
  expect(await importSpins([rows[3]], '?repeat=true')).toMatchObject({ name: `${name} (3)` });
});

it('rows also join a campaign that is still pending', async () => {
  provider.answer = [429, {}];
  const send = async (id) =>
    (await ok(admin.post(`${TOM_HORN}/import?wait=false`, [aRow(id, { count: 8 })]))).batch;
  const batches = [await send(1), await send(2)];
  provider.answer = { Code: 0, Campaign: { Code: 'LATE' } };
  for (const batch of batches) await finished(batch);
  expect(await newest(TOM_HORN)).toMatchObject({ code: 'LATE', playersCount: 2 });
});
