import { isSafeNumber, LosslessNumber, parse, stringify } from 'lossless-json';
import { FaultError, type Said } from './faults/fault';
import { findExcess, jsonFault } from './jsonSize';
import { isObject, messageOf, type Values } from './values';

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
export type JsonResult = { value: unknown } | { cause: Said; unsafe: boolean };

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
