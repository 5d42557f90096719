import { FLOOR_HINT, isClosed } from '../../../domain/live/floor';
import { SERVER, type Context, type Feature, type Job } from '../../context';
import { unconfirmedOrder } from '../tables/operations';
import { floorRoute, PAGES, statusRoutes } from './routes';
import { SIGHTS } from './sights';
import { aggregatorWatcher, floorWatcher } from './watchers';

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
  routes: floorRoute,
  rootRoutes: statusRoutes,
  topics: { [FLOOR_HINT]: { pages: PAGES, scopedBy: ['table'] } },
  job: jobs,
} satisfies Feature;
