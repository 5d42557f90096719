import { sql } from 'kysely';
import { REQUESTS } from '../../../core/approvals';
import type { Feature, Gauge } from '../../context';
import { clock, watch } from './clock';
import { routes, visibleAmong } from './routes';
import { requestsIn, TABLES } from './store';

const OVERDUE: Gauge = {
  name: 'requests_overdue_seconds',
  help: 'How long the oldest scheduled change or revert has been due without being done.',
  async read({ database }) {
    const { since } = await requestsIn(database.reader)
      .select(
        sql<string | null>`min(case when state = 'scheduled' then "runAt" else "revertAt" end)`.as(
          'since',
        ),
      )
      .where('dueAt', 'is not', null)
      .where('state', '<>', 'waiting')
      .executeTakeFirstOrThrow();
    return since ? Math.max(0, (Date.now() - Date.parse(since)) / 1000) : 0;
  },
};

export default {
  tables: TABLES,
  routes,
  topics: { [REQUESTS]: { among: visibleAmong } },
  job: (context) => [clock(context), watch(context)],
  gauges: [OVERDUE],
  async restored(db) {
    const upcoming = await requestsIn(db)
      .select('id')
      .where((eb) => eb('dueAt', 'is not', null).or('state', '=', 'waiting'))
      .execute();
    return upcoming[0]
      ? `Requests that wait or are scheduled: ${upcoming.length}. Withdraw again any that were withdrawn or rejected after the backup.`
      : undefined;
  },
} satisfies Feature;
