import type { Feature } from '../../context';
import { addAddRoutes } from './addRoutes';
import { addCancelRoutes } from './cancelRoutes';
import { GRANT_GAUGES } from './gauges';
import { addImportRoutes } from './importRoutes';
import { GRANTS } from './ledger';
import { addListRoutes } from './listRoutes';
import { addPlatformRoute } from './platformRoute';
import { deliverDue } from './queue/queue';
import { doubtUnsent } from './queue/restored';
import { addSettleRoute } from './settleRoute';

export default {
  tables: [GRANTS],
  routes(api, context) {
    for (const add of [
      addListRoutes,
      addAddRoutes,
      addImportRoutes,
      addCancelRoutes,
      addSettleRoute,
    ]) {
      add(api, context);
    }
  },
  rootRoutes: addPlatformRoute,
  restored: doubtUnsent,
  gauges: GRANT_GAUGES,
  job: (context) => ({ everyMs: 500, run: () => deliverDue(context) }),
} satisfies Feature;
