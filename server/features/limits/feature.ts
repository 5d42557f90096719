import { sql } from 'kysely';
import { isBlank } from '../../../core/values';
import { MAX_BULK_LIMITS } from '../../../domain/limits/wire';
import type { Feature } from '../../context';
import { limitValuer, templateValuer } from './maxima';
import { GONE, listAsOf, noteGone, takeOverGone } from './past';
import { limitRoutes } from './queries';
import {
  expandTemplate,
  limitsChecker,
  nameDuplicates,
  reviewLimits,
  templateHooks,
} from './reviewLimits';
import { summarizer } from './summary';
import { addDrift, LIMITS_TABLE, worthConditions } from './worth';

export default {
  tables: [LIMITS_TABLE, GONE],
  takeOver: takeOverGone,
  hooks: {
    limits: {
      expand: expandTemplate,
      review: reviewLimits,
      mostInBulk: MAX_BULK_LIMITS,
      duplicates: nameDuplicates,
      checker: limitsChecker,
      previewer: summarizer,
      valuer: limitValuer,
      applied: noteGone,
      async list(work, query, usual) {
        if (!isBlank(query.asOf)) return listAsOf(work, query);
        const page = await usual();
        if (!isBlank(query.driftOver)) await addDrift(work, page.items);
        return page;
      },
      conditions: worthConditions,
      filters: {
        partnerGroupId: (partner) => [
          'partnerId',
          'in',
          sql`(select id from operators where "partnerGroupId" = ${partner})`,
        ],
        // The console's way to say that the chosen partner has no operators.
        emptyOperators: (isEmpty) => ['limitType', isEmpty ? '=' : '<>', -1],
      },
    },
    'limits-templates': { ...templateHooks, valuer: templateValuer },
  },
  routes: limitRoutes,
} satisfies Feature;
