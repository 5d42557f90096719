import { DAY_MS } from '../../core/time';

export const UpdateType = { Manual: 0, Auto: 1, Multiplier: 2 } as const;
export const CurrencyType = { Crypto: 2, Fiat: 3 } as const;

export const EURO = 'EUR';
export const DEFAULT_DIGITS = 2;
/** How many decimals a currency may have. */
export const DIGITS = { minimum: 0, maximum: 18, default: DEFAULT_DIGITS };
export const MAX_RATE = 1e15;

/** An Auto rate that is older is stale. Over Easter, the ECB's Thursday lasts until Tuesday. */
export const STALE_DAYS = 6;
export const STALE_MS = STALE_DAYS * DAY_MS;

const TWO_DECIMALS = new Intl.NumberFormat('en', {
  useGrouping: false,
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Two decimals. A rate under a cent gets three significant digits, so that it never reads 0.00. */
export const formatRate = (rate: number): string =>
  (rate > 0 && rate < 0.01 ? THREE_DIGITS : TWO_DECIMALS).format(rate);
