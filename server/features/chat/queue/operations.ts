import { Type } from 'typebox';
import { isoOf } from '../../../../core/time';
import { Audience } from '../../../../domain/live/wire';
import { CHAT_QUEUE, TAKE_LAPSES_MS } from '../../../../domain/live/queue';
import type { Planning, Work } from '../../../context';
import { defineOperation } from '../../../engine/operation';
import type { Plan } from '../../../engine/planning';
import { pageOperations } from '../../../http/openapi';
import { fieldError, Refusal } from '../../../refusal';
import { defineInput, inputOf, OptionalText } from '../../../store/input';
import { chatFault } from '../faults';
import { CHAT, fitsMessage, MESSAGE, planMessage } from '../sending';
import { findWait, messagesAt } from './reading';
import { announceQueue, currentTakes, withQueue, type Take, type Wait } from './tables';
import { settle } from './upkeep';

const described = pageOperations('Chat', ['/admin-chat']);

/** These only share out the work, so no rule holds them and none can be scheduled. */
const AT_ONCE = { neverHeld: true, onlyNow: true } as const;

/** A wait that no colleague has taken, except the one named in `from`. */
async function freeWait(read: Planning, id: string, from?: string) {
  const wait = await findWait(read, id);
  const take = (await currentTakes(read.db)).get(wait.id);
  if (take && take.userId !== read.actor.id && take.username !== from)
    throw new Refusal(409, chatFault('queue.taken', { user: take.username }));
  return wait;
}

/** Records a step, after which the wait is taken as given, or is free. */
function step(wait: Wait, take?: Take): Plan {
  const { id, tableId, partnerId: operatorId, playerId } = wait;
  return {
    event: { resource: CHAT_QUEUE, key: `${tableId}`, details: { tableId, operatorId, playerId } },
    async write(work) {
      const db = withQueue(work.db);
      await db
        .deleteFrom('chat_takes')
        .where((eb) => eb('id', '=', id).or('until', '<=', Date.now()))
        .execute();
      if (take) await db.insertInto('chat_takes').values(take).execute();
      announceQueue(work, [wait]);
    },
  };
}

const messageId = Type.Optional(
  Type.Integer({
    description: "The player's last message that you have seen. Later ones wait on.",
  }),
);

async function lastSeen(work: Work, wait: Wait, id = wait.lastId) {
  const own = messagesAt(work, wait).select('id').where('id', '=', id);
  if (id === wait.lastId || (await own.executeTakeFirst())) return id;
  throw fieldError({ messageId: chatFault('queue.strayMessage') });
}

const take = defineOperation({
  ...described('Take a waiting player for ten minutes'),
  ...AT_ONCE,
  name: 'chat-queue.take',
  action: 'take',
  http: 'POST /chat-queue/:id/take',
  input: inputOf({
    from: OptionalText('The colleague to take over from.'),
  }),
  async plan(read, { id, from }) {
    const [wait, until] = [await freeWait(read, id, from), Date.parse(read.now) + TAKE_LAPSES_MS];
    const { id: userId, username } = read.actor;
    return {
      ...step(wait, { id: wait.id, userId: userId ?? 0, username, until }),
      answer: () => ({ takenBy: username, takenUntil: isoOf(until) }),
    };
  },
});

const release = defineOperation({
  ...described('Leave a waiting player to the others again'),
  ...AT_ONCE,
  name: 'chat-queue.release',
  action: 'release',
  http: 'POST /chat-queue/:id/release',
  plan: async (read, { id }) => step(await freeWait(read, id)),
});

const skip = defineOperation({
  ...described('Say that a waiting player needs no answer'),
  ...AT_ONCE,
  name: 'chat-queue.skip',
  action: 'skip',
  http: 'POST /chat-queue/:id/skip',
  input: inputOf({ messageId }),
  async plan(read, input) {
    const wait = await freeWait(read, input.id);
    const answer = { id: wait.id, messageId: await lastSeen(read, wait, input.messageId) };
    return { ...step(wait), answer: () => answer };
  },
  // The batches' connection stays out of the audit's transaction. Cut off here, the player waits on.
  async afterwards({ context }, answer) {
    const seen = answer as { id: number; messageId: number };
    await settle(context, seen.id, seen.messageId);
    return answer;
  },
});

const reply = defineOperation({
  ...described('Answer one waiting player, in a message that the whole table sees'),
  name: 'chat-queue.reply',
  action: 'chat-message',
  http: 'POST /chat-queue/:id/reply',
  input: defineInput({ schema: Type.Object({ ...MESSAGE, messageId }), rules: [fitsMessage] }),
  effects: [CHAT],
  isCommand: true,
  async plan(read, { id, message, color, messageId }) {
    const wait = await freeWait(read, id);
    const { tableId, partnerId, playerId } = wait;
    const answers = {
      player: { partnerId, playerId },
      upTo: await lastSeen(read, wait, messageId),
    };
    return planMessage(
      read,
      { tableIds: [tableId], message, color, audience: Audience.All },
      answers,
    );
  },
});

export default [take, release, skip, reply];
