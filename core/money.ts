import { fileFault } from './faults/files';
import { halfWidth, parseAmount, type NumberFault } from './numbers';

const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));

/** What people write, and `Intl` does not. */
const MORE_SIGNS: Partial<Record<string, string[]>> = {
  RUB: ['р', 'руб'],
  CHF: ['fr'],
  INR: ['rs'],
  CNY: ['元'],
  BTC: ['₿'],
};

const plain = (sign: string) => halfWidth(sign).toLowerCase().replace(/[\s.]/g, '');

/** Its signs and names in the console's languages, and in its own country's. */
function writtenForms(currency: string): string[] {
  const home = new Intl.Locale(`und-${currency.slice(0, 2)}`).maximize().baseName;
  return ['en', 'es', 'ja', 'ru', home].flatMap((locale) =>
    (['symbol', 'narrowSymbol', 'name'] as const).flatMap((currencyDisplay) => {
      const options = { currency, currencyDisplay, minimumFractionDigits: 0 };
      const format = new Intl.NumberFormat(locale, { style: 'currency', ...options });
      const parts = [1, 2, 5].flatMap((amount) => format.formatToParts(amount));
      return parts.flatMap(({ type, value }) => (type === 'currency' ? plain(value) : []));
    }),
  );
}

const formsByCode = new Map<string, string[]>();

function isSignOf(currency: string, sign: string): boolean {
  const code = halfWidth(currency).trim().toUpperCase();
  if (ISO_CODES.has(code) && !formsByCode.has(code)) formsByCode.set(code, writtenForms(code));
  const forms = [plain(code), ...(formsByCode.get(code) ?? []), ...(MORE_SIGNS[code] ?? [])];
  return forms.includes(plain(sign));
}

const SIGN = String.raw`[\p{L}\p{Sc}][\p{L}\p{Sc}. ]{0,24}`;
const AMOUNT = new RegExp(String.raw`^(${SIGN})?\s*([+-]?\d(?:[\d\s.,'’]*\d)?)\s*(${SIGN})?$`, 'u');

/** `5k` is no number at all, while `5 USD`, `5 zł` and `$5` are money of some kind. */
const LIKE_A_CURRENCY = /\p{Sc}|^\p{L}{2,4}\.?$|[円元]/u;

/**
 * An amount's text without the sign, code or name of its currency: `2,00 €` in EUR is `2,00`. With
 * another currency's, there is none. Any other text stays as it is.
 */
export function bareAmount(written: string, currency = ''): string | undefined {
  const text = halfWidth(written).trim();
  const [, before, digits, after] = AMOUNT.exec(text) ?? [];
  if (!digits || !currency) return text;
  const foreign = [before, after].flatMap((sign) =>
    sign && !isSignOf(currency, sign) ? sign.trim() : [],
  );
  if (foreign.length === 0) return digits;
  return foreign.some((sign) => LIKE_A_CURRENCY.test(sign)) ? undefined : text;
}

/** The end of a sentence about an amount that has no `bareAmount`. */
export const notIn = (currency = '') =>
  fileFault('cell.otherCurrency', { code: currency.trim().slice(0, 10) });

export type MoneyFault = NumberFault | 'otherCurrency';

/** Reads a typed amount of a currency. */
export function parseMoney(text: string, currency?: string): number | MoneyFault {
  const bare = bareAmount(text, currency);
  return bare === undefined ? 'otherCurrency' : parseAmount(bare);
}
