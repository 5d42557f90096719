import { KINDS } from '../../domain/grants/columns';
import type { Api } from '../api';
import { addOperator, inDays } from './workload';

/** One whose calls may be repeated, one whose calls may not, and one behind the game back end. */
export const PROVIDERS = ['softswiss', 'wazdan', 'altente'] as const;

export type Provider = (typeof PROVIDERS)[number];

export const grantPath = (provider: Provider, verb: string) => `${KINDS[provider].path}/${verb}`;

export const altenteGrant = (operatorId: number, playerId: string, rounds = 10) => ({
  operatorId,
  playerId,
  currencyCode: 'EUR',
  gameId: 12,
  betAmount: 1,
  rounds,
  expireBy: inDays(2),
});

/** Adds an operator whose providers are all at `url`, and gives the maker of its grants. */
export async function addProviders(api: Api, url: string) {
  const { id: operatorId, secret } = await addOperator(api, 'Granting', {
    ssUrl: url,
    ssBrand: 'brand',
    ssAuthToken: 'key',
    wazdanSettings: { serviceUrl: url, code: 'op', license: 'mt', secret: 'key' },
  });
  const tableId = 9001;
  await api.json('/provider-games', { providerId: 'wazdan', gameId: '7', tableId });

  return (provider: Provider, verb: 'add' | 'import', playerId: string): object => {
    if (provider === 'altente') return altenteGrant(operatorId, playerId);
    const [start, end] = [inDays(1), inDays(2)];
    if (provider === 'softswiss') {
      const user = { userId: playerId, firstname: 'Ana', lastname: 'Sol', city: 'Lima' };
      const spins = { games: ['a'], freespinsQuantity: 10, betLevel: 1, currency: 'EUR' };
      return { operatorId, ...user, ...spins, validUntil: end };
    }
    const spins = { currency: 'EUR', count: 10, stake: 1 };
    if (verb === 'add')
      return { ...spins, operatorId, tableId, playerId, startDate: start, endDate: end };
    const dates = { start_date: start, end_date: end };
    return { ...spins, secret, table_id: tableId, player_id: playerId, ...dates };
  };
}
