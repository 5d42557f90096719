import type { Feature, Gauge } from '../../context';
import { doubtUnsent } from './delivery';
import { GRANTS, ledger } from './ledger';
import { listRoutes } from './listRoutes';
import { outcomesRoute } from './platformRoute';

const UNDELIVERED = ['pending', 'refused', 'unknown'] as const;

const GRANT_GAUGES: Gauge[] = [
  {
    name: 'grants',
    help: 'Grants by the state of their delivery.',
    label: 'state',
    async read({ database }) {
      // Nearly all are delivered, so those are not counted: ids have no gaps, and no row is removed.
      const grants = ledger(database.reader).selectFrom('grants');
      const groups = await grants
        .select((eb) => ['status', eb.fn.countAll<number>().as('count')])
        .where('status', 'in', UNDELIVERED)
        .groupBy('status')
        .execute();
      const last = await grants.select((eb) => eb.fn.max('id').as('id')).executeTakeFirst();
      return {
        ...Object.fromEntries(UNDELIVERED.map((status) => [status, 0])),
        ...Object.fromEntries(groups.map(({ status, count }) => [status, count])),
        delivered: groups.reduce((rest, { count }) => rest - count, last?.id ?? 0),
      };
    },
  },
  {
    name: 'grants_oldest_pending_seconds',
    help: 'How long the oldest undelivered grant has been in the queue.',
    async read({ database }) {
      const oldest = await ledger(database.reader)
        .selectFrom('grants')
        .select((eb) => eb.fn.min('createdAt').as('at'))
        .where('status', '=', 'pending')
        .executeTakeFirst();
      return oldest?.at ? (Date.now() - Date.parse(oldest.at)) / 1000 : 0;
    },
  },
];

export default {
  tables: [GRANTS],
  personal: ['playerId', 'firstname', 'lastname', 'city'],
  routes: listRoutes,
  rootRoutes: outcomesRoute,
  restored: doubtUnsent,
  gauges: GRANT_GAUGES,
} satisfies Feature;
