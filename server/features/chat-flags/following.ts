import { HOUR_MS } from '../../../core/time';
import { asText } from '../../../core/values';
import { CHAT_FLAGS } from '../../../domain/chat-flags/wire';
import { SERVER, type Context, type Work } from '../../context';
import { BRIEF, readMeta, untyped, type Db } from '../../db/database';
import { forEachPaced } from '../../pace';
import { asSystem } from '../../scope';
import { HISTORY } from '../chat/messages';
import { PULL } from '../pull/marks';
import { matcherOf } from './phrases';
import type { FlagRow } from './store';

// Follows the chat by its ids, which are committed in order. No batch of messages waits for this.

/** The id up to which messages have been read. It is missing until the lists are in. */
export const CURSOR = 'chat flags read up to';
export const [BEGIN, RAISE] = [`${CHAT_FLAGS}.begin`, `${CHAT_FLAGS}.raise`];

export type Found = Pick<
  FlagRow,
  'id' | 'kind' | 'phrase' | 'tableId' | 'operatorId' | 'playerId' | 'at'
>;

export async function cursorIn(db: Db) {
  const stored = await readMeta(db, CURSOR);
  return stored === undefined ? undefined : Number(stored);
}

const PAGE_SIZE = 250;
/** A cursor that passes no flag is stored only so often. A restart reads the rest again. */
const STORE_EVERY_MS = 30_000;
const FIRST_LOOK = { messages: 1000, ms: HOUR_MS };

/** An upgrade reads no old chat, but a player who wrote just before it may still be there. */
async function firstCursor(db: Db) {
  const newest = untyped(db).selectFrom(HISTORY).select(['id', 'date']).orderBy('id', 'desc');
  const last = await newest.limit(FIRST_LOOK.messages).modifyEnd(BRIEF).execute();
  const recent = last.findLast(({ date }) => Number(date) >= Date.now() - FIRST_LOOK.ms);
  return recent ? Number(recent.id) - 1 : Number(last[0]?.id ?? 0);
}

async function readPage(work: Work, after: number) {
  const page = await untyped(work.db)
    .selectFrom(HISTORY)
    .select(['id', 'messageId', 'type', 'message', 'tableId', 'partnerId', 'playerId', 'date'])
    .where('id', '>', after)
    .orderBy('id')
    .limit(PAGE_SIZE)
    .modifyEnd(BRIEF)
    .execute();
  const live = page.filter(
    ({ type, messageId }) => type === 'user' && !asText(messageId).startsWith(`${PULL} `),
  );
  const [found, match] = [[] as Found[], live[0] && (await matcherOf(work))];
  await forEachPaced(live, ({ id, message, tableId, partnerId, playerId, date }) => {
    const { kind, phrase = '' } = match?.(asText(message)) ?? {};
    const place = { tableId: Number(tableId), operatorId: Number(partnerId), at: Number(date) };
    if (kind) found.push({ id: Number(id), kind, phrase, playerId: asText(playerId), ...place });
  });
  return { found, upTo: Number(page.at(-1)?.id ?? after), isFull: page.length === PAGE_SIZE };
}

/** How far this instance is ahead of the stored cursor. Losing it only costs a second reading. */
const ahead = new WeakMap<Context, { upTo: number; storedAt: number }>();

/** Flags what players have written since the last time. Any number of instances may do so at once. */
export async function flagNewMessages(context: Context): Promise<void> {
  const work = asSystem(context);
  if (!ahead.has(context)) {
    const upTo = await firstCursor(work.db);
    if ((await cursorIn(work.db)) === undefined) await context.submit(SERVER, BEGIN, { upTo });
  }
  const own = ahead.get(context) ?? { upTo: 0, storedAt: performance.now() };
  ahead.set(context, own);
  for (let goesOn = true; goesOn && !context.stopping.aborted;) {
    const stored = (await cursorIn(work.db)) ?? 0;
    const { found, upTo, isFull } = await readPage(work, Math.max(stored, own.upTo));
    if (found[0] ?? (upTo > stored && performance.now() - own.storedAt >= STORE_EVERY_MS)) {
      await context.submit(SERVER, RAISE, { found, upTo });
      own.storedAt = performance.now();
    }
    [own.upTo, goesOn] = [upTo, isFull];
  }
}

/** Spares reading a pull's history. Call it once every later message is sure to lie above `upTo`. */
export async function passOver(context: Context, upTo: number): Promise<void> {
  const stored = await cursorIn(context.database.reader);
  if (stored === undefined) return;
  await flagNewMessages(context);
  if (stored < upTo && !context.stopping.aborted)
    await context.submit(SERVER, RAISE, { found: [], upTo });
}
