import type { Feature } from '../../context';
import { doubtUnsent } from './delivery';
import { GRANT_GAUGES } from './gauges';
import { GRANTS } from './ledger';
import { addListRoutes } from './listRoutes';
import { addPlatformRoute } from './platformRoute';

export default {
  tables: [GRANTS],
  personal: ['playerId', 'firstname', 'lastname', 'city'],
  routes: addListRoutes,
  rootRoutes: addPlatformRoute,
  restored: doubtUnsent,
  gauges: GRANT_GAUGES,
} satisfies Feature;
