import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { holdsLongList, jsonPieces } from '../jsonPieces';
import { giveWay } from '../pace';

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
