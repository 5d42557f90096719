import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { isPlainObject } from '../../core/values';
import { giveWay, inBatches } from '../pace';

const ITEMS_A_PIECE = 1000;

const holdsLongList = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.length > ITEMS_A_PIECE
    : isPlainObject(value) && Object.values(value).some(holdsLongList);

/** `JSON.stringify`, with the long lists among an object's members in pieces. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (!holdsLongList(value)) {
    yield JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  let before = isList ? '[' : '{';
  for (const batch of isList ? inBatches<unknown>(value, ITEMS_A_PIECE) : []) {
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

async function* inTurn(pieces: Iterable<string>) {
  for (const piece of pieces) {
    yield piece;
    await giveWay();
  }
}

/** What a route returns for an answer. A long one is written only as fast as the caller takes it. */
export const sendJson = (reply: FastifyReply, answer: unknown): unknown =>
  holdsLongList(answer)
    ? reply
        .type('application/json; charset=utf-8')
        .send(Readable.from(inTurn(jsonPieces(answer)), { objectMode: false }))
    : answer;
