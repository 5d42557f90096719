import { Type } from 'typebox';
import { Choice } from '../../../core/schema';
import { SYSTEM_NAME } from '../../../domain/live/wire';
import { serverFault } from '../../faults';
import { asSystem } from '../../scope';
import { defineInput } from '../../store/input';
import { inParts } from '../../store/longInput';
import { findByKeys } from '../../store/query';
import { BATCH, batchRoute, entryProblems, ForeignId } from '../platform/routeOptions';
import { storeMessages } from './messages';
import type { Bearing } from './queue/upkeep';

const { Optional } = Type;

const batch = defineInput({
  closed: true,
  schema: Type.Object({
    messages: Type.Array(
      Type.Object({
        id: ForeignId,
        tableId: Type.Integer(),
        at: Type.String({ format: 'date-time' }),
        type: Choice({ user: 'A player', admin: 'The croupier', system: 'The game' }),
        message: Type.String({ maxLength: 4000 }),
        operatorId: Optional(Type.Integer()),
        playerId: Optional(ForeignId),
        playerName: Optional(Type.String()),
        dealerName: Optional(Type.String()),
      }),
      BATCH,
    ),
  }),
  rules: [
    ({ messages = [] }) =>
      entryProblems('messages', messages, ({ type, playerId, operatorId }) =>
        type === 'user' && (!playerId || operatorId === undefined)
          ? serverFault('message.noPlayer')
          : undefined,
      ),
  ],
});

/** A croupier's message that names a player answers only that one. */
function bearingOf(type: string, partnerId?: number, playerId?: string): Bearing | undefined {
  if (type === 'system') return undefined;
  const player = playerId && partnerId !== undefined ? { partnerId, playerId } : undefined;
  return { by: type === 'user' ? 'player' : 'croupier', player };
}

export const messagesRoute = batchRoute('/chat-messages', 'Store chat messages, each id once', {
  input: inParts(batch, 'messages'),
  async store(context, { messages }) {
    const work = asSystem(context);
    const ids = messages.flatMap(({ operatorId }) => operatorId ?? []);
    const operators = await findByKeys(work, 'operators', ids, ['id', 'name']);
    const records = messages.map(({ id, at, tableId, type, message, dealerName, ...player }) => ({
      messageId: id,
      date: at,
      tableId,
      type,
      message,
      dealerName,
      partnerId: player.operatorId,
      partnerName: operators.get(player.operatorId)?.name,
      playerId: type === 'user' ? player.playerId : null,
      playerName: {
        user: player.playerName ?? player.playerId,
        admin: dealerName ?? 'admin',
        system: SYSTEM_NAME,
      }[type],
      bearing: bearingOf(type, player.operatorId, player.playerId),
    }));
    const stored = await storeMessages(context, records);
    return { stored, repeated: messages.length - stored };
  },
});
