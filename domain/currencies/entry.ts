import type { Fault } from '../../core/faults/fault';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import { bareAmount } from '../../core/money';
import { halfWidth, parseNumber, plainDigits } from '../../core/numbers';
import { mapInSteps, type Steps } from '../../core/steps';
import { contentFault } from '../faults';
import { EURO } from './currency';
import { readAsOf } from './rateDates';
import { divideRates } from './rates';

/** Far more than there are currencies, or days in the ECB's history. Every list is read whole. */
export const MAX_ENTRIES = 20_000;

export function refuseTooManyEntries(count: number): void {
  if (count <= MAX_ENTRIES) return;
  throw new FileError(contentFault('rates.tooMany', { limit: MAX_ENTRIES.toLocaleString('en') }));
}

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
  /** The ISO day or time of its rate, if the file states one. */
  asOf?: string;
  /** Why the file cannot be imported with it. */
  fault?: Fault;
  /** Why it is left out. */
  skip?: Fault;
  /** A field that may have been meant as the missing rate. */
  unread?: string;
}

export interface CurrencyFile {
  entries: Entry[];
  /** The day of the rates, if the file is in the ECB's format. */
  day?: string;
}

/** Field names match whatever their case and separators. */
export const plainName = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

export const namesCode = (name: string) => NAMES.code.includes(plainName(name));

/** What files call the date of their rates, the most exact first. */
const DATES = ['timestamp', 'timelastupdateunix', 'updated', 'lastupdate', 'date'];

/** A field that holds more than plain text is null. */
export type Fields = [name: string, text: string | null][];

/** The text of the first of `names` that is among the fields. */
export const textIn = (fields: Fields, names: string[]): string | undefined =>
  names
    .map((wanted) => fields.find(([name]) => plainName(name) === wanted)?.[1]?.trim())
    .find(Boolean);

/** The date that an entry states, or a list for all of its entries. */
export function dateIn(fields: Fields, line: number): string | undefined {
  const text = textIn(fields, DATES);
  return text && readAsOf(text, line);
}

/** A list's date is that of each rate in it that has none of its own. */
export function datedBy(fields: Fields, line: number, entries: Entry[]): Entry[] {
  const asOf = entries.some(({ values }) => values.toEUR) && dateIn(fields, line);
  return entries.map((entry) => (asOf && entry.values.toEUR ? { asOf, ...entry } : entry));
}

const READ = new Set([...Object.values(NAMES).flat(), 'subunittounit', 'rate']);

/** RubyMoney's other numbers, which are known to be no rate. */
const NO_RATE = new Set(['priority', 'smallestdenomination', 'id', 'version', ...DATES]);

/** 100 cents need 2 digits. A unit of 5 parts is written with 2 as well, as in ISO 4217. */
function digitsOfRatio(ratio: string): string | undefined {
  if (!/^[1-9]\d*$/.test(ratio)) return undefined;
  return String(/^10*$/.test(ratio) ? ratio.length - 1 : Math.max(2, ratio.length));
}

/** An entry of a list, from its fields. */
export function listEntry(line: number, fields: Fields): Entry {
  const given = new Map<string, string>();
  let fault: Fault | undefined;
  for (const [name, raw] of fields) {
    const [key, text] = [plainName(name), raw?.normalize().replace(/\s+/g, ' ').trim()];
    if (!READ.has(key) || text === '') continue;
    if (text === undefined) fault ??= contentFault('rates.notText', { name });
    else if ((given.get(key) ?? text) === text) given.set(key, text);
    else fault ??= contentFault('rates.twice', { name });
  }
  fault ??= errorValueIn([...given.values()]);
  const values: EntryValues = Object.fromEntries(
    Object.entries(NAMES).flatMap(([field, names]) => {
      const text = names.map((name) => given.get(name)).find(Boolean);
      return text ? [[field, text]] : [];
    }),
  );
  if (/^N[./]?A\.?$/i.test(values.digits ?? '')) delete values.digits;
  if (values.code) values.code = halfWidth(values.code);
  if (values.toEUR) values.toEUR = bareAmount(values.toEUR, EURO) ?? values.toEUR;

  const ratio = given.get('subunittounit');
  if (ratio && !values.digits) {
    values.digits = digitsOfRatio(ratio);
    if (!values.digits) fault ??= contentFault('rates.badSubunit', { value: ratio });
  }
  if (given.has('rate') && !values.toEUR) fault ??= contentFault('rates.eitherWay');
  const others = fields.filter(
    ([name]) => !READ.has(plainName(name)) && !NO_RATE.has(plainName(name)),
  );
  const [unread] = others.find(([, text]) => /^\s*[\d.,]+\s*$/.test(text ?? '')) ?? [];
  const asOf = values.toEUR && dateIn(fields, line);
  return { line, values, fault, ...(asOf && { asOf }), ...(unread && !values.toEUR && { unread }) };
}

/** How many units of a currency one unit of the file's base currency buys. */
export interface Quote {
  line: number;
  code?: string;
  rate?: string;
}

/** The number, or why there is none. */
function unitsOf({ code, rate = '' }: Quote): number | Fault {
  const read = parseNumber(rate.trim());
  // The quotient is rounded anyway.
  const units = read === 'tooManyDigits' ? Number(rate) : read;
  const isUsable = typeof units === 'number' && units > 1e-100 && units < 1e100;
  const wanted = units === 'ambiguousNumber' ? 'rates.needsPoint' : 'rates.notPositive';
  return (
    errorValueIn([code, rate]) ??
    (isUsable ? units : contentFault(wanted, { value: rate.slice(0, 40) }))
  );
}

/** Quotes as euros per unit. `euro` is the euro's own quote, which the ECB leaves out. */
export function quotedEntries(quotes: Quote[], asOf?: string, euro?: Quote): Steps<Entry[]> {
  const euros = euro ? unitsOf(euro) : 1;
  if (typeof euros !== 'number') throw new FileError(euros, euro?.line);
  return mapInSteps(quotes, (quote): Entry => {
    const { line, code } = quote;
    const units = unitsOf(quote);
    if (typeof units !== 'number') return { line, values: { code }, fault: units };
    return { line, values: { code, toEUR: plainDigits(divideRates(euros, units)) }, asOf };
  });
}

/** Quotes against any base, of which `amount` units were priced. */
export function rebasedEntries(listed: Quote[], base: Required<Quote>, asOf?: string) {
  const find = (quotes: Quote[], wanted: string) =>
    quotes.find(({ code }) => code?.toUpperCase() === wanted);
  const quotes = base.code === EURO || find(listed, base.code) ? listed : [base, ...listed];
  const euro = find([...quotes, base], EURO);
  if (euro) return quotedEntries(quotes, asOf, euro);
  throw new FileError(contentFault('rates.noEuro', { code: base.code.slice(0, 40) }));
}
