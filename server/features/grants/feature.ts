import { KINDS } from '../../../domain/grants/columns';
import type { Feature, Gauge } from '../../context';
import { doubtUnsent } from './delivery';
import { GRANTS, grantsIn, lastGrantId } from './ledger';
import { listRoutes } from './listRoutes';
import { outcomesRoute } from './platformRoute';
import { countByDelivery } from './progress';

const UNDELIVERED = ['pending', 'refused', 'unknown'] as const;

const GRANT_GAUGES: Gauge[] = [
  {
    name: 'grants',
    help: 'Grants by the state of their delivery.',
    label: 'state',
    async read({ database }) {
      // Nearly all are delivered, so those are not counted: ids have no gaps, and no row is removed.
      const open = grantsIn(database.reader).where('status', 'in', UNDELIVERED);
      const { pending, refused, unknown } = await countByDelivery(open);
      const delivered = (await lastGrantId(database.reader)) - pending - refused - unknown;
      return { pending, refused, unknown, delivered };
    },
  },
  {
    name: 'grants_oldest_pending_seconds',
    help: 'How long the oldest undelivered grant has been in the queue.',
    async read({ database }) {
      const oldest = await grantsIn(database.reader)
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
  topics: Object.fromEntries(
    Object.entries(KINDS).map(([kind, { page }]) => [
      `${kind}-grants`,
      { pages: [page], scopedBy: ['operator'] },
    ]),
  ),
  rootRoutes: outcomesRoute,
  restored: doubtUnsent,
  gauges: GRANT_GAUGES,
} satisfies Feature;
