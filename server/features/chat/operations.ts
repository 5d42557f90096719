import { Type } from 'typebox';
import { Choice } from '../../../core/schema';
import { Audience, AUDIENCE_LABELS } from '../../../domain/live/wire';
import { defineOperation } from '../../engine/operation';
import { pageOperations } from '../../http/openapi';
import { defineInput } from '../../store/input';
import { CHAT, fitsMessage, MESSAGE, planMessage } from './sending';

const newMessage = defineInput({
  schema: Type.Object({
    ...MESSAGE,
    tableIds: Type.Array(Type.Integer(), { minItems: 1, maxItems: 1000 }),
    type: Choice(AUDIENCE_LABELS),
    broadcast: Type.Optional(
      Type.Boolean({
        description: 'It answers nobody in the queue. Nor does a message to several tables.',
      }),
    ),
  }),
  rules: [fitsMessage],
});

export default defineOperation({
  ...pageOperations('Chat', ['/admin-chat'])('Send a message to tables, as the signed-in user'),
  name: 'chat.send',
  action: 'chat-message',
  http: 'POST /admin-chat',
  input: newMessage,
  effects: [CHAT],
  isCommand: true,
  plan(read, { message, color, type: audience, broadcast, ...sent }) {
    const tableIds = [...new Set(sent.tableIds)];
    const isAnswer = audience === Audience.All && tableIds.length === 1 && !broadcast;
    return planMessage(read, { tableIds, message, color, audience }, isAnswer ? {} : undefined);
  },
});
