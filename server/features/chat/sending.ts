import { Type } from 'typebox';
import { inEnglish } from '../../../core/faults/fault';
import type { Values } from '../../../core/values';
import {
  fitsLength,
  MAX_MESSAGE_LENGTH,
  MAX_MESSAGE_UNITS,
  MIN_MESSAGE_LENGTH,
} from '../../../domain/live/wire';
import type { Planning } from '../../context';
import { digestOf } from '../../digest';
import { defineEffect, ONLY_ONCE } from '../../engine/effect';
import type { Plan } from '../../engine/planning';
import { serverFault } from '../../faults';
import { needGame } from '../../outbound/game';
import { findByKeys, notFound } from '../../store/query';
import { toGame } from '../tables/operations';
import { storeMessages } from './messages';
import type { Bearing } from './queue/upkeep';

const LENGTH_RULE = serverFault('message.length', {
  min: MIN_MESSAGE_LENGTH,
  max: MAX_MESSAGE_LENGTH,
});

/** The fields of any message from staff. */
export const MESSAGE = {
  message: Type.String({ maxLength: MAX_MESSAGE_UNITS, description: `${inEnglish(LENGTH_RULE)}.` }),
  color: Type.Optional(
    Type.String({
      default: 'white',
      pattern: '^(red|yellow|green|blue|white|#([0-9a-fA-F]{3}){1,2})$',
      'x-message': 'The %{field} field must be red, yellow, green, blue, white or a hex value',
    }),
  ),
};

export const fitsMessage = ({ message = '' }: { message?: string }) =>
  fitsLength(message, MAX_MESSAGE_LENGTH) ? {} : { message: LENGTH_RULE };

/** Who no longer waits once the message has arrived. */
type Answers = Pick<Bearing, 'player' | 'upTo'>;

const game = toGame('chat');

export const CHAT = defineEffect<Values & { tableIds: number[]; answers?: Answers }>({
  ...game,
  ...ONLY_ONCE,
  send: (work, message, sender) => game.send(work, { ...message, answers: undefined }, sender),
  keep(context, { answers, ...message }, { id, actor }, at) {
    const said = { type: 'admin', playerName: actor, date: at, ...message };
    const messages = message.tableIds.map((tableId) => ({
      ...said,
      tableId,
      messageId: `${id} ${tableId}`,
      bearing: answers && { ...answers, by: 'staff' as const, username: actor },
    }));
    return storeMessages(context, messages);
  },
});

interface Message {
  tableIds: number[];
  message: string;
  color?: string;
  audience: number;
}

export async function planMessage(read: Planning, sent: Message, answers?: Answers): Promise<Plan> {
  const { tableIds, message, color = 'white', audience } = sent;
  const tables = read.context.catalog.get('tables');
  const own = await findByKeys(read, tables, tableIds, ['tableId']);
  const stray = tableIds.find((tableId) => !own.has(tableId));
  if (stray !== undefined) throw notFound(tables, stray);
  needGame(read.context.settings);
  const details = { tableIds, message, color, audience };
  const key = tableIds.length === 1 ? String(tableIds[0]) : undefined;
  // A message must never stand in the way of closing its table.
  const lane = `chat ${digestOf(tableIds)}`;
  return {
    effects: [{ kind: CHAT.name, lane, payload: { ...details, ...(answers && { answers }) } }],
    event: { resource: 'admin-chat', key, details },
  };
}
