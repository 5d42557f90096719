import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { CSV_TYPE, csvRows, writeCsv } from '../../../core/files/writeCsv';
import { pick, type Values } from '../../../core/values';
import { CHAT_CSV_HEADER, chatCsvRow } from '../../../domain/live/chatCsv';
import type { Context, Work } from '../../context';
import { serverFault } from '../../faults';
import { attachment } from '../../http/attachment';
import { queryOf } from '../../http/body';
import { describeFilters } from '../../http/describeResource';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { Refusal } from '../../refusal';
import { filteredRows } from '../../store/filters';
import { readRecords, type Rows } from '../../store/query';
import { recordExport } from '../audit/export.operations';
import { markBlocked } from './blocks';
import { historyOf } from './messages';

const PAGE_SIZE = 1000;

function pageAfter(work: Work, rows: Rows, last?: Values) {
  const rest = last ? rows.where(sql<boolean>`("date", id) < (${last.date}, ${last.id})`) : rows;
  const page = rest
    .orderBy('date', (by) => by.desc().nullsLast())
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE);
  return readRecords(work, historyOf(work), page);
}

/** One page in memory at a time, read only as fast as the caller takes it. */
async function* fileOf(work: Work, rows: Rows, first: Values[]) {
  yield writeCsv(CHAT_CSV_HEADER, []);
  for (let page = first; page.length > 0; page = await pageAfter(work, rows, page.at(-1))) {
    await markBlocked(work, page);
    yield csvRows(page.map(chatCsvRow));
    // SQLite answers without waiting, so other requests need a turn.
    await setImmediate();
  }
}

export function addExportRoute(api: FastifyInstance, context: Context): void {
  const history = historyOf({ context });
  const options = pageRoutes('Chat', [history.page])(
    'Download all matching messages as CSV, newest first',
    {
      querystring: { type: 'object', properties: describeFilters(history) },
    },
  );
  api.get('/chat-history/export', options, async (request, reply) => {
    const work = readingAs(context, request);
    const rows = filteredRows(work, history, queryOf(request).input);
    const first = await pageAfter(work, rows);
    if (first.length === 0) throw new Refusal(404, serverFault('query.nothingToExport'));
    const filters = history.list.filters.map(({ name }) => name);
    await recordExport(context, request, history.name, pick(queryOf(request).input, filters));
    return reply
      .type(CSV_TYPE)
      .header('content-disposition', attachment('chat_history.csv'))
      .send(Readable.from(fileOf(work, rows, first), { objectMode: false }));
  });
}
