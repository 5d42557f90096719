import { slugOf, GAMES } from '../providers/provider';

/** Its providers refuse it, as a game that they do not know. */
const RETIRED = 'Retired Reels';

/** 9001 is the Table ID in the import template. */
const OWN_TABLE_IDS: Partial<Record<string, number>> = {
  'Lucky Plums': 9001,
  'Golden Anvil': 9001,
  [RETIRED]: 9002,
};

/** Each provider owns a thousand table ids. The games are invented. */
const PROVIDERS = [
  ['wazdan', 'Wazdan', [], [...GAMES.wazdan, RETIRED]],
  ['tomhorn', 'Tom Horn', [], [...GAMES.tomhorn, RETIRED]],
  ['softswiss', 'SoftSwiss', [], [...GAMES.softswiss, RETIRED]],
  ['altente', 'Altente', [], ['Monsoon Jewels', 'Clockwork Fox']],
  ['ajz', '7 mojos', [1, 7], ['Skyline Roulette', 'Parlour Blackjack']],
  ['yeebetgaming', 'Yeebet', [4], ['Lotus Baccarat', 'Pearl Baccarat']],
  ['tvbet', 'TV BET', [9], ['Midnight Poker']],
] as const;

const CATEGORIES: Partial<Record<string, string>> = {
  Roulette: 'ROULETTE',
  Blackjack: 'BLACK_JACK',
  Baccarat: 'BACCARAT',
  Poker: 'POCKER',
};

const firstTableId = (provider: number) => (provider + 10) * 1000;

export const records = {
  'provider-names': PROVIDERS.map(([, name, gameTypes], provider) => ({
    name,
    gameTypes,
    tableIdMin: firstTableId(provider),
    tableIdMax: firstTableId(provider) + 999,
  })),
  'provider-games': PROVIDERS.flatMap(([providerId, developer, , games], provider) =>
    games.map((name, index) => {
      const category = CATEGORIES[name.replace(/^.* /, '')] ?? 'SLOTS';
      return {
        providerId,
        developer,
        category,
        name,
        fullName: `${name} by ${developer}`,
        gameId: slugOf(name),
        tableId: OWN_TABLE_IDS[name] ?? firstTableId(provider) + index + 1,
        type: category === 'SLOTS' ? 1 : 2,
        rtp: ((category === 'SLOTS' ? 9570 : 9700) + provider * 13 + index * 27) / 100,
        hidden: index === 2,
        jackpot: category === 'SLOTS' && index === 0,
        freespins: category === 'SLOTS',
        demo: category === 'SLOTS',
      };
    }),
  ),
  'partners-settings': [1, 4, 7, 1, 9, 4].map((gameType, index) => ({
    partnerId: index * 3 + 1,
    gameType,
    token: `demo-token-${(index + 1) * 104_729}`,
    salt: `demo-salt-${(index + 1) * 7919}`,
    settings: { tips: index % 2 === 0, historyRounds: 50 + index * 10 },
  })),
};
