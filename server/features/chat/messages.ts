import { sortForm } from '../../../core/dictionary';
import type { Values } from '../../../core/values';
import { CHAT_HINT } from '../../../domain/live/wire';
import { ERASED } from '../../../domain/players/wire';
import type { Context, Feature, Work } from '../../context';
import { batchesOf, insertRows, untyped, writeBatches, type Db } from '../../db/database';
import { countInto, recount } from '../../db/keptCounts';
import { takeOver } from '../../db/migrations';
import { announce } from '../../engine/announce';
import { sideWrite } from '../../engine/sideWrite';
import type { Note } from '../../news';
import { forEachPaced, inBatches } from '../../pace';
import { takeIds } from '../../store/activity';
import { readRecords, type Rows } from '../../store/query';
import { rowMaker } from '../../store/storage';
import { erasedAmong } from '../erasure/store';
import { enqueue, isForTable, singledOut, type Bearing, type Said } from './queue/upkeep';
import { retally, tallying } from './tallies';

export const HISTORY = 'chat_history';

export const historyOf = ({ context }: Pick<Work, 'context'>) =>
  context.catalog.get('chat-history');

/** A Chat History record, and the id by which its sender knows it. */
export type NewMessage = Values & { messageId: string; bearing?: Bearing };

/** So many messages hold the main thread for about one turn. */
export const AT_A_TIME = 200;

/** Of the ids that messages bring along, those that no stored one has. */
async function freeIds(db: Db, all: Values[]) {
  const free = new Set(all.flatMap(({ id }) => id ?? []));
  const stored = untyped(db)
    .selectFrom(HISTORY)
    .select('id')
    .where('id', 'in', [...free]);
  for (const { id } of free.size > 0 ? await stored.execute() : []) free.delete(Number(id));
  return free;
}

const noteOf = ({ tableId, partnerId }: Values): Note => ({
  key: String(tableId),
  table: [Number(tableId)],
  operator: typeof partnerId === 'number' ? [partnerId] : [],
});

/** What stands in an erased player's message. */
export const ERASED_MESSAGE = {
  message: ERASED,
  message_folded: sortForm(ERASED),
  playerName: ERASED,
  playerName_folded: sortForm(ERASED),
};

export const writerOf = ({ partnerId, playerId }: Values) => ({ operatorId: partnerId, playerId });

async function storeNew(context: Context, db: Db, all: Values[], skipTo: number) {
  const skipped = skipTo && Math.max(skipTo - (await takeIds(db, HISTORY, 0)), 0);
  let id = (await takeIds(db, HISTORY, skipped + all.length)) - all.length;
  const free = await freeIds(db, all);
  const ids = all.map(({ messageId }) => messageId);
  const stored = untyped(db).selectFrom(HISTORY).select('messageId').where('messageId', 'in', ids);
  const seen = new Set((await stored.execute()).map(({ messageId }) => messageId));
  const rows = all.filter(({ messageId }) => seen.size < seen.add(messageId).size);
  const isErased = await erasedAmong(
    context,
    rows.map(({ date }) => Number(date)),
  );
  for (const row of rows)
    if (isErased(writerOf(row), Number(row.date))) Object.assign(row, ERASED_MESSAGE);
  for (const row of rows) if (!free.has(Number(row.id))) row.id = ++id;
  for (const part of inBatches(rows, AT_A_TIME)) {
    await tallying(db, part, 1, () => insertRows(db, HISTORY, part));
  }
  await countInto(db, context.tables.get(HISTORY), rows, 1);
  announce({ context, db }, CHAT_HINT, rows.map(noteOf));
  return rows;
}

/**
 * Stores those of the messages that are new, and gives how many were. They are not audited. Pulled
 * ones keep their ids where they can, and all later ids lie above `skipTo`.
 */
export async function storeMessages(context: Context, messages: NewMessage[], skipTo = 0) {
  const [toRow, rows] = [rowMaker(historyOf({ context })), [] as Values[]];
  const bearings = new Map<Values, Bearing>();
  await forEachPaced(messages, (message) => {
    const row = Object.assign(toRow(message), { version: 1, messageId: message.messageId });
    rows.push(row);
    if (message.bearing) bearings.set(row, message.bearing);
  });
  const singled = [...bearings.values()].some(isForTable)
    ? await singledOut(context.database.reader)
    : undefined;
  return sideWrite(context, 'activity', async (db) => {
    const stored = await storeNew(context, db, rows, skipTo);
    const said = stored.flatMap((row): Said | [] => {
      const [bearing, { id, tableId, date }] = [bearings.get(row), row];
      return bearing ? ({ ...bearing, id, tableId, date } as Said) : [];
    });
    await enqueue({ context, db }, said, singled);
    return stored.length;
  });
}

/** Up to format 3, messages lay among the other records, with their dates as text. */
export const takeOverChat: Feature['takeOver'] = async ({ tables, db, apart }) => {
  const table = tables.find(({ name }) => name === HISTORY);
  const columns = Object.keys(table?.columns ?? {});
  const converted = (row: Values) => ({
    ...Object.fromEntries(columns.map((name) => [name, row[name]])),
    date: new Date(row.date as string).getTime(),
  });
  const copy = (rows: Values[]) =>
    writeBatches(apart, HISTORY, batchesOf(rows.map(converted), columns.length), {});
  if (!table || !(await takeOver(db, 'former_chat', copy))) return;
  const counter = db.deleteFrom('sys_counters').where('resource', '=', 'chat-history');
  const { lastId = 0 } = (await counter.returning('lastId').executeTakeFirst()) ?? {};
  await takeIds(apart, HISTORY, Math.max(lastId - (await takeIds(apart, HISTORY, 0)), 0));
  await recount(apart, table);
  await retally(apart);
};

export const newestMessages = (work: Work, rows: Rows, limit: number, only?: string[]) => {
  const newest = rows.orderBy('date', (by) => by.desc().nullsLast()).orderBy('id', 'desc');
  return readRecords(work, historyOf(work), newest.limit(limit), only);
};
