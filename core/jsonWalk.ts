import { defineFaults, FaultError, type Fault } from './faults/fault';
import type { Steps } from './steps';

/** Each ends a sentence about JSON that cannot be taken. None quotes a text, which may be secret. */
export const jsonFault = defineFaults({
  // It is valid, but would lose digits or a value, or exhaust a reader.
  'json.tooLong': 'it has more than %{limit} entries',
  'json.tooDeep': 'it is nested more than %{limit} levels deep',
  'json.tooLarge': 'it has more than %{limit} objects and lists',
  'json.tooWide': 'an object has more than %{limit} keys',
  'json.tooManyKeys': 'it has more than %{limit} different keys',
  'json.reserved': 'the key "__proto__" is reserved',
  'json.keyTwice': 'the key %{name} is given twice',
  'json.losesDigits': 'the number %{digits} would lose digits; put it in quotes',
  // It is not valid.
  'json.needsValue': 'a value is missing or misspelled',
  'json.needsKey': 'a key in double quotes is missing',
  'json.needsColon': 'a colon is missing',
  'json.needsComma': 'a comma or a closing bracket is missing',
  'json.badText': 'a text is not closed, or has a line break or a wrong backslash',
  'json.afterEnd': 'there is more after its end',
});

export class JsonError extends FaultError {
  constructor(
    fault: Fault,
    readonly line: number,
    readonly isSyntax = false,
  ) {
    super(fault);
  }
}

export interface JsonLimits {
  depth: number;
  /** Of each list, and of each object. */
  items: number;
  keys: number;
  /** Objects and lists in all. */
  containers: number;
}

export const MAX_NESTING = 32;

/** Parsed, each takes some fifty bytes, however short its text. */
const MAX_CONTAINERS = 1_000_000;

export const limitedTo = (items: number, keys = items): JsonLimits => ({
  depth: MAX_NESTING,
  containers: MAX_CONTAINERS,
  items,
  keys,
});

export interface JsonVisitor {
  open?(isList: boolean, line: number): void;
  close?(line: number): void;
  key?(name: string, line: number): void;
  text?(text: string, line: number): void;
  /** A number, `true`, `false` or `null`, as it is written. */
  literal?(token: string, line: number): void;
}

type Excess = 'json.tooLong' | 'json.tooDeep' | 'json.tooLarge' | `json.too${'Wide' | 'ManyKeys'}`;

export const tooMany = (key: Excess, limit: number, line: number) =>
  new JsonError(jsonFault(key, { limit: limit.toLocaleString('en') }), line);

const STEP_LENGTH = 16_384;

const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
/** Up to the next quote, backslash or control character, and no further than a step. */
const PLAIN = /[ !#-[\]-\uFFFF]{0,16384}/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** Where a sticky pattern that is tried at `start` ends, or 0. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** What must come next, by the fault that says it did not. */
type Wanted = `json.${'needsValue' | 'needsKey' | 'needsColon' | 'needsComma' | 'afterEnd'}`;

/**
 * Checks JSON text against its grammar and the limits, and tells the visitor of each part. It builds
 * nothing, where `JSON.parse` can take fifty times the text's size, cannot pause and gives no line.
 */
export function* walkJson(text: string, limits: JsonLimits, visitor: JsonVisitor = {}): Steps {
  const open: { closer: string; entries: number }[] = [];
  let wanted: Wanted = 'json.needsValue';
  let [at, line, pauseAt, containers] = [0, 1, STEP_LENGTH, 0];
  /** Where the open text began, or -1. */
  let quote = -1;
  let isJustOpened = false;
  const invalid = (key: Wanted | 'json.badText') => new JsonError(jsonFault(key), line, true);
  const afterValue = (): Wanted => (open.length > 0 ? 'json.needsComma' : 'json.afterEnd');

  while (at < text.length) {
    if (at >= pauseAt) {
      pauseAt = at + STEP_LENGTH;
      yield 0;
    }
    const mark = text[at];
    if (quote >= 0 && mark !== '"') {
      const end = endOf(mark === '\\' ? ESCAPE : PLAIN, text, at);
      if (end <= at) throw invalid('json.badText');
      at = end;
      continue;
    }
    at++;
    if (mark === '\n' || (mark === '\r' && text[at] !== '\n')) line++;
    if (mark === ' ' || mark === '\n' || mark === '\r' || mark === '\t') continue;
    const holder = open.at(-1);
    const mayClose = isJustOpened || wanted === 'json.needsComma';
    isJustOpened = false;

    if (quote >= 0) {
      const raw = text.slice(quote + 1, at - 1);
      const content = raw.includes('\\') ? (JSON.parse(text.slice(quote, at)) as string) : raw;
      if (wanted === 'json.needsKey') visitor.key?.(content, line);
      else visitor.text?.(content, line);
      wanted = wanted === 'json.needsKey' ? 'json.needsColon' : afterValue();
      quote = -1;
    } else if (mark === '"' && (wanted === 'json.needsKey' || wanted === 'json.needsValue')) {
      quote = at - 1;
    } else if (mark === ':' && wanted === 'json.needsColon') {
      wanted = 'json.needsValue';
    } else if (mark === ',' && holder && wanted === 'json.needsComma') {
      const isList = holder.closer === ']';
      const limit = isList ? limits.items : limits.keys;
      if (++holder.entries > limit)
        throw tooMany(isList ? 'json.tooLong' : 'json.tooWide', limit, line);
      wanted = isList ? 'json.needsValue' : 'json.needsKey';
    } else if (mayClose && mark === holder?.closer) {
      open.pop();
      visitor.close?.(line);
      wanted = afterValue();
    } else if (wanted !== 'json.needsValue') {
      throw invalid(wanted);
    } else if (mark === '[' || mark === '{') {
      if (open.push({ closer: mark === '[' ? ']' : '}', entries: 1 }) > limits.depth)
        throw tooMany('json.tooDeep', limits.depth, line);
      if (++containers > limits.containers) throw tooMany('json.tooLarge', limits.containers, line);
      visitor.open?.(mark === '[', line);
      wanted = mark === '[' ? 'json.needsValue' : 'json.needsKey';
      isJustOpened = true;
    } else {
      const end = endOf(LITERAL, text, at - 1);
      if (end === 0) throw invalid(wanted);
      visitor.literal?.(text.slice(at - 1, end), line);
      at = end;
      wanted = afterValue();
    }
  }
  if (quote >= 0) throw invalid('json.badText');
  if (wanted !== 'json.afterEnd') throw invalid(wanted);
}
