import { isPlainObject } from '../core/values';
import { inBatches, LazyList, type Listed } from './pace';

const ITEMS_A_PIECE = 1000;

const isListed = (value: unknown): value is Listed<unknown> =>
  Array.isArray(value) || value instanceof LazyList;

export const holdsLongList = (value: unknown): boolean =>
  isListed(value)
    ? value.length > ITEMS_A_PIECE
    : isPlainObject(value) && Object.values(value).some(holdsLongList);

/** `JSON.stringify`, with the long lists among an object's members in pieces. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (!holdsLongList(value)) {
    yield JSON.stringify(value);
    return;
  }
  const isList = isListed(value);
  let before = isList ? '[' : '{';
  for (const batch of isList ? inBatches(value, ITEMS_A_PIECE) : []) {
    yield before + JSON.stringify(batch).slice(1, -1);
    before = ',';
  }
  for (const [name, member] of isList ? [] : Object.entries(value as object)) {
    if (member === undefined) continue;
    yield `${before}${JSON.stringify(name)}:`;
    yield* jsonPieces(member);
    before = ',';
  }
  yield isList ? ']' : '}';
}
