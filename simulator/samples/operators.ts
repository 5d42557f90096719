/** Each partner with its operators. All are invented. */
const PARTNERS = {
  'Northlight Gaming': ['Aurora Casino', 'Fjord Bet', 'Polar Spins', 'Midnight Sun Club'],
  'Meridian Play': ['Casa Dorada', 'Sol Apuestas', 'Rio Royale', 'Andes Live'],
  'Sakura Interactive': ['Koi Palace', 'Lucky Lantern', 'Jade Harbour', 'Neon Tokyo'],
  'Atlas Betting Group': ['Atlas Sports', 'Oasis Casino', 'Pearl Coast', 'Dune Club'],
  'Blockplay Labs': ['Satoshi Lounge', 'Hash Roulette', 'Ledger Luck', 'Token Tables'],
};

export const records = {
  partners: Object.keys(PARTNERS).map((displayName) => ({ displayName })),
  operators: Object.values(PARTNERS).flatMap((names, index) =>
    names.map((name) => ({ name, partnerGroupId: index + 1 })),
  ),
};
