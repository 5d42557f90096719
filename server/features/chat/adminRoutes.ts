import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { Choice } from '../../../core/schema';
import {
  fitsLength,
  MAX_MESSAGE_LENGTH,
  MAX_MESSAGE_UNITS,
  MIN_MESSAGE_LENGTH,
} from '../../../domain/live/messageLength';
import { AUDIENCE_LABELS } from '../../../domain/live/wire';
import type { Context } from '../../context';
import { handleCommand } from '../../engine/handleCommand';
import { queryOf, readBody } from '../../http/body';
import { readingAs } from '../../http/guard';
import { readMoment } from '../../http/moments';
import { pageRoutes } from '../../http/openapi';
import { askDealerNames, needGame, sendCommand } from '../../outbound/game';
import { defineInput } from '../../store/input';
import { findByKeys, getRecord, notFound, readAll } from '../../store/query';
import { storeMessages } from './messages';
import { readChat, summarizeChats } from './tableChats';

const route = pageRoutes('Chat', ['/admin-chat']);

const MESSAGES_IN_OVERVIEW = 100;
const MESSAGES_IN_CHAT = 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

const dateFrom = Type.Optional(Type.String({ description: 'By default 24 hours ago.' }));
const sinceOf = (given?: string) => readMoment('dateFrom', given ?? Date.now() - DAY_MS);

const overviewQuery = defineInput({
  schema: Type.Object({
    dateFrom,
    summary: Type.Optional(Type.Boolean({ description: 'Counts in place of messages and users.' })),
  }),
});
const chatQuery = defineInput({ schema: Type.Object({ dateFrom, tableId: Type.Integer() }) });
const oneTable = defineInput({ schema: Type.Object({ tableId: Type.Integer() }) });

const LENGTH_RULE = `Write ${MIN_MESSAGE_LENGTH} to ${MAX_MESSAGE_LENGTH} characters, or an emoji`;

const newMessage = defineInput({
  schema: Type.Object({
    message: Type.String({ maxLength: MAX_MESSAGE_UNITS, description: `${LENGTH_RULE}.` }),
    color: Type.Optional(
      Type.String({
        default: 'white',
        pattern: '^(red|yellow|green|blue|white|#([0-9a-fA-F]{3}){1,2})$',
        'x-message': 'The %{field} field must be red, yellow, green, blue, white or a hex value',
      }),
    ),
    tableIds: Type.Array(Type.Integer(), { minItems: 1, maxItems: 1000 }),
    type: Choice(AUDIENCE_LABELS),
  }),
  rules: [
    ({ message = '' }) => (fitsLength(message, MAX_MESSAGE_LENGTH) ? {} : { message: LENGTH_RULE }),
  ],
});

async function sendMessage(context: Context, request: FastifyRequest) {
  const {
    message,
    color = 'white',
    type: audience,
    ...sent
  } = newMessage.check(await readBody(request));
  const tables = context.catalog.get('tables');
  const tableIds = [...new Set(sent.tableIds)];
  const own = await findByKeys(readingAs(context, request), tables, tableIds, ['tableId']);
  const stray = tableIds.find((tableId) => !own.has(tableId));
  if (stray !== undefined) throw notFound(tables, stray);
  needGame(context.settings);

  const details = { tableIds, message, color, audience };
  return handleCommand(context, request, {
    action: 'chat-message',
    resource: 'admin-chat',
    key: tableIds.length === 1 ? String(tableIds[0]) : undefined,
    details,
    send: (sender) => sendCommand(context.settings, 'chat', { ...sender, ...details }),
    async answer(work, { id, actor }) {
      const said = { type: 'admin', playerName: actor, date: new Date().toISOString(), ...details };
      await storeMessages(
        work,
        tableIds.map((tableId) => ({ ...said, tableId, messageId: `${id} ${tableId}` })),
      );
      return { message: 'Success' };
    },
  });
}

export function addAdminRoutes(api: FastifyInstance, context: Context): void {
  const tables = context.catalog.get('tables');

  api.get(
    '/admin-chat',
    route("Give every table's chat", { querystring: overviewQuery.schema }),
    async (request) => {
      const query = overviewQuery.check(queryOf(request));
      const [work, since] = [readingAs(context, request), sinceOf(query.dateFrom)];
      const chats: { tableId: number }[] = query.summary ? await summarizeChats(work, since) : [];
      for (const table of query.summary ? [] : await readAll(work, tables, ['tableId', 'name'])) {
        chats.push(await readChat(work, table, since, MESSAGES_IN_OVERVIEW));
      }
      return { tables: Object.fromEntries(chats.map((chat) => [chat.tableId, chat])) };
    },
  );

  api.get(
    '/admin-chat-by-id',
    route("Give one table's messages and users", { querystring: chatQuery.schema }),
    async (request) => {
      const [work, query] = [readingAs(context, request), chatQuery.check(queryOf(request))];
      const table = await getRecord(work, tables, query.tableId);
      return readChat(work, table, sinceOf(query.dateFrom), MESSAGES_IN_CHAT);
    },
  );

  api.post(
    '/admin-chat',
    route('Send a message to tables, as the signed-in user', { body: newMessage.schema }),
    (request) => sendMessage(context, request),
  );

  api.post(
    '/admin-chat/get-dealer-tables',
    route("Give one table's croupier as `dealerName`", { body: oneTable.schema }),
    async (request) => {
      const { tableId } = oneTable.check(await readBody(request));
      await getRecord(readingAs(context, request), tables, tableId);
      const names = context.settings.gameUrl ? await askDealerNames(context.settings) : {};
      return { dealerName: names[tableId] ?? null };
    },
  );
}
