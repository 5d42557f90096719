import { SOURCE_ACTIVE_MOD, TABLE_ACTIVE_MOD } from '../../domain/activeMod';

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
    options: {
      ...(game.includes('Roulette') && { isLeft: studioIndex % 2 === 0 }),
      ...(gameType === 5 && { isVip: true }),
      ...(gameType === 3 && TABLE_ACTIVE_MOD.values),
    },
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
    player: { playerType: 1, ...(gameType === 3 && SOURCE_ACTIVE_MOD.values) },
    ...(index % 3 === 2
      ? { proxy: studio, proxyPort: 7000 + tableId }
      : { ip: `192.0.2.${10 + index}`, port: 4000 + tableId }),
  };
});

export const records = {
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
};
