import { pageBehind, type CardName, type Overview } from '../../../domain/overview';
import { readingAs } from '../../http/guard';
import type { Feature, Work } from '../../context';
import { pageRoutes } from '../../http/openapi';
import { allTables, latestChanges, staleRates, undelivered, unlimitedTables } from './cards';
import { firstSteps } from './firstSteps';

async function overviewOf(work: Work): Promise<Overview> {
  const ifAllowed = async <Data>(card: CardName, read: (work: Work) => Promise<Data>) =>
    pageBehind(work.actor, card) ? read(work) : undefined;
  return {
    rights: { type: work.actor.type, allowedPages: work.actor.allowedPages },
    steps: await firstSteps(work),
    tables: await ifAllowed('tables', allTables),
    unlimited: await ifAllowed('unlimited', unlimitedTables),
    rates: await ifAllowed('rates', staleRates),
    grants: await ifAllowed('grants', undelivered),
    changes: await ifAllowed('changes', latestChanges),
  };
}

export default {
  routes(api, context) {
    api.get(
      '/overview',
      pageRoutes('Overview', ['/overview'])('Sum up the pages that the caller may open'),
      (request) => overviewOf(readingAs(context, request)),
    );
  },
} satisfies Feature;
