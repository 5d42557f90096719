import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { pick, type Values } from '../../../core/values';
import { CHAT_CSV_HEADER, chatCsvRow } from '../../../domain/live/chatCsv';
import { CHAT_QUEUE } from '../../../domain/live/queue';
import { CHAT_HINT } from '../../../domain/live/wire';
import type { Context, Feature, Work } from '../../context';
import { retentionJob } from '../../engine/sideWrite';
import { serverFault } from '../../faults';
import { queryOf } from '../../http/body';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { describeFilters } from '../../http/resourceRoutes';
import { FORMAT, sendTable } from '../../http/sheets';
import { Refusal } from '../../refusal';
import { filteredRows } from '../../store/filters';
import { inputOf } from '../../store/input';
import type { Rows } from '../../store/query';
import { recordExport } from '../audit/export.operations';
import { adminRoutes } from './adminRoutes';
import { BLOCK_HOOKS, blockEndingJob, BLOCKS_TABLE, markBlocked } from './blocks';
import { HISTORY, historyOf, newestMessages, takeOverChat } from './messages';
import { messagesRoute } from './platformRoute';
import { queueRoutes } from './queue/reading';
import { QUEUE_TABLES } from './queue/tables';
import { lapsingJob } from './queue/upkeep';
import { removingOldMessages } from './retention';
import { SEAT, TALLIES } from './tallies';

/** So many take about one turn to write. */
const PAGE_SIZE = 250;

function pageAfter(work: Work, rows: Rows, last?: Values) {
  const rest = last
    ? rows.where(sql<boolean>`("date", id) < (${Date.parse(String(last.date))}, ${last.id})`)
    : rows;
  return newestMessages(work, rest, PAGE_SIZE);
}

/** One page in memory at a time, read only as fast as the caller takes it. */
async function* pagesOf(work: Work, rows: Rows, first: Values[]) {
  for (let page = first; page.length > 0; page = await pageAfter(work, rows, page.at(-1))) {
    await markBlocked(work, page);
    yield page.map(chatCsvRow);
  }
}

const formatInput = inputOf(FORMAT);

export function addExportRoute(api: FastifyInstance, context: Context): void {
  const history = historyOf({ context });
  const summary = 'Download all matching messages, newest first';
  const querystring = { type: 'object', properties: { ...describeFilters(history), ...FORMAT } };
  const options = pageRoutes('Chat', [history.page], ['export'])(summary, { querystring });
  api.get('/chat-history/export', options, async (request, reply) => {
    const work = readingAs(context, request);
    const query = queryOf(request);
    const { format } = formatInput.check(query);
    const rows = await filteredRows(work, history, query.input);
    const first = await pageAfter(work, rows);
    if (first.length === 0) throw new Refusal(404, serverFault('query.nothingToExport'));
    const filters = history.list.filters.map(({ name }) => name);
    await recordExport(context, request, history.name, pick(query.input, filters));
    const pages = pagesOf(work, rows, first);
    return sendTable(reply, { name: 'chat_history', header: CHAT_CSV_HEADER, pages }, format);
  });
}

const CHAT_STAFF = { pages: ['/admin-chat'], scopedBy: ['table', 'operator'] } as const;

export default {
  tables: [
    {
      name: HISTORY,
      apart: true,
      columns: { messageId: 'text' },
      primaryKey: ['id'],
      unique: [['messageId']],
      // What follows the date lets them filter and sort without reading the messages.
      indexes: [
        ['tableId', 'date', 'partnerId', 'playerId', 'playerName_folded', 'id'],
        ['partnerId', 'date', 'tableId', 'playerName_folded', 'id'],
        ['dealerName_folded', 'date', 'tableId', 'playerName_folded', 'id'],
        [...SEAT, 'date'],
      ],
      counted: [
        ['type'],
        ['tableId', 'type'],
        ['partnerId', 'type'],
        ['dealerName_folded', 'type'],
        ['date', 'type'],
      ],
      countedByHour: 'date',
      searched: ['message_folded', 'playerName_folded'],
    },
    TALLIES,
    BLOCKS_TABLE,
    ...QUEUE_TABLES,
  ],
  hooks: {
    'chat-blocks': BLOCK_HOOKS,
    'chat-history': {
      present: markBlocked,
      filters: {
        // Whole, or a link to player 12 would show player 120 too.
        playerId: (playerId) => ['playerId', '=', playerId],
        hideSystemMessages: (hide) => ['type', '<>', hide ? 'system' : ''],
      },
    },
  },
  topics: {
    [CHAT_HINT]: CHAT_STAFF,
    [CHAT_QUEUE]: CHAT_STAFF,
    'chat-blocks': { pages: ['/admin-chat', '/chat-history'], scopedBy: ['operator'] },
  },
  routes: [...adminRoutes, ...queueRoutes, addExportRoute],
  personal: ['playerId', 'playerName'],
  rootRoutes: messagesRoute,
  job: (context) => [
    blockEndingJob(context),
    lapsingJob(context),
    retentionJob(context, 'chat', removingOldMessages),
  ],
  takeOver: takeOverChat,
} satisfies Feature;
