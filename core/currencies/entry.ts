import { parseNumber, plainDigits } from '../numbers';
import { invertRate } from './rates';

/** Each value of an entry, with the names that files give it. */
const NAMES = {
  code: ['code', 'ccy', 'isocode', 'symbol'],
  name: ['fullname', 'name', 'ccynm'],
  digits: ['fractiondigits', 'units', 'ccymnrunts'],
  number: ['number', 'ccynbr', 'isonumeric'],
  baseSymbol: ['basesymbol'],
  toEUR: ['toeur'],
  type: ['type'],
  updateType: ['updatetype'],
  parentCode: ['parentcode'],
  parentMultiplier: ['parentmultiplier'],
};

export type EntryValues = Partial<Record<keyof typeof NAMES, string>>;

/** One currency as a file gives it. Numbers are still text, with all their digits. */
export interface Entry {
  line: number;
  values: EntryValues;
  /** Why the file cannot be imported with it. */
  fault?: string;
  /** Why it is left out. */
  skip?: string;
  /** A field that may have been meant as the missing rate. */
  unread?: string;
}

export interface CurrencyFile {
  entries: Entry[];
  /** The day of the rates, which only the ECB format states. */
  day?: string;
}

/** Field names match whatever their case and separators. */
const plainName = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

export const namesCode = (name: string) => NAMES.code.includes(plainName(name));

const READ = new Set([...Object.values(NAMES).flat(), 'subunittounit', 'rate']);

/** RubyMoney's other numbers, which are known to be no rate. */
const NO_RATE = new Set(['priority', 'smallestdenomination', 'id', 'version']);

/** 100 cents need 2 digits. A unit of 5 parts is written with 2 as well, as in ISO 4217. */
function digitsOfRatio(ratio: string): string | undefined {
  if (!/^[1-9]\d*$/.test(ratio)) return undefined;
  return String(/^10*$/.test(ratio) ? ratio.length - 1 : Math.max(2, ratio.length));
}

/** An entry of a list, from its fields. A field that holds more than plain text is null. */
export function listEntry(line: number, fields: [name: string, text: string | null][]): Entry {
  const given = new Map<string, string>();
  let fault: string | undefined;
  for (const [name, raw] of fields) {
    const [key, text] = [plainName(name), raw?.normalize().replace(/\s+/g, ' ').trim()];
    if (!READ.has(key) || text === '') continue;
    if (text === undefined) fault ??= `"${name}" must be text or a number`;
    else if ((given.get(key) ?? text) === text) given.set(key, text);
    else fault ??= `"${name}" is given twice`;
  }
  const values: EntryValues = Object.fromEntries(
    Object.entries(NAMES).flatMap(([field, names]) => {
      const text = names.map((name) => given.get(name)).find(Boolean);
      return text ? [[field, text]] : [];
    }),
  );
  if (/^N[./]?A\.?$/i.test(values.digits ?? '')) delete values.digits;

  const ratio = given.get('subunittounit');
  if (ratio && !values.digits) {
    values.digits = digitsOfRatio(ratio);
    if (!values.digits) fault ??= `"subunit_to_unit" must be a whole number above 0, not ${ratio}`;
  }
  if (given.has('rate') && !values.toEUR) {
    fault ??= '"rate" could be either way round. Give euros per unit, as "toEUR"';
  }
  const [unread] =
    fields.find(
      ([name, text]) =>
        /^\s*[\d.,]+\s*$/.test(text ?? '') &&
        !READ.has(plainName(name)) &&
        !NO_RATE.has(plainName(name)),
    ) ?? [];
  return { line, values, fault, ...(unread && !values.toEUR && { unread }) };
}

/** The ECB quotes units per euro. */
export function ecbEntry(line: number, code: string | undefined, rate = ''): Entry {
  const perEuro = parseNumber(rate);
  const toEUR = typeof perEuro === 'number' && perEuro > 0 ? invertRate(perEuro) : Infinity;
  if (Number.isFinite(toEUR)) return { line, values: { code, toEUR: plainDigits(toEUR) } };
  const wanted =
    perEuro === 'ambiguousNumber' ? 'written with a decimal point' : 'a number above 0';
  return { line, values: { code }, fault: `The rate "${rate.slice(0, 40)}" must be ${wanted}` };
}
