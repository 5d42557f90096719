import { FAMILY_DEFAULTS, type Family } from '../../domain/limits/limit';
import { scale } from '../../domain/limits/scaling';
import { records as studio } from './studio';

const OTHER_FAMILIES: Partial<Record<number, Family>> = {
  4: 'baccarat',
  7: 'blackjack',
  8: 'blackjack',
  9: 'poker',
};
const MULTIPLIERS = { EUR: 1, USD: 1, GBP: 1, NOK: 10, BRL: 5, JPY: 200, IDR: 20_000, mBTC: 0.01 };

type Currency = keyof typeof MULTIPLIERS;

const tablesOf = (...studios: number[]) =>
  studio.tables.filter(({ tableId }) => studios.includes(Math.floor(tableId / 100)));

const rowsOf = (tables: typeof studio.tables, currencies: Currency[], times = 1) =>
  tables.flatMap(({ tableId, gameType: type }) => {
    const usual = FAMILY_DEFAULTS[OTHER_FAMILIES[type] ?? 'roulette'];
    return currencies.map((currency) => {
      const settings = scale(scale(usual, MULTIPLIERS[currency]), times);
      return { tableId, currency, type, settings };
    });
  });

const limitsOf = (partnerId: number, rows: ReturnType<typeof rowsOf>, more = {}) =>
  rows.map((row) => ({ partnerId, ...row, ...more }));

const starter = rowsOf(tablesOf(1), ['EUR', 'USD']);
const vipTables = studio.tables.filter(({ gameType }) => gameType === 5);

export const records = {
  'limits-templates': [
    { name: 'Riga starter', limits: starter },
    { name: 'High rollers', limits: rowsOf(vipTables, ['EUR'], 2) },
  ],
  limits: [
    ...limitsOf(1, rowsOf(studio.tables, ['EUR', 'NOK'])),
    ...limitsOf(1, rowsOf(tablesOf(1, 2), ['USD', 'GBP'])),
    ...limitsOf(1, rowsOf(tablesOf(1), ['mBTC'])),
    ...limitsOf(1, rowsOf(vipTables, ['EUR'], 2), { limitType: 1, limitName: 'Salon' }),
    // Euro amounts entered as rupiah, for Coverage to point out.
    ...limitsOf(1, rowsOf(tablesOf(4).slice(0, 2), ['EUR']), { currency: 'IDR' }),
    ...limitsOf(1, rowsOf(tablesOf(4).slice(2), ['IDR'])),
    ...limitsOf(2, rowsOf(studio.tables, ['EUR'])),
    ...limitsOf(3, starter, { templateId: 1 }),
    ...limitsOf(5, rowsOf(tablesOf(5), ['USD', 'BRL'])),
    ...limitsOf(9, rowsOf(tablesOf(4), ['EUR', 'JPY'])),
    // Worth more than €50,000, for the risk desk to find.
    ...limitsOf(9, rowsOf(vipTables, ['EUR', 'JPY'], 10), { limitType: 2, limitName: 'Privé' }),
  ],
};
