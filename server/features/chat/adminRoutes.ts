import { sql } from 'kysely';
import { Type } from 'typebox';
import { DAY_MS, isoOf } from '../../../core/time';
import { asText, type Values } from '../../../core/values';
import type { ChatMessage, ChatUser, TableChat, TableChatSummary } from '../../../domain/live/wire';
import type { Work } from '../../context';
import { untyped } from '../../db/database';
import { sendJson } from '../../http/jsonInParts';
import { pageQueries, readMoment } from '../../http/queries';
import { getRecord } from '../../store/disclosure';
import { inputOf, OptionalText } from '../../store/input';
import { countOf } from '../../store/pages';
import { findByKeys, readAll, readRecords, rowsOf, type Rows } from '../../store/query';
import { croupiersOf } from '../floor/routes';
import { blocksFor, stateOf } from './blocks';
import { historyOf, newestMessages } from './messages';
import { SEAT, talliesSince } from './tallies';

const MAX_USERS = 1000;

const messagesSince = (work: Work, since: number) =>
  rowsOf(work, historyOf(work)).where('date', '>=', since);

/** From kept counts, so its time depends on the tables and never on how much was said. */
const tallied = (work: Work, since: number) => ({
  said: rowsOf(work, historyOf(work), talliesSince(since)).selectAll(),
  // As a range, so that only the table's own index has this order. The dates' would be walked whole for a silent table.
  last: sql`(select "date" from chat_history
    where "tableId" between tables."tableId" and tables."tableId"
    order by "tableId" desc nulls last, "date" desc nulls last limit 1)`,
});

/** Tallies know no operators, so for someone who has only some, their messages are counted. */
function counted(work: Work, since: number) {
  const seats = messagesSince(work, since)
    .select(['tableId', 'playerId', sql`count(*)`.as('written'), sql`max("date")`.as('latest')])
    .groupBy(SEAT);
  const said = untyped(work.db)
    .selectFrom(seats.as('seat'))
    .select([
      'tableId',
      sql`cast(sum(written) as bigint)`.as('messages'),
      sql`count("playerId")`.as('players'),
      sql`max(latest)`.as('latest'),
    ])
    .groupBy('tableId');
  return { said, last: sql`latest` };
}

async function summarizeChats(work: Work, since: number): Promise<TableChatSummary[]> {
  const { said, last } = (work.actor.scope.operator ? counted : tallied)(work, since);
  const found: Values[] = await rowsOf(work, tablesIn(work))
    .leftJoin(said.as('said'), 'said.tableId', 'tables.tableId')
    .select(['tables.tableId', 'name', 'messages', 'players', last.as('last')])
    .orderBy('tables.id')
    .execute();
  return found.map(({ tableId, name, messages, players, last }) => ({
    tableId: Number(tableId),
    name: asText(name),
    userCount: Number(players),
    messageCount: Number(messages),
    lastMessageAt: messages ? isoOf(Number(last)) : null,
  }));
}

/** Those who wrote, latest first, each under the name of their last message. */
async function usersOf(work: Work, rows: Rows): Promise<ChatUser[]> {
  const lastIds = rows
    .where('playerId', 'is not', null)
    .select(sql`max(id)`.as('last'))
    .groupBy(['partnerId', 'playerId'])
    .orderBy('last', 'desc')
    .limit(MAX_USERS);
  const newest = rowsOf(work, historyOf(work)).where('id', 'in', lastIds).orderBy('id', 'desc');
  const players = await readRecords(work, historyOf(work), newest, [
    'playerId',
    'playerName',
    'partnerId',
    'partnerName',
  ]);
  const blockOf = await blocksFor(work, players);
  const ids = players.map(({ partnerId }) => partnerId);
  const operators = await findByKeys(work, 'operators', ids, ['id', 'generalOperatorId']);
  return players.map((player) => ({
    uid: asText(player.playerId),
    userName: asText(player.playerName),
    partnerId: Number(player.partnerId),
    operatorName: asText(player.partnerName) || null,
    ...stateOf(work.actor, blockOf(player)),
    generalOperatorId: asText(operators.get(player.partnerId)?.generalOperatorId) || null,
  }));
}

const SHOWN = [
  'id',
  'playerName',
  'message',
  'date',
  'type',
  'playerId',
  'partnerId',
  'color',
  'audience',
];

const asMessage = (row: Values) =>
  ({
    id: row.id,
    userName: row.playerName,
    message: row.message,
    timestamp: row.date,
    type: row.type,
    uid: row.playerId,
    partnerId: row.partnerId,
    color: row.color,
    audience: row.audience,
  }) as ChatMessage;

/** A table's newest messages, at most `limit`. */
async function readChat(work: Work, table: Values, since: number, limit: number) {
  const rows = messagesSince(work, since).where('tableId', '=', table.tableId);
  const messages = await newestMessages(work, rows, limit, SHOWN);
  const count = await countOf(rows);
  return {
    tableId: Number(table.tableId),
    name: asText(table.name),
    messages: messages.reverse().map(asMessage),
    users: count > 0 ? await usersOf(work, rows) : [],
    messageCount: count,
  } satisfies TableChat;
}

const query = pageQueries('Chat', ['/admin-chat']);

const MESSAGES_IN_OVERVIEW = 100;
const MESSAGES_IN_CHAT = 1000;

const dateFrom = OptionalText('By default 24 hours ago.');
const sinceOf = (given?: string) =>
  Date.parse(readMoment('dateFrom', given ?? Date.now() - DAY_MS));

const tablesIn = ({ context }: Work) => context.catalog.get('tables');

/** Each table can have a thousand players, so the answer is written a table at a time. */
async function* everyChat(work: Work, since: number) {
  let separator = '';
  yield '{"tables":{';
  for (const table of await readAll(work, tablesIn(work), ['tableId', 'name'])) {
    const chat = await readChat(work, table, since, MESSAGES_IN_OVERVIEW);
    yield `${separator}"${chat.tableId}":${JSON.stringify(chat)}`;
    separator = ',';
  }
  yield '}}';
}

export const adminRoutes = [
  query('GET /admin-chat', "Give every table's chat", {
    input: inputOf({
      dateFrom,
      summary: Type.Optional(
        Type.Boolean({ description: 'Counts in place of messages and users.' }),
      ),
    }),
    async answer(work, { dateFrom, summary }, reply) {
      const since = sinceOf(dateFrom);
      if (!summary) return sendJson(reply, everyChat(work, since));
      const chats = await summarizeChats(work, since);
      return { tables: Object.fromEntries(chats.map((chat) => [chat.tableId, chat])) };
    },
  }),
  query('GET /admin-chat-by-id', "Give one table's messages and users", {
    input: inputOf({ dateFrom, tableId: Type.Integer() }),
    async answer(work, { tableId, dateFrom }) {
      const table = await getRecord(work, tablesIn(work), tableId);
      return readChat(work, table, sinceOf(dateFrom), MESSAGES_IN_CHAT);
    },
  }),
  query('POST /admin-chat/get-dealer-tables', "Give one table's croupier as `dealerName`", {
    input: inputOf({ tableId: Type.Integer() }),
    async answer(work, { tableId }) {
      await getRecord(work, tablesIn(work), tableId);
      return { dealerName: (await croupiersOf(work)).tables[tableId] ?? null };
    },
  }),
];
