import { CurrencyType, UpdateType } from '../../domain/currencies/currency';

const { Manual, Auto, Multiplier } = UpdateType;
const { Crypto, Fiat } = CurrencyType;

type Row = [code: string, name: string, toEUR: number, digits: number, number?: number];

const FED: Row[] = [
  ['AUD', 'Australian Dollar', 0.6012, 2, 36],
  ['BRL', 'Brazilian Real', 0.1634, 2, 986],
  ['CAD', 'Canadian Dollar', 0.6587, 2, 124],
  ['CHF', 'Swiss Franc', 1.0642, 2, 756],
  ['CNY', 'Chinese Yuan', 0.1268, 2, 156],
  ['CZK', 'Czech Koruna', 0.04011, 2, 203],
  ['DKK', 'Danish Krone', 0.13404, 2, 208],
  ['GBP', 'British Pound', 1.1783, 2, 826],
  ['HUF', 'Hungarian Forint', 0.002512, 2, 348],
  ['IDR', 'Indonesian Rupiah', 0.00005614, 2, 360],
  ['INR', 'Indian Rupee', 0.010682, 2, 356],
  ['JPY', 'Japanese Yen', 0.006127, 0, 392],
  ['KRW', 'South Korean Won', 0.0006483, 0, 410],
  ['MXN', 'Mexican Peso', 0.04672, 2, 484],
  ['NOK', 'Norwegian Krone', 0.08563, 2, 578],
  ['PLN', 'Polish Zloty', 0.2347, 2, 985],
  ['SEK', 'Swedish Krona', 0.08974, 2, 752],
  ['TRY', 'Turkish Lira', 0.02318, 2, 949],
  ['USD', 'US Dollar', 0.9137, 2, 840],
  ['ZAR', 'South African Rand', 0.04951, 2, 710],
];
const TYPED: Row[] = [
  ['GEL', 'Georgian Lari', 0.334, 2, 981],
  ['KWD', 'Kuwaiti Dinar', 2.975, 3, 414],
  ['KZT', 'Kazakhstani Tenge', 0.00178, 2, 398],
  ['VND', 'Vietnamese Dong', 0.0000357, 0, 704],
];
const COINS: Row[] = [
  ['BTC', 'Bitcoin', 78_450.5, 8],
  ['ETH', 'Ether', 2764.12, 8],
];

const MULTIPLIERS = [
  ['mBTC', 'Millibitcoin', 'BTC', 0.001, 5, Crypto],
  ['uBTC', 'Microbitcoin', 'mBTC', 0.001, 2, Crypto],
  ['USDT', 'Tether', 'USD', 1, 2, Crypto],
  ['kIDR', 'Thousand Rupiah', 'IDR', 1000, 2, Fiat],
] as const;

/** Left out of the aggregator's list, so that their rows offer to add them. */
const NOT_AT_AGGREGATOR = ['CZK', 'GEL', 'KWD', 'ETH'];

const currencies = (rows: Row[], type: number, updateType: number, hoursOld: number) =>
  rows.map(([code, fullName, toEUR, fractionDigits]) => ({
    code,
    fullName,
    toEUR,
    fractionDigits,
    type,
    updateType,
    updated: new Date(Date.now() - hoursOld * 3_600_000).toISOString(),
  }));

export const records = {
  currencies: [
    ...currencies(FED, Fiat, Auto, 7),
    ...currencies(TYPED, Fiat, Manual, 290),
    ...currencies(COINS, Crypto, Manual, 2),
    ...MULTIPLIERS.map(([code, fullName, parentCode, parentMultiplier, fractionDigits, type]) => ({
      code,
      fullName,
      parentCode,
      parentMultiplier,
      fractionDigits,
      type,
      updateType: Multiplier,
    })),
  ],
  'softswiss-currencies': [
    { symbol: 'EUR', name: 'Euro', number: 978 },
    { symbol: 'mBTC', name: 'Millibitcoin', baseSymbol: 'BTC', units: 5 },
    ...[...FED, ...TYPED, ...COINS]
      .filter(([code]) => !NOT_AT_AGGREGATOR.includes(code))
      .map(([symbol, name, , units, number]) => ({ symbol, name, units, number })),
  ],
};
