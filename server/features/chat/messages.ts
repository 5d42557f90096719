import { sql } from 'kysely';
import type { Values } from '../../../core/values';
import type { Work } from '../../context';
import { batchesOf, insertRows, untyped } from '../../db/database';
import { countInto } from '../../db/keptCounts';
import { readRecords, rowsOf, type Rows } from '../../store/query';
import { rowMaker, tableOf } from '../../store/storage';

export const historyOf = ({ context }: Pick<Work, 'context'>) =>
  context.catalog.get('chat-history');

/** A Chat History record, and the id by which its sender knows it. */
export type NewMessage = Values & { messageId: string };

/**
 * Stores those of the messages that are new, and gives how many were. They are not audited. Call it
 * inside a transaction.
 */
export async function storeMessages(work: Work, messages: NewMessage[]): Promise<number> {
  if (messages.length === 0) return 0;
  const history = historyOf(work);
  // Taking the ids locks the counter, so two copies of one batch cannot both find it new.
  const { lastId } = await work.db
    .insertInto('sys_counters')
    .values({ resource: history.name, lastId: messages.length })
    .onConflict((conflict) =>
      conflict
        .column('resource')
        .doUpdateSet({ lastId: sql`sys_counters."lastId" + ${messages.length}` }),
    )
    .returning('lastId')
    .executeTakeFirstOrThrow();
  const ids = messages.map(({ messageId }) => messageId);
  const stored = await untyped(work.db)
    .selectFrom(tableOf(history))
    .select('messageId')
    .where('messageId', 'in', ids)
    .execute();
  const seen = new Set(stored.map(({ messageId }) => messageId));
  const toRow = rowMaker(history);
  const rows = messages
    .filter(({ messageId }) => seen.size < seen.add(messageId).size)
    .map((message, index) => ({
      ...toRow({ ...message, id: lastId - messages.length + index + 1, version: 1 }),
      messageId: message.messageId,
    }));
  await insertRows(work.db, tableOf(history), rows);
  await countInto(work.db, work.context.tables.get(tableOf(history)), rows, 1);
  return rows.length;
}

export const blocksOf = ({ context }: Work) => context.catalog.get('chat-blocks');
const playerKey = ({ partnerId, playerId }: Values) => JSON.stringify([partnerId, playerId]);

/** Finds the blocks of players, who are told apart by operator and id. */
export async function blocksFor(work: Work, players: Values[]) {
  const blocks = new Map<string, Values>();
  for (const ids of batchesOf([...new Set(players.flatMap(({ playerId }) => playerId ?? []))])) {
    const rows = rowsOf(work, blocksOf(work)).where('playerId', 'in', ids);
    for (const block of await readRecords(work, blocksOf(work), rows))
      blocks.set(playerKey(block), block);
  }
  return (player: Values) => blocks.get(playerKey(player));
}

export async function markBlocked(work: Work, messages: Values[]): Promise<void> {
  const blockOf = await blocksFor(work, messages);
  for (const message of messages) {
    message.uid = message.playerId;
    message.chatBlock = blockOf(message) ? 1 : 0;
  }
}

export const newestMessages = (work: Work, rows: Rows, limit: number) => {
  const newest = rows.orderBy('date', (by) => by.desc().nullsLast()).orderBy('id', 'desc');
  return readRecords(work, historyOf(work), newest.limit(limit));
};
