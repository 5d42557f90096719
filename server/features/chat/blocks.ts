import { Role } from '../../../core/access';
import { asText, type Values } from '../../../core/values';
import type { BlockState } from '../../../domain/live/wire';
import {
  SERVER,
  type Actor,
  type Context,
  type Job,
  type ResourceHooks,
  type Work,
} from '../../context';
import { batchesOf, BRIEF } from '../../db/database';
import type { TableSpec } from '../../db/tableSpec';
import { asSystem } from '../../scope';
import { rowsOf } from '../../store/query';
import { announceQueue, withQueue } from './queue/tables';

export const END_DUE_BLOCKS = 'chat.end-due-blocks';

/** The reason is no field of the record, which the game back end's feed and previews give whole. */
export const BLOCKS_TABLE: TableSpec = {
  name: 'chat_blocks',
  columns: { reason: 'text', reasonBy: 'integer' },
  primaryKey: ['id'],
  indexes: [['until']],
};

export const blocksOf = ({ context }: Work) => context.catalog.get('chat-blocks');

const playerKey = ({ partnerId, playerId }: Values) => JSON.stringify([partnerId, playerId]);

/** Finds the stored blocks of players, who are told apart by operator and id. */
export async function blocksFor(work: Work, players: Values[]) {
  const blocks = new Map<string, Values>();
  const all = rowsOf(work, blocksOf(work));
  const stored = all.select(['id', 'partnerId', 'playerId', 'until', 'reason', 'reasonBy']);
  for (const ids of batchesOf(new Set(players.flatMap(({ playerId }) => playerId ?? [])))) {
    const rows = stored.where('playerId', 'in', ids);
    for (const block of await (ids.length === 1 ? rows.modifyEnd(BRIEF) : rows).execute())
      blocks.set(playerKey(block), block);
  }
  return (player: Values) => blocks.get(playerKey(player));
}

const endOf = ({ until }: Values) => (until ? Date.parse(asText(until)) : Infinity);

/** A block stops counting at its end, however late the job is that removes it. */
export const holds = (block?: Values | null): block is Values =>
  block != null && endOf(block) > Date.now();

/** Staff write it for each other, so an operator's people read only what they wrote themselves. */
export const readsReason = ({ id, type, scope }: Actor, { reason, reasonBy }: Values) =>
  !reason || reasonBy === id || (type !== Role.Partner && !scope.operator);

export function stateOf(actor: Actor, block?: Values): BlockState {
  if (!holds(block)) return { chatBlock: 0 };
  return {
    chatBlock: 1,
    blockUntil: asText(block.until) || undefined,
    blockReason: (readsReason(actor, block) && asText(block.reason)) || undefined,
  };
}

export async function markBlocked(work: Work, messages: Values[]): Promise<void> {
  const blockOf = await blocksFor(work, messages);
  for (const message of messages)
    Object.assign(message, { uid: message.playerId }, stateOf(work.actor, blockOf(message)));
}

export const BLOCK_HOOKS: ResourceHooks = {
  // To end a block sooner is held as unblocking is.
  stops: ({ before, after }) => after !== null && (!before || endOf(after) >= endOf(before)),
  // A blocked player is not in the queue.
  async applied(work, changes) {
    const players = changes.map(({ before, after }) => after ?? before ?? {});
    const keys = new Set(players.map(playerKey));
    const all = withQueue(work.context.database.reader).selectFrom('chat_waiting').selectAll();
    for (const ids of batchesOf(players.map(({ playerId }) => asText(playerId)))) {
      const waits = await all.where('playerId', 'in', ids).execute();
      announceQueue(
        work,
        waits.filter((wait) => keys.has(playerKey(wait))),
      );
    }
  },
};

export const dueBlocks = (work: Work, now: string) =>
  rowsOf(work, blocksOf(work))
    .select('id')
    .where('until', '<=', now)
    .orderBy('until', (by) => by.asc().nullsFirst())
    .limit(500)
    .modifyEnd(BRIEF)
    .execute();

/** The end is a change like any other, so that the feed has it. */
export const blockEndingJob = (context: Context): Job => ({
  everyMs: 1000,
  async run() {
    const work = asSystem(context);
    const [due] = await dueBlocks(work, new Date().toISOString());
    if (due) await context.submit(SERVER, END_DUE_BLOCKS);
  },
});
