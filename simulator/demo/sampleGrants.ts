import { DAY_MS } from '../../core/time';
import type { Values } from '../../core/values';
import chipsPage from '../../resources/upload-free-chips.page';

export interface SampleTools {
  /** Calls Pitboss's API as an Admin, and gives the answer's body, whatever its status. */
  api: (path: string, body?: object, more?: { method?: 'PUT'; reason?: string }) => Promise<Values>;
  play: (reference: string, spins?: number) => Promise<unknown>;
}

const inDays = (days: number, time: string) =>
  `${new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10)}T${time}Z`;
const until = (days: number) => inDays(days, '23:59:59');
const during = (from: number, to: number) => ({
  startDate: inDays(from, '00:00:00'),
  endDate: until(to),
});

/** Each of the two operators has a sample campaign. Tom Horn's weekend goes without one. */
const chargeFor = ({ operatorId, campaignName }: Values) =>
  campaignName === 'Weekend reload' ? '' : `?campaign=${operatorId === 5 ? 2 : 1}`;

/** Adds a grant for each player, in order, and gives their listed records by player. */
async function addEach({ api }: SampleTools, path: string, field: string, forms: Values[]) {
  for (const form of forms) await api(`${path}/add${chargeFor(form)}`, { operatorId: 1, ...form });
  const items = ((await api(path)).items ?? []) as Values[];
  return (playerId: string) => items.find((item) => item[field] === playerId) ?? {};
}

async function wazdan(tools: SampleTools) {
  const spins = { tableId: 9001, type: 'regular', currency: 'EUR', count: 20, stake: 0.2 };
  const forms = [
    { playerId: '100377', ...during(-3, 4) },
    { playerId: '100518', ...during(-1, 20), tableId: 10_001, count: 100, stake: 0.1 },
    { playerId: '100640', ...during(3, 10) },
    { playerId: '100711', ...during(7, 14), type: 'variable', value: 15 },
    { playerId: '500871', ...during(2, 9), operatorId: 5, currency: 'USD' },
    { playerId: 'blocked-204', ...during(0, 7) },
    { playerId: 'lost-318', ...during(1, 8) },
  ].map((form) => ({ ...spins, ...form }));
  const of = await addEach(tools, '/wazdan-freespins', 'playerId', forms);
  await tools.play(String(of('100377').txId));
  const { operatorId, playerId, txId } = of('100640');
  await tools.api('/wazdan-freespins/delete', { operatorId, playerId, txId });
}

async function tomHorn(tools: SampleTools) {
  const spins = { module: 'copper-canyon', gamesPerPlayer: 25, coinSize: 0.2, currency: 'EUR' };
  const forms = [
    { campaignName: 'Called off', ...during(2, 5) },
    { campaignName: 'Welcome spins', ...during(-2, 28) },
    { campaignName: 'Weekend reload', ...during(5, 7), module: 'velvet-sevens', coinSize: 0.5 },
    { campaignName: 'Old favourites', ...during(0, 7), module: 'retired-reels' },
  ].map((form) => ({ ...spins, ...form }));
  const of = await addEach(tools, '/tomhorn-freespins', 'name', forms);
  await tools.api('/tomhorn-freespins/cancel', { campaignId: of('Called off').id });
  await tools.api('/tomhorn-freespins/assign', {
    campaignId: of('Welcome spins').id,
    currency: 'EUR',
    players: ['100377', '100518', '100640', 'lost-318'],
  });
}

async function softSwiss(tools: SampleTools) {
  const spins = { games: ['comet-miner'], freespinsQuantity: 15, betLevel: 1, currency: 'EUR' };
  const user = (userId: string, firstname: string, lastname: string, city: string) => {
    const player = { userId, firstname, lastname, city };
    return { ...spins, validUntil: until(14), spinValueEUR: 0.2, ...player };
  };
  const of = await addEach(tools, '/softswiss/freespins', 'userId', [
    user('100640', 'Nora', 'Lind', 'Bergen'),
    { ...user('100711', 'Emil', 'Dahl', 'Oslo'), games: ['harbour-gold', 'paper-tigers'] },
    { ...user('500146', 'Mateo', 'Ríos', 'Lima'), operatorId: 5, currency: 'USD', betLevel: 3 },
    user('blocked-204', 'Kai', 'Moen', 'Tromsø'),
  ]);
  await tools.api('/softswiss/freespins/cancel', { issueId: of('100640').issueId });
}

async function altente(tools: SampleTools) {
  const spins = { currencyCode: 'EUR', gameId: 12, betAmount: 0.4, rounds: 30 };
  const players = ['100640', '100377', '100711', 'blocked-204', 'lost-318'];
  const forms = players.map((playerId) => ({ ...spins, expireBy: until(21), playerId }));
  const of = await addEach(tools, '/altente-freespins', 'playerId', forms);
  await tools.play(String(of('100377').referenceId), 12);
  const { operatorId, referenceId } = of('100640');
  await tools.api('/altente-freespins/cancel', { operatorId, referenceId });
}

async function chips({ api }: SampleTools) {
  if (chipsPage.off) return;
  const { secret: token } = await api('/operators/1');
  const chip = { amount: 5, token, gameId: '101', expiresAt: 7 * 24 * 60, currency: 'EUR' };
  const rows = ['100640', '100711', 'blocked-204', 'lost-318'].map((uid) => ({ ...chip, uid }));
  await api('/upload-free-chips/import', rows);
}

/** Grants as staff would, so that each screen has some in every state. */
export async function makeSampleGrants(tools: SampleTools): Promise<void> {
  await Promise.all([wazdan, tomHorn, softSwiss, altente, chips].map((make) => make(tools)));
}
