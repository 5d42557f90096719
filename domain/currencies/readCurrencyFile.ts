import { fileFault } from '../../core/faults/files';
import type { FileContent } from '../../core/files/csvLines';
import { FileError } from '../../core/files/FileError';
import { walkJsonFile } from '../../core/files/walkJsonFile';
import { jsonFault, limitedTo } from '../../core/jsonWalk';
import { halfWidth } from '../../core/numbers';
import { mapInSteps, type Steps } from '../../core/steps';
import { asText, isObject, sameValue, type Values } from '../../core/values';
import { MAX_IMPORT_BYTES } from '../../core/wire';
import { contentFault } from '../faults';
import {
  datedBy,
  dateIn,
  listEntry,
  MAX_ENTRIES,
  namesCode,
  plainName,
  rebasedEntries,
  refuseTooManyEntries,
  textIn,
  type CurrencyFile,
  type Entry,
  type Fields,
} from './entry';
import { tableEntries } from './tableEntries';
import { xmlEntries } from './xmlEntries';

const LIMITS = { ...limitedTo(MAX_ENTRIES), containers: 5 * MAX_ENTRIES };

/** The line of each object, and the last line of each key. */
type Lines = Map<object | string, number>;

/** Parses with every number as its digits. */
function* parseWithLines(text: string): Steps<{ value: unknown; lines: Lines }> {
  const lines: Lines = new Map();
  const top: unknown[] = [];
  const open: { whole: Values | unknown[]; key: string }[] = [];
  function put(value: unknown, line: number) {
    const { whole, key } = open.at(-1) ?? { whole: top, key: '' };
    if (Array.isArray(whole)) whole.push(value);
    else if (!(key in whole) || sameValue(whole[key], value)) whole[key] = value;
    else {
      const cause = jsonFault('json.keyTwice', { name: `"${key.slice(0, 40)}"` });
      throw new FileError(fileFault('file.jsonSyntax', { cause }), line);
    }
  }
  yield* walkJsonFile(text, LIMITS, {
    open(isList, line) {
      const whole = isList ? [] : (Object.create(null) as Values);
      open.push({ whole, key: '' });
      if (!isList) lines.set(whole, line);
    },
    close: (line) => put(open.pop()?.whole, line),
    key(key, line) {
      Object.assign(open.at(-1) ?? {}, { key });
      lines.set(key, line);
    },
    text: put,
    literal: (token, line) => put(token === 'null' ? null : token, line),
  });
  return { value: top[0], lines };
}

const textOf = (value: unknown) => (typeof value === 'object' && value ? null : asText(value));

const textsOf = (object: Values): Fields =>
  Object.entries(object).map(([name, value]) => [name, textOf(value)]);

function entryOf(lines: Lines, object: Values, key?: string): Entry {
  const fields = textsOf(object);
  // Under its code, an entry's `symbol` may well be a sign such as $.
  const hasCode = fields.some(([name, text]) => text && namesCode(name) && !/symbol/i.test(name));
  return listEntry(lines.get(object) ?? 1, key && !hasCode ? [['code', key], ...fields] : fields);
}

const isRateTable = ([name, inner]: [string, unknown]) =>
  /^(rates|conversionrates|quotes)$/.test(plainName(name)) &&
  isObject(inner) &&
  Object.entries(inner).every(([, rate]) => textOf(rate) !== null);

/** `{"base": "USD", "rates": {"EUR": 0.8}}`, as most rate services answer. */
function rateEntries(lines: Lines, file: Values, rates: Values): Steps<Entry[]> {
  const [fields, line] = [textsOf(file), lines.get(file) ?? 1];
  const base = textIn(fields, ['base', 'basecode', 'basecurrency', 'source', 'currency']);
  if (!base) throw new FileError(contentFault('rates.noBase'), line);
  const code = halfWidth(base).toUpperCase();
  const quotes = textsOf(rates).map(([key, rate]) => ({
    line: lines.get(key) ?? 1,
    // Some services name the pair: USDEUR.
    code: key.length === 6 && key.startsWith(code) ? key.slice(code.length) : halfWidth(key).trim(),
    rate: rate ?? '',
  }));
  const priced = { line, code, rate: textIn(fields, ['amount']) ?? '1' };
  return rebasedEntries(quotes, priced, dateIn(fields, line));
}

function* entriesOf(lines: Lines, value: unknown, line = 1): Steps<Entry[]> {
  if (Array.isArray(value)) {
    return yield* mapInSteps<unknown, Entry>(value, (item, index) =>
      isObject(item)
        ? entryOf(lines, item)
        : { line, values: {}, fault: contentFault('rates.notObject', { item: index + 1 }) },
    );
  }
  if (!isObject(value)) return [];
  const fields = Object.entries(value);
  if (fields.some(([name, inner]) => namesCode(name) && textOf(inner)))
    return [entryOf(lines, value)];
  const [, rates] = fields.find(isRateTable) ?? [];
  if (isObject(rates)) return yield* rateEntries(lines, value, rates);

  const start = lines.get(value) ?? 1;
  const lists = fields.filter(([, inner]) => Array.isArray(inner) && inner.some(isObject));
  if (lists.length > 1) {
    const [first = '', second = ''] = lists.map(([name]) => name);
    throw new FileError(contentFault('rates.twoLists', { first, second }), start);
  }

  const objects = fields.flatMap(([key, inner]) => (isObject(inner) ? [{ key, inner }] : []));
  const wrapped =
    lists[0]?.[1] ?? objects.find(({ key }) => /^(currencies|items|data)$/i.test(key))?.inner;
  if (wrapped) return datedBy(textsOf(value), start, yield* entriesOf(lines, wrapped, start));
  const entries = yield* mapInSteps(objects, ({ key, inner }) => entryOf(lines, inner, key));
  return datedBy(textsOf(value), start, entries).sort((a, b) => a.line - b.line);
}

/** A list, bare or inside an object; an object of entries by code, as RubyMoney's; or of rates. */
export function* jsonEntries(text: string): Steps<CurrencyFile> {
  const { value, lines } = yield* parseWithLines(text);
  return { entries: yield* entriesOf(lines, value) };
}

export function refuseIfTooLarge(size: number): void {
  if (size > MAX_IMPORT_BYTES) {
    throw new FileError(fileFault('file.tooLarge', { mb: MAX_IMPORT_BYTES / 1024 / 1024 }));
  }
}

function entriesIn(content: FileContent): Steps<CurrencyFile> {
  if (typeof content !== 'string' || !/^\s*[<[{]/.test(content)) return tableEntries(content);
  return /^\s*</.test(content) ? xmlEntries(content) : jsonEntries(content);
}

/** Reads any format of docs/reference/files.md, told apart by content. Throws a `FileError`. */
export function* readCurrencyFile(content: FileContent): Steps<CurrencyFile> {
  const file = yield* entriesIn(content);
  refuseTooManyEntries(file.entries.length);
  if (!file.entries.some(({ values: { code, ...others } }) => code && Object.keys(others)[0])) {
    const { fault, line } = file.entries.find((entry) => entry.fault) ?? {};
    throw new FileError(fault ?? contentFault('rates.none'), line);
  }
  return file;
}
