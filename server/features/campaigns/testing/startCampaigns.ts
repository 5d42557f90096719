import { ok } from '../../../testing/client';
import { inDays, startGrants } from '../../grants/testing/startGrants';

export const day = (days: number) => inDays(days).slice(0, 10);

/** Each of its usual grants costs 2 EUR. A dollar is worth half a euro. */
export async function startCampaigns(env = {}) {
  const live = await startGrants(env);
  const { admin, operatorId, aWazdan } = live;
  await ok(admin.post('/currencies', { code: 'USD', fullName: 'Dollar', toEUR: 0.5 }));
  let players = 0;
  return {
    ...live,
    campaign: async (budgetEUR: number, fields = {}): Promise<number> =>
      (await ok(admin.post('/campaigns', { name: 'Spring', operatorId, budgetEUR, ...fields }))).id,
    add: (id, fields = {}, query = '') =>
      admin.post(`/wazdan-freespins/add?campaign=${id}${query}`, aWazdan(fields)),
    anAltente: (fields = {}) => ({
      playerId: `a${++players}`,
      currencyCode: 'EUR',
      gameId: 1,
      betAmount: 0.2,
      rounds: 10,
      expireBy: inDays(2),
      ...fields,
    }),
    summary: (id) => ok(admin.get(`/campaigns/${id}/summary`)),
    grantsOf: async (id) => (await ok(admin.get(`/campaigns/${id}/grants`))).items,
  };
}
