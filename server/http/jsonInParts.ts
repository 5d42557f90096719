import type { FastifyReply } from 'fastify';
import { holdsLongList, jsonPieces } from '../jsonPieces';
import { giveWay } from '../pace';
import { streamOf } from '../standBack';

/** About how much text is made in one stretch, and held at a time. */
const PART_LENGTH = 128 * 1024;
/** One record can have megabytes, so reading starts with few. */
const FIRST_COUNT = 4;
const MOST_COUNT = 500;

/** Gives about `count` further items as JSON, or undefined after the last. */
export type NextItems = (count: number) => Promise<string[] | undefined> | string[] | undefined;

/** A JSON array. How large the last items were decides how many are read next. */
export async function* arrayInParts(next: NextItems): AsyncGenerator<string> {
  let [count, isFirst] = [FIRST_COUNT, true];
  yield '[';
  for (let items = await next(count); items; items = await next(count)) {
    const text = items.join();
    if (text) yield isFirst ? text : `,${text}`;
    isFirst &&= !text;
    const fitting = Math.ceil((count * PART_LENGTH) / (text.length + 1));
    count = Math.min(fitting, count * 8, MOST_COUNT);
    await giveWay();
  }
  yield ']';
}

/** Goes through a list that is at hand, and has `write` turn some at a time into JSON. */
export function goingThrough<Item>(
  list: readonly Item[],
  write: (some: Item[]) => string[] | Promise<string[]> = (some) =>
    some.map((item) => JSON.stringify(item)),
): NextItems {
  let at = 0;
  return (count) => (at < list.length ? write(list.slice(at, (at += count))) : undefined);
}

/** An object of one such array, and of what is known after it. */
export async function* objectInParts(name: string, next: NextItems, rest = (): object => ({})) {
  yield `{"${name}":`;
  yield* arrayInParts(next);
  const others = JSON.stringify(rest()).slice(1);
  yield others === '}' ? others : `,${others}`;
}

/**
 * A long answer is made only as fast as the caller takes it, and a failure then breaks the
 * connection. A short one goes out whole, with its length.
 */
export async function sendJson(reply: FastifyReply, parts: AsyncGenerator<string>) {
  let head = '';
  let part = await parts.next();
  for (; !part.done && head.length < PART_LENGTH; part = await parts.next()) head += part.value;
  reply.type('application/json; charset=utf-8');
  if (part.done) return head;
  async function* whole(first: string) {
    yield first;
    yield* parts;
  }
  return streamOf(whole(head + part.value));
}

/** The same for an answer that is at hand, and may hold long lists. */
export function sendValue(reply: FastifyReply, answer: unknown): unknown {
  async function* parts() {
    for (const piece of jsonPieces(answer)) {
      yield piece;
      await giveWay();
    }
  }
  return holdsLongList(answer) ? sendJson(reply, parts()) : answer;
}
