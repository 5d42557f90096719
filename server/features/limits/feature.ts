import { sql } from 'kysely';
import { MAX_BULK_LIMITS } from '../../../domain/limits/wire';
import type { Feature } from '../../context';
import { limitValuer, templateValuer } from './maxima';
import { limitRoutes } from './queries';
import {
  expandTemplate,
  limitsChecker,
  nameDuplicates,
  reviewLimits,
  templateHooks,
} from './reviewLimits';
import { summarizer } from './summary';

export default {
  tables: [
    {
      name: 'limits',
      columns: {},
      primaryKey: ['id'],
      // The last three let it check the other filters without reading the rows.
      indexes: [['currency', 'tableId', 'id', 'partnerId', 'type', 'limitType']],
      counted: [
        ['limitType', 'type'],
        ['partnerId', 'limitType', 'type'],
        ['tableId', 'limitType', 'type'],
        ['currency', 'limitType', 'type'],
        ['templateId', 'limitType', 'type'],
      ],
    },
  ],
  hooks: {
    limits: {
      expand: expandTemplate,
      review: reviewLimits,
      mostInBulk: MAX_BULK_LIMITS,
      duplicates: nameDuplicates,
      checker: limitsChecker,
      previewer: summarizer,
      valuer: limitValuer,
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
