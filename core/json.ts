import { isSafeNumber, LosslessNumber, parse, stringify } from 'lossless-json';
import { defineFaults, FaultError, type Said } from './faults/fault';
import { isObject, messageOf, type Values } from './values';

/** Each ends a sentence about JSON that is valid, but cannot be taken. */
export const jsonFault = defineFaults({
  'json.tooLong': 'it has more than %{limit} entries',
  'json.tooDeep': 'it is nested more than %{limit} levels deep',
  'json.tooLarge': 'it has more than %{limit} objects and lists',
  'json.reserved': 'the key "__proto__" is reserved',
  'json.keyTwice': 'the key %{name} is given twice',
  'json.losesDigits': 'the number %{digits} would lose digits; put it in quotes',
});

export const MAX_NESTING = 32;

/** Parsed, each takes some fifty bytes, however short its text. */
const MAX_CONTAINERS = 1_000_000;

/** The offset of the quote that closes the string at `start`, or the text's length. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - 1 - slashes] === '\\') slashes++;
    if (slashes % 2 === 0) return end;
  }
  return text.length;
}

const tooMany = (key: 'json.tooLong' | 'json.tooLarge', limit: number, offset: number) => ({
  cause: jsonFault(key, { limit: limit.toLocaleString('en') }),
  offset,
});

/**
 * Finds where JSON text outgrows a limit, without building anything: parsing first can take fifty
 * times the text's size. `maxEntries` holds for each list and object.
 */
export function findExcess(text: string, maxEntries = Infinity) {
  const outer: number[] = [];
  let [entries, containers] = [1, 0];
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === '"') offset = endOfString(text, offset);
    else if (character === ']' || character === '}') entries = outer.pop() ?? 1;
    else if (character === ',' && ++entries > maxEntries)
      return tooMany('json.tooLong', maxEntries, offset);
    else if (character === '[' || character === '{') {
      if (outer.push(entries) > MAX_NESTING)
        return { cause: jsonFault('json.tooDeep', { limit: MAX_NESTING }), offset };
      if (++containers > MAX_CONTAINERS) return tooMany('json.tooLarge', MAX_CONTAINERS, offset);
      entries = 1;
    }
  }
  return undefined;
}

/** Valid JSON that would lose digits or a value, or exhaust a reader. */
class UnsafeJsonError extends FaultError {}

const TOKENS = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*|[[\]{}]/g;

/** `JSON.parse` that refuses what it could not give back unchanged. */
export function parseJson(text: string, maxEntries?: number): unknown {
  const excess = findExcess(text, maxEntries);
  if (excess) throw new UnsafeJsonError(excess.cause);
  const value: unknown = JSON.parse(text);
  // For each open object or array, the keys seen in it.
  const open: Set<unknown>[] = [];
  for (const [token, quoted = '', colon] of text.matchAll(TOKENS)) {
    if (token === '{' || token === '[') {
      open.push(new Set());
    } else if (token === '}' || token === ']') {
      open.pop();
    } else if (colon) {
      const key: unknown = JSON.parse(quoted);
      if (open.at(-1)?.has(key))
        throw new UnsafeJsonError(jsonFault('json.keyTwice', { name: quoted.slice(0, 40) }));
      open.at(-1)?.add(key);
    } else if (!quoted && !isSafeNumber(token)) {
      throw new UnsafeJsonError(jsonFault('json.losesDigits', { digits: token.slice(0, 40) }));
    }
  }
  return value;
}

/** The `cause` of what is no JSON at all is in the parser's own words. */
type JsonResult = { value: unknown } | { cause: Said; unsafe: boolean };

export function tryParseJson(text: string, maxEntries?: number): JsonResult {
  try {
    return { value: parseJson(text, maxEntries) };
  } catch (error) {
    const unsafe = error instanceof UnsafeJsonError;
    return { cause: unsafe ? error.fault : messageOf(error), unsafe };
  }
}

/** An object, or the one that JSON text spells. Undefined for anything else. */
export function objectIn(held: unknown): Values | undefined {
  const result = typeof held === 'string' ? tryParseJson(held) : { value: held };
  return 'value' in result && isObject(result.value) ? result.value : undefined;
}

/** For what another system stored: a number too long for a double keeps its digits. */
export const parseKeepingDigits = (text: string): unknown =>
  /\d[\d.]{15}/.test(text)
    ? parse(text, null, (digits) =>
        isSafeNumber(digits) ? Number(digits) : new LosslessNumber(digits),
      )
    : JSON.parse(text);

/** `JSON.stringify` that writes such numbers back as they came. */
export const writeJson = (value: unknown, indent?: number): string =>
  stringify(value, null, indent) ?? '';

export const formatJson = (value: unknown): string => writeJson(value, 2);
