import { createHash } from 'node:crypto';
import { placeholderFor } from '../demo/providerAddresses';
import { slugOf } from '../providers/provider';

/** Each partner with its operators. All are invented. */
const PARTNERS = {
  'Northlight Gaming': ['Aurora Casino', 'Fjord Bet', 'Polar Spins', 'Midnight Sun Club'],
  'Meridian Play': ['Casa Dorada', 'Sol Apuestas', 'Rio Royale', 'Andes Live'],
  'Sakura Interactive': ['Koi Palace', 'Lucky Lantern', 'Jade Harbour', 'Neon Tokyo'],
  'Atlas Betting Group': ['Atlas Sports', 'Oasis Casino', 'Pearl Coast', 'Dune Club'],
  'Blockplay Labs': ['Satoshi Lounge', 'Hash Roulette', 'Ledger Luck', 'Token Tables'],
};

const COLOURS = ['#1d4ed8', '#b45309', '#be185d', '#0f766e', '#6d28d9'];
const CITIES = [
  'Oslo, Norway',
  'Lima, Peru',
  'Osaka, Japan',
  'Valletta, Malta',
  'Tallinn, Estonia',
];

function logoOf(name: string, colour = '') {
  const initials = name.replace(/[^A-Z]/g, '');
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><rect width="200" height="100" fill="${colour}"/><text x="100" y="68" text-anchor="middle" font-family="sans-serif" font-size="52" font-weight="700" fill="#fff">${initials}</text></svg>`,
  );
}

const operators = Object.values(PARTNERS).flatMap((names, group) =>
  names.map((name, index) => {
    const slug = slugOf(name);
    const wallet = `https://wallet.${slug}.example`;
    const logo = logoOf(name, COLOURS[group]);
    const record = {
      name,
      partnerGroupId: group + 1,
      logo: `pictures/${createHash('sha256').update(logo).digest('hex')}.svg`,
      apiId: (group + 1) * 100 + index,
      creditUrl: `${wallet}/credit`,
      debitUrl: `${wallet}/debit`,
      getBalanceUrl: `${wallet}/balance`,
      rollbackUrl: `${wallet}/rollback`,
      authUrl: `${wallet}/auth`,
      homeUrl: `https://${slug}.example`,
      // Neither has players.
      ...(name === 'Token Tables' && { suspended: true }),
      ...(name === 'Ledger Luck' && { rollbackUrl: null, tvClientId: slug }),
      ...(index === 0 && {
        secret: `demo-secret-${slug}`,
        ssUrl: placeholderFor('softswiss'),
        ssBrand: slug,
        ssAuthToken: `demo-token-${slug}`,
        tomHornSettings: {
          server: placeholderFor('tomhorn'),
          partner: slug,
          secret: `demo-tomhorn-${slug}`,
        },
        wazdanSettings: {
          code: slug,
          partner: slug,
          license: 'curacao',
          serviceUrl: placeholderFor('wazdan'),
          secret: `demo-wazdan-${slug}`,
        },
        skinMap: [
          { tableId: 0, type: 'alg' },
          { tableId: 105, type: 'alg2' },
        ],
        lobbyOrderTables: [105, 101, 104, 106],
        lobbyOrderGroups: ['Roulette', 'Baccarat', 'BlackJack'],
        settings: { hideControls: ['Autobet'], maxCoverage: 30, maxCoverageMap: { 105: 34 } },
      }),
    };
    return { logo, record };
  }),
);

export const blobs = operators.map(({ logo }) => logo);

export const records = {
  partners: Object.keys(PARTNERS).map((displayName, index) => ({
    displayName,
    businessName: `${displayName} Ltd`,
    contactPerson: 'Account desk',
    contactEmail: `accounts@${slugOf(displayName)}.example`,
    address: CITIES[index],
    notes: index % 2 === 0 ? 'Invoiced monthly' : undefined,
  })),
  operators: operators.map(({ record }) => record),
};
