import { FLOOR_HINT, isClosed } from '../../../domain/live/floor';
import type { DealerNames, TableStatuses } from '../../../domain/live/wire';
import { SERVER, type Context, type Feature, type Job, type Work } from '../../context';
import { pageQueries } from '../../http/queries';
import { readAll } from '../../store/query';
import { unconfirmedOrder } from '../tables/operations';
import { tablesNow } from './current';
import { SIGHTS } from './sights';
import { aggregatorWatcher, floorWatcher } from './watchers';

const PAGES = ['/tables', '/table-operations', '/admin-chat', '/video-monitoring'];
const query = pageQueries('Tables', PAGES);

const ownTables = (work: Work) => readAll(work, 'tables', ['tableId', 'closed']);

const STATUSES = "Give each table's status. One that the game back end does not know is left out";

/** The game back end's own calls, on this origin, for the caller's tables alone. */
const statusRoutes = [
  query('GET /game-session/table-statuses/', STATUSES, {
    async answer(work): Promise<TableStatuses> {
      const { context } = work;
      const floor = context.settings.gameUrl
        ? await tablesNow(context, 'statusFailure')
        : undefined;
      const tables: Record<string, string> = {};
      const rounds: Record<string, string> = {};
      for (const { tableId, closed } of await ownTables(work)) {
        const id = String(tableId);
        const seen = floor ? floor.tables[id] : { status: closed ? 'closed' : 'open', round: null };
        if (seen) tables[id] = seen.status;
        if (seen?.round) rounds[id] = seen.round;
      }
      return { tables, rounds: floor?.hasRounds ? rounds : undefined };
    },
  }),
  query('POST /croupier/admin-dealer-names/', "Give each table's croupier", {
    async answer(work): Promise<DealerNames> {
      const { context } = work;
      const floor = context.settings.gameUrl ? await tablesNow(context, 'namesFailure') : undefined;
      const ids = (await ownTables(work)).map(({ tableId }) => String(tableId));
      return {
        tables: Object.fromEntries(ids.map((id) => [id, floor?.seats[id]?.croupier ?? null])),
      };
    },
  }),
];

/** Stores the orders that a status shows to have been carried out after all. */
export async function catchUp(context: Context): Promise<void> {
  const floor = await floorWatcher(context).recent();
  for (const [id, table] of Object.entries(floor?.statusFailure ? {} : (floor?.tables ?? {}))) {
    if (!table?.differsSince) continue;
    const [tableId, action] = [Number(id), isClosed(table) ? 'close' : 'open'];
    if ((await unconfirmedOrder(context.database.reader, tableId))?.action === action)
      await context.submit(SERVER, 'tables.catch-up', { tableId, action });
  }
}

function jobs(context: Context): Job[] {
  const { gameUrl, aggregatorUrls, watchSeconds } = context.settings;
  const catching: Job = {
    everyMs: watchSeconds * 1000,
    watches: true,
    run: () => catchUp(context),
  };
  return [
    ...(gameUrl ? [floorWatcher(context).job, catching] : []),
    ...(aggregatorUrls[0] ? [aggregatorWatcher(context).job] : []),
  ];
}

export default {
  tables: [SIGHTS],
  rootRoutes: statusRoutes,
  topics: { [FLOOR_HINT]: { pages: PAGES, scopedBy: ['table'] } },
  job: jobs,
} satisfies Feature;
