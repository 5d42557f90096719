import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import type { Context } from '../../context';
import { queryOf, readBody } from '../../http/body';
import { readingAs } from '../../http/guard';
import { readMoment } from '../../http/moments';
import { pageRoutes } from '../../http/openapi';
import { askDealerNames } from '../../outbound/game';
import { defineInput } from '../../store/input';
import { getRecord, readAll } from '../../store/query';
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
