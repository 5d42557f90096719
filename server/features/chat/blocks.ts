import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { Flag } from '../../../core/schema';
import type { Values } from '../../../core/values';
import type { Change, Context, Work } from '../../context';
import { batchesOf } from '../../db/database';
import { handleWrite, writeQuery } from '../../engine/handleWrite';
import { creating, plan } from '../../engine/plan';
import { readBody } from '../../http/body';
import { pageRoutes } from '../../http/openapi';
import { Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { getRecord, readRecords, rowsOf } from '../../store/query';
import { historyOf } from './messages';

const blocksOf = ({ context }: Work) => context.catalog.get('chat-blocks');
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

const blockInput = defineInput({
  schema: Type.Object({
    playerId: Type.String(),
    partnerId: Type.Integer({ description: "The player's operator." }),
    chatBlock: Type.Optional(
      Flag({ description: 'The wanted state. Without it, the other one.', default: undefined }),
    ),
  }),
});

/** Someone with tables of their own may act only on players who have written at those. */
async function refuseStranger(work: Work, player: Values) {
  await getRecord(work, work.context.catalog.get('operators'), player.partnerId);
  if (!work.actor.scope.table) return;
  const message = await rowsOf(work, historyOf(work))
    .select('id')
    .where('partnerId', '=', player.partnerId)
    .where('playerId', '=', player.playerId)
    .limit(1)
    .executeTakeFirst();
  if (!message) throw new Refusal(404, 'This player has not written at any of your tables');
}

async function planBlock(work: Work, player: Values, wanted?: number): Promise<Change[]> {
  await refuseStranger(work, player);
  const block = (await blocksFor(work, [player]))(player);
  if (wanted === (block ? 1 : 0)) return [];
  return plan(work, blocksOf(work), [block ? { verb: 'remove', key: block.id } : creating(player)]);
}

export function addBlockRoute(api: FastifyInstance, context: Context): void {
  const route = pageRoutes('Chat', ['/admin-chat', '/chat-history']);
  const options = route("Block or unblock a player's chat", {
    body: blockInput.schema,
    querystring: writeQuery.schema,
  });
  api.post('/chat-history/block-user', options, async (request) => {
    const { input, encoding } = await readBody(request);
    const id = typeof input.playerId === 'number' ? String(input.playerId) : input.playerId;
    const sent = blockInput.check({ input: { ...input, playerId: id }, encoding });
    const player = { partnerId: sent.partnerId, playerId: sent.playerId };
    return handleWrite(context, request, {
      action: ([change]) => (change?.after ? 'block' : 'unblock'),
      sent,
      plan: (work) => planBlock(work, player, sent.chatBlock),
      answer: async (work) => ({ chatBlock: (await blocksFor(work, [player]))(player) ? 1 : 0 }),
    });
  });
}
