import type { Values } from '../../../core/values';
import type { Work } from '../../context';
import { batchesOf } from '../../db/database';
import { readRecords, rowsOf } from '../../store/query';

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
