import { FileError } from '../files/FileError';
import { findSyntaxError } from '../files/jsonSyntax';
import { refuseLargeJson } from '../files/refuseLargeJson';
import { asText, isObject, type Values } from '../values';
import { listEntry, namesCode, type Entry } from './entry';
import { lineFinder } from '../files/lineFinder';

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

function entryOf(object: Values, key?: string): Entry {
  const fields = fieldsOf(object).map(([name, value]): [string, string | null] => [
    name,
    textOf(value),
  ]);
  // Under its code, an entry's `symbol` may well be a sign such as $.
  const hasCode = fields.some(([name, text]) => text && namesCode(name) && !/symbol/i.test(name));
  return listEntry(Number(object[LINE]), key && !hasCode ? [['code', key], ...fields] : fields);
}

function entriesOf(value: unknown, line = 1): Entry[] {
  if (Array.isArray(value)) {
    return value.map((item: unknown, index) =>
      isObject(item)
        ? entryOf(item)
        : { line, values: {}, fault: `Item ${index + 1} of the list is not an object` },
    );
  }
  if (!isObject(value)) return [];
  const fields = fieldsOf(value);
  if (fields.some(([name, inner]) => namesCode(name) && textOf(inner))) return [entryOf(value)];

  const lists = fields.filter(([, inner]) => Array.isArray(inner) && inner.some(isObject));
  if (lists.length > 1) {
    const names = lists.slice(0, 2).map(([name]) => `"${name}"`);
    throw new FileError(`There is more than one list: ${names.join(' and ')}`, Number(value[LINE]));
  }
  if (lists[0]) return entriesOf(lists[0][1], Number(value[LINE]));

  const objects = fields.flatMap(([key, inner]) => (isObject(inner) ? [{ key, inner }] : []));
  const wrapped = objects.find(({ key }) => /^(currencies|items|data)$/i.test(key));
  if (wrapped) return entriesOf(wrapped.inner);
  return objects.map(({ key, inner }) => entryOf(inner, key)).sort((a, b) => a.line - b.line);
}

/** A list, bare or inside an object; or an object of entries by code, as RubyMoney's is. */
export const jsonEntries = (text: string): Entry[] => entriesOf(parseWithLines(text));
