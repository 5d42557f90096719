/** The games that each provider knows, by name. All are invented. */
export const GAMES = {
  wazdan: ['Amber Reels', 'Frost Bells', 'Nine Lanterns', 'Lucky Plums'],
  tomhorn: ['Copper Canyon', 'Velvet Sevens', 'Orchard Riches', 'Golden Anvil'],
  softswiss: ['Comet Miner', 'Harbour Gold', 'Paper Tigers'],
};

export const gameIdOf = (name: string) => name.toLowerCase().replaceAll(' ', '-');

export const hasGame = (provider: keyof typeof GAMES, gameId: string) =>
  GAMES[provider].some((name) => gameIdOf(name) === gameId);
