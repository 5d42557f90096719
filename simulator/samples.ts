import { Role } from '../core/access';
import { SOURCE_ACTIVE_MOD } from '../core/activeMod';
import type { Values } from '../core/values';

export const DEMO_PASSWORD = 'Pitboss-demo-1';

/** Each partner with its operators. All are invented. */
const PARTNERS = {
  'Northlight Gaming': ['Aurora Casino', 'Fjord Bet', 'Polar Spins', 'Midnight Sun Club'],
  'Meridian Play': ['Casa Dorada', 'Sol Apuestas', 'Rio Royale', 'Andes Live'],
  'Sakura Interactive': ['Koi Palace', 'Lucky Lantern', 'Jade Harbour', 'Neon Tokyo'],
  'Atlas Betting Group': ['Atlas Sports', 'Oasis Casino', 'Pearl Coast', 'Dune Club'],
  'Blockplay Labs': ['Satoshi Lounge', 'Hash Roulette', 'Ledger Luck', 'Token Tables'],
};

const STUDIOS = ['Riga', 'Malta', 'Tbilisi', 'Manila', 'Lima'];

/** The games that every studio runs, by game type. */
const GAMES = [
  [1, 'Roulette'],
  [2, 'Auto Roulette'],
  [3, 'Croupier Roulette'],
  [4, 'Baccarat'],
  [5, 'VIP Roulette'],
  [7, 'Blackjack'],
  [8, 'Endless Blackjack'],
  [9, 'Poker'],
] as const;

const tables = STUDIOS.flatMap((studio, studioIndex) =>
  GAMES.map(([gameType, game], index) => ({
    tableId: (studioIndex + 1) * 100 + index + 1,
    name: `${studio} ${game}`,
    gameType,
  })),
);

const sources = tables.slice(0, 3 * GAMES.length).map(({ tableId, name, gameType }, index) => {
  const studio = Math.floor(tableId / 100);
  return {
    name: `${name} feed`,
    gameType,
    order: studio,
    timeout: 5000,
    tables: [tableId],
    player: { playerType: 1, ...(gameType === 3 && SOURCE_ACTIVE_MOD) },
    ...(index % 3 === 2
      ? { proxy: studio, proxyPort: 7000 + tableId }
      : { ip: `192.0.2.${10 + index}`, port: 4000 + tableId }),
  };
});

const user = (username: string, type: number, rest: Values = {}) => ({
  username,
  email: `${username}@example.com`,
  password: DEMO_PASSWORD,
  type,
  ...rest,
});

/** The demo's records, by resource. A resource comes after those that it refers to. */
export const SAMPLES: Record<string, Values[]> = {
  partners: Object.keys(PARTNERS).map((displayName) => ({ displayName })),
  operators: Object.values(PARTNERS).flatMap((names, index) =>
    names.map((name) => ({ name, partnerGroupId: index + 1 })),
  ),
  tables,
  proxies: STUDIOS.map((studio, index) => ({
    proxyId: index + 1,
    source: `wss://${studio.toLowerCase()}.studio.example:8443`,
  })),
  sources,
  'source-proxies': sources.slice(0, 6).map((_, index) => ({
    sourceId: index + 1,
    apiKey: `demo-key-${(index + 1) * 7919}`,
    slaveId: index + 1,
    url: `198.51.100.${20 + index}:9000`,
    staticUrl: index % 2 === 0,
  })),
  users: [
    user('studio.tech', Role.User, { allowedPages: ['/sources', '/source-proxies', '/proxies'] }),
    user('riga.floor', Role.GameProvider, { tables: [101, 102, 103, 104] }),
    user('malta.manager', Role.GameProviderExtended, { tables: [201, 202, 206] }),
    user('northlight', Role.Partner, { partners: [1, 2, 3, 4] }),
    user('chat.desk', Role.AdminChatManager),
  ],
};
