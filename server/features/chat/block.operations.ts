import { Type, type Static } from 'typebox';
import { Flag } from '../../../core/schema';
import { asText, type Values } from '../../../core/values';
import { MAX_REASON_LENGTH } from '../../../core/wire';
import type { Planning, Work } from '../../context';
import { untyped } from '../../db/database';
import { announce } from '../../engine/announce';
import { defineOperation } from '../../engine/operation';
import { creating, planChanges, updating } from '../../engine/plan';
import type { Plan } from '../../engine/planning';
import { serverFault } from '../../faults';
import { readBody } from '../../http/body';
import { pageOperations } from '../../http/openapi';
import { fieldError, Refusal } from '../../refusal';
import { getRecord } from '../../store/disclosure';
import { defineInput } from '../../store/input';
import { rowsOf } from '../../store/query';
import {
  BLOCKS_TABLE,
  blocksFor,
  blocksOf,
  dueBlocks,
  END_DUE_BLOCKS,
  holds,
  readsReason,
  stateOf,
} from './blocks';
import { chatFault } from './faults';
import { historyOf } from './messages';

const { Optional } = Type;

const Block = Type.Object({
  playerId: Type.String(),
  partnerId: Type.Integer({ description: "The player's operator." }),
  chatBlock: Optional(
    Flag({ description: 'The wanted state. Without it, the other one.', default: undefined }),
  ),
  reason: Optional(
    Type.String({ maxLength: MAX_REASON_LENGTH, description: 'In place of X-Reason.' }),
  ),
  until: Optional(
    Type.String({
      format: 'date-time',
      description: 'When the block ends by itself. With it, the wanted state is blocked.',
    }),
  ),
  endless: Optional(
    Type.Boolean({ description: 'Takes the end off a block, as `until: null` does.' }),
  ),
});

const blockInput = defineInput({ schema: Block });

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
  if (!message) throw new Refusal(404, serverFault('message.unknownPlayer'));
}

const removing = (read: Planning, blocks: Values[]) =>
  planChanges(
    read,
    blocksOf(read),
    blocks.map(({ id }) => ({ verb: 'remove', key: id })),
  );

/** Makes a block, or changes the end or the reason of the one that `stored` may still be. */
async function planBlock(read: Planning, input: Static<typeof Block>, stored?: Values) {
  const [{ actor }, { partnerId, playerId }] = [read, input];
  const [resource, player] = [blocksOf(read), { partnerId, playerId }];
  const current = holds(stored) ? stored : undefined;
  const until = input.until ?? (input.endless ? null : (current?.until ?? null));
  const intent = stored ? updating(stored.id, { until }) : creating({ ...player, until });
  const isSame = current?.until === until;
  const given = input.reason ?? (isSame ? undefined : read.reason);
  // Nobody writes over a reason that they cannot read. Theirs is in the audit.
  const keepsReason =
    current && (!given || given === current.reason || !readsReason(actor, current));
  const why = keepsReason ? undefined : { reason: given ?? null, reasonBy: actor.id };
  const plan: Plan = {
    changes: await planChanges(read, resource, isSame ? [] : [intent]),
    answer: () => stateOf(actor, { ...current, until, ...why }),
  };
  if (!why) return plan;
  plan.write = async (work) => {
    const update = untyped(work.db).updateTable(BLOCKS_TABLE.name).set(why);
    await update.where((eb) => eb.and(player)).execute();
    if (isSame) announce(work, resource.name, [{ key: asText(stored?.id), operator: [partnerId] }]);
  };
  if (!isSame) return plan;
  const details = { operatorId: partnerId, playerId };
  const event = { resource: resource.name, key: asText(stored?.id), details };
  return { ...plan, event, weigh: () => ({ rights: [] }) };
}

const block = defineOperation({
  ...pageOperations('Chat', ['/admin-chat', '/chat-history'])("Block or unblock a player's chat", {
    description:
      'To change a block, send `chatBlock: 1` and what is to change. An approval rule holds ' +
      'an earlier end as it holds unblocking, and never a later one. Someone with only ' +
      'some operators sees only a reason that they gave themselves.',
  }),
  name: 'chat.block',
  action: 'block',
  http: 'POST /chat-history/block-user',
  covers: ['chat-blocks'],
  input: blockInput,
  async fromRequest(request) {
    const { input, encoding } = await readBody(request);
    const playerId = typeof input.playerId === 'number' ? String(input.playerId) : input.playerId;
    const endless = input.until === null || input.endless;
    return blockInput.check({ input: { ...input, playerId, endless }, encoding });
  },
  async plan(read, input) {
    const { partnerId, playerId, chatBlock, until, reason } = input;
    const player = { partnerId, playerId };
    if (until && chatBlock === 0) throw fieldError({ until: chatFault('block.endOfNone') });
    if (until && Date.parse(until) <= Date.parse(read.now))
      throw fieldError({ until: chatFault('block.endPassed') });
    await refuseStranger(read, player);
    const stored = (await blocksFor(read, [player]))(player);
    if (chatBlock ?? (until || !holds(stored)))
      return { ...(await planBlock(read, input, stored)), reason };
    const changes = await removing(read, holds(stored) ? [stored] : []);
    return { changes, reason, action: 'unblock', answer: () => ({ chatBlock: 0 }) };
  },
});

// It looks again under the audit's lock, so two instances end a block once.
const endDue = defineOperation({
  name: END_DUE_BLOCKS,
  action: 'unblock',
  access: 'server',
  plan: async (read) => ({ changes: await removing(read, await dueBlocks(read, read.now)) }),
});

export default [block, endDue];
