import { sql } from 'kysely';
import { isoOf } from '../../../core/time';
import { KINDS, type Terms } from '../../../domain/grants/columns';
import type { Work } from '../../context';
import { rowsOf } from '../../store/query';
import { alarmFault } from '../alarms/faults';
import type { Trouble, Watch } from '../alarms/trouble';
import { floorWatcher } from '../floor/watchers';
import { ADAPTERS } from './adapters/byKind';
import { grantsIn } from './ledger';
import { isLeftOut } from './routeOptions';

/** So many of the oldest are read, by the index. Any beyond them come into view as those go. */
const MOST_READ = 5000;

/** Of each kind and type, the oldest in this state that was made before `until`. */
function oldest(work: Work, status: 'pending' | 'unknown', until: number) {
  const { context, db } = work;
  let rows = grantsIn(db)
    .select(['kind', 'createdAt'])
    .select(sql<Terms['type']>`${context.database.member(sql.ref('terms'), 'type')}`.as('type'))
    .where('status', '=', status)
    .where('createdAt', '<=', isoOf(until));
  if (status === 'pending') {
    // Theirs wait on purpose.
    const operators = rowsOf(work, context.catalog.get('operators'));
    const suspended = operators.select('id').where('suspended', '=', 1).$castTo<{ id: number }>();
    rows = rows.where('operatorId', 'not in', suspended);
  }
  return db
    .selectFrom(rows.orderBy('createdAt').limit(MOST_READ).as('oldest'))
    .select((eb) => ['kind', 'type', eb.fn.min('createdAt').as('createdAt')])
    .groupBy(['kind', 'type'])
    .execute();
}

export default {
  kinds: ['grants'],
  everyMs: 3000,
  async find(work, threshold) {
    const [{ context }, now, limit] = [work, Date.now(), threshold('grants')];
    const floor = context.settings.gameUrl ? await floorWatcher(context).recent() : null;
    if (floor === undefined) return undefined;
    const found = new Map<string, Trouble>();
    for (const status of ['unknown', 'pending'] as const) {
      const isPending = status === 'pending';
      for (const { kind, type, createdAt } of await oldest(
        work,
        status,
        isPending ? now - limit : now,
      )) {
        if (isLeftOut(kind)) continue;
        const [{ label, page }, since] = [KINDS[kind], Date.parse(createdAt)];
        // A dead game back end has its own alarm. Its grants count once it has answered since.
        const isDue =
          !floor ||
          !ADAPTERS[kind].needsGame?.({ type } as Terms) ||
          (!floor.statusFailure &&
            floor.askedAt >= (isPending ? floor.steadySince + limit : since));
        const subject = `${status} ${page}`;
        const other = found.get(subject);
        found.set(subject, {
          kind: 'grants',
          subject,
          page,
          isWhole: true,
          fault: alarmFault(isPending ? 'alarm.grantsStuck' : 'alarm.grantsUnknown', { label }),
          since: Math.min(since, other?.since ?? since),
          isDue: isDue || Boolean(other?.isDue),
        });
      }
    }
    return [...found.values()];
  },
} satisfies Watch;
