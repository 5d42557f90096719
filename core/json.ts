import { isSafeNumber, LosslessNumber, parse, stringify } from 'lossless-json';
import type { Said } from './faults/fault';
import { JsonError, jsonFault, limitedTo, tooMany, walkJson, type JsonVisitor } from './jsonWalk';
import { atOnce, type Steps } from './steps';
import { isObject, messageOf, type Values } from './values';
import { MAX_IMPORT_ROWS } from './wire';

const MAX_KEYS_OF_OBJECT = 10_000;
const MAX_DIFFERENT_KEYS = 100_000;

export const IMPORT_LIMITS = limitedTo(MAX_IMPORT_ROWS, MAX_KEYS_OF_OBJECT);
/** A long list is refused at its field. The largest template has half as many objects. */
const USUAL_LIMITS = { ...IMPORT_LIMITS, items: Infinity, containers: 250_000 };

/** A place in a document, which all the items of a list share. */
interface Place {
  keys?: Map<string, Place>;
  items?: Place;
  /** The number of the last object that had this key. */
  holder?: number;
}

/** Refuses a repeated key, too many different ones, and a number that a double cannot hold. */
function exactness(): JsonVisitor {
  const open: { place: Place; number: number }[] = [];
  let next: Place = {};
  let [opened, different] = [0, 0];
  return {
    open(isList) {
      open.push({ place: next, number: ++opened });
      if (isList) next = next.items ??= {};
    },
    close() {
      next = open.pop()?.place ?? next;
    },
    key(name, line) {
      const { place = {}, number } = open.at(-1) ?? {};
      const known = place.keys?.get(name);
      if (known && known.holder === number)
        throw new JsonError(jsonFault('json.keyTwice', { name: `"${name.slice(0, 40)}"` }), line);
      if (!known && ++different > MAX_DIFFERENT_KEYS)
        throw tooMany('json.tooManyKeys', MAX_DIFFERENT_KEYS, line);
      next = known ?? {};
      next.holder = number;
      if (!known) (place.keys ??= new Map()).set(name, next);
    },
    literal(token, line) {
      if (/^(?:[\d.-]{1,15}$|[tfn])/.test(token) || isSafeNumber(token)) return;
      throw new JsonError(jsonFault('json.losesDigits', { digits: token.slice(0, 40) }), line);
    },
  };
}

/** The `cause` of what is no JSON at all is in the parser's own words. */
type JsonResult = { value: unknown } | { cause: Said; unsafe: boolean };

/** `JSON.parse` that refuses what it could not give back unchanged. */
export function* readJson(text: string, limits = USUAL_LIMITS): Steps<JsonResult> {
  try {
    yield* walkJson(text, limits, exactness());
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    if (!error.isSyntax) return { cause: error.fault, unsafe: true };
  }
  try {
    return { value: JSON.parse(text) as unknown };
  } catch (error) {
    return { cause: messageOf(error), unsafe: false };
  }
}

export const tryParseJson = (text: string): JsonResult => atOnce(readJson(text));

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
