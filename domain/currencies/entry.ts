import { isFault, type Fault } from '../../core/faults/fault';
import { dateReader } from '../../core/files/dateReader';
import { errorValueIn } from '../../core/files/errorValues';
import { FileError } from '../../core/files/FileError';
import { bareAmount } from '../../core/money';
import { halfWidth } from '../../core/numbers';
import { asText, type Values } from '../../core/values';
import { contentFault } from '../faults';
import { EURO } from './currency';

const readDate = dateReader();

/** A file's date as an ISO day, or as an ISO time if it has one. Unix times count too. */
export function readAsOf(text: string, line: number): string {
  const isUnix = /^\d{10}(\d{3})?$/.test(text);
  const date = isUnix ? new Date(Number(text.padEnd(13, '0'))) : readDate(text, 'start');
  if (isFault(date)) {
    throw new FileError(contentFault('rates.badDay', { value: text.slice(0, 40) }), line);
  }
  return date.toISOString().slice(0, isUnix || text.includes(':') ? undefined : 10);
}

/** Another back end may give Last Update in any form, or none. */
function storedTime({ updated }: Values = {}): string {
  const date = new Date(typeof updated === 'number' ? updated : asText(updated));
  return Number.isNaN(date.getTime()) ? '' : date.toISOString();
}

/** Why a rate of that date must not replace the stored one. A day is as new as any time in it. */
export function outdatedNote(asOf: string, stored?: Values): Fault | undefined {
  const since = storedTime(stored);
  if (asOf >= since.slice(0, asOf.length)) return undefined;
  const shown = (time: string) =>
    time.slice(0, since.startsWith(asOf.slice(0, 10)) ? 19 : 10).replace('T', ' ');
  return contentFault('rates.outdated', { day: shown(asOf), stored: shown(since) });
}

/** The Last Update that a rate of that date gets. Without one, a moved rate gets the present. */
export function lastUpdateOf(asOf: string, isMoved: boolean, stored?: Values): string | undefined {
  const [time, since] = [new Date(asOf).toISOString(), storedTime(stored)];
  // A date to come would shut out every true one before it.
  if (Date.parse(time) > Date.now()) return undefined;
  // With the very time that is stored, this is a saved list in which someone edited the rate.
  return (isMoved ? asOf !== since : time > since) ? time : undefined;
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
  if (given.has('rate') && !values.toEUR) {
    fault ??= contentFault('rates.eitherWay');
  }
  const [unread] =
    fields.find(
      ([name, text]) =>
        /^\s*[\d.,]+\s*$/.test(text ?? '') &&
        !READ.has(plainName(name)) &&
        !NO_RATE.has(plainName(name)),
    ) ?? [];
  const asOf = values.toEUR && dateIn(fields, line);
  return { line, values, fault, ...(asOf && { asOf }), ...(unread && !values.toEUR && { unread }) };
}
