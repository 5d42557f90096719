import { fileFault } from '../../core/faults/files';
import { findSyntaxError, refuseLargeJson } from '../../core/files/checkJson';
import { FileError, lineFinder } from '../../core/files/FileError';
import { halfWidth } from '../../core/numbers';
import { asText, isObject, type Values } from '../../core/values';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../core/wire';
import { contentFault } from '../faults';
import {
  datedBy,
  dateIn,
  listEntry,
  namesCode,
  plainName,
  rebasedEntries,
  textIn,
  type CurrencyFile,
  type Entry,
  type Fields,
} from './entry';
import { xmlEntries } from './xmlEntries';

/** No file's text holds this character, so no field has the name. */
const LINE = '\0';

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|\{(?:\s*\})?/g;

/** Parses with every number as its digits, and with each object's line under `LINE`. */
function parseWithLines(text: string): unknown {
  refuseLargeJson(text);
  const lineAt = lineFinder(text);
  const fault = findSyntaxError(text);
  if (fault) throw fault;
  const marked = text.replace(TOKENS, (token, offset: number) => {
    if (/^[-\d]/.test(token)) return `"${token}"`;
    if (!token.startsWith('{')) return token;
    return `{${JSON.stringify(LINE)}:${lineAt(offset)}${token === '{' ? ',' : '}'}`;
  });
  return JSON.parse(marked);
}

const fieldsOf = (object: Values) => Object.entries(object).filter(([name]) => name !== LINE);

const textOf = (value: unknown) => (typeof value === 'object' && value ? null : asText(value));

const textsOf = (object: Values): Fields =>
  fieldsOf(object).map(([name, value]) => [name, textOf(value)]);

function entryOf(object: Values, key?: string): Entry {
  const fields = textsOf(object);
  // Under its code, an entry's `symbol` may well be a sign such as $.
  const hasCode = fields.some(([name, text]) => text && namesCode(name) && !/symbol/i.test(name));
  return listEntry(Number(object[LINE]), key && !hasCode ? [['code', key], ...fields] : fields);
}

const isRateTable = ([name, inner]: [string, unknown]) =>
  /^(rates|conversionrates|quotes)$/.test(plainName(name)) &&
  isObject(inner) &&
  fieldsOf(inner).every(([, rate]) => textOf(rate) !== null);

/** `{"base": "USD", "rates": {"EUR": 0.8}}`, as most rate services answer. */
function tableEntries(source: string, file: Values, rates: Values): Entry[] {
  const [fields, line] = [textsOf(file), Number(file[LINE])];
  const base = textIn(fields, ['base', 'basecode', 'basecurrency', 'source', 'currency']);
  if (!base) throw new FileError(contentFault('rates.noBase'), line);
  const code = halfWidth(base).toUpperCase();
  const lineAt = lineFinder(source);
  const offsets = new Map([...source.matchAll(TOKENS)].map((token) => [token[0], token.index]));
  const quotes = textsOf(rates).map(([key, rate]) => ({
    line: lineAt(offsets.get(JSON.stringify(key)) ?? 0),
    // Some services name the pair: USDEUR.
    code: key.length === 6 && key.startsWith(code) ? key.slice(code.length) : halfWidth(key).trim(),
    rate: rate ?? '',
  }));
  const priced = { line, code, rate: textIn(fields, ['amount']) ?? '1' };
  return rebasedEntries(quotes, priced, dateIn(fields, line));
}

function entriesOf(source: string, value: unknown, line = 1): Entry[] {
  if (Array.isArray(value)) {
    return value.map((item: unknown, index) =>
      isObject(item)
        ? entryOf(item)
        : { line, values: {}, fault: contentFault('rates.notObject', { item: index + 1 }) },
    );
  }
  if (!isObject(value)) return [];
  const fields = fieldsOf(value);
  if (fields.some(([name, inner]) => namesCode(name) && textOf(inner))) return [entryOf(value)];
  const [, rates] = fields.find(isRateTable) ?? [];
  if (isObject(rates)) return tableEntries(source, value, rates);

  const start = Number(value[LINE]);
  const inside = (list: unknown) => datedBy(textsOf(value), start, entriesOf(source, list, start));
  const lists = fields.filter(([, inner]) => Array.isArray(inner) && inner.some(isObject));
  if (lists.length > 1) {
    const [first = '', second = ''] = lists.map(([name]) => name);
    throw new FileError(contentFault('rates.twoLists', { first, second }), start);
  }
  if (lists[0]) return inside(lists[0][1]);

  const objects = fields.flatMap(([key, inner]) => (isObject(inner) ? [{ key, inner }] : []));
  const wrapped = objects.find(({ key }) => /^(currencies|items|data)$/i.test(key));
  if (wrapped) return inside(wrapped.inner);
  const entries = objects.map(({ key, inner }) => entryOf(inner, key));
  return datedBy(textsOf(value), start, entries).sort((a, b) => a.line - b.line);
}

/** A list, bare or inside an object; an object of entries by code, as RubyMoney's; or of rates. */
export const jsonEntries = (text: string): Entry[] => entriesOf(text, parseWithLines(text));

export function refuseIfTooLarge(size: number): void {
  if (size > MAX_IMPORT_BYTES) {
    throw new FileError(fileFault('file.tooLarge', { mb: MAX_IMPORT_BYTES / 1024 / 1024 }));
  }
}

/** Reads any format of docs/currencies.md, told apart by content. Throws a `FileError`. */
export function readCurrencyFile(content: string): CurrencyFile {
  const text = content.replace(/\r\n?/g, '\n');
  const first = text.trimStart().charAt(0);
  if (!first) throw new FileError(fileFault('file.empty'));
  if (!'<[{'.includes(first)) throw new FileError(contentFault('rates.unknownFormat'), 1);

  const file = first === '<' ? xmlEntries(text) : { entries: jsonEntries(text) };
  if (file.entries.length > MAX_IMPORT_ROWS) {
    const limit = MAX_IMPORT_ROWS.toLocaleString('en');
    throw new FileError(contentFault('rates.tooMany', { limit }));
  }
  if (!file.entries.some(({ values: { code, ...others } }) => code && Object.keys(others)[0])) {
    const { fault, line } = file.entries.find((entry) => entry.fault) ?? {};
    throw new FileError(fault ?? contentFault('rates.none'), line);
  }
  return file;
}
