import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { amountsOf } from '../../../domain/limits/amounts';
import { DEFAULT_TYPE, limitTypeName } from '../../../domain/limits/limit';
import type { CheckedLimits, Coverage } from '../../../domain/limits/wire';
import type { Context, Work } from '../../context';
import { queryOf } from '../../http/body';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { defineInput } from '../../store/input';
import { LimitType } from './bulk/place';
import { existing, loadKnown } from './known';
import { findLimits } from './store';
import { warningsFor } from './warnings';

const checkerQuery = defineInput({
  schema: Type.Object({
    operatorId: Type.Integer({ title: 'Operator' }),
    tableId: Type.Integer({ title: 'Table' }),
    currency: Type.String(),
  }),
});

const coverageQuery = defineInput({
  schema: Type.Object({ operator: Type.Integer(), limitType: Type.Optional(LimitType) }),
});

async function coverageOf(work: Work, operator: number, limitType: number): Promise<Coverage> {
  const known = await loadKnown(work);
  const partnerId = existing(known, 'operators', 'operator', [operator]);
  const limits = await findLimits(work, { partnerId, limitType: [limitType] });
  const warningsOf = await warningsFor(work, known, limits);
  return {
    cells: limits.map((limit) => {
      const { id, tableId, currency, templateId } = limit;
      const amounts = amountsOf(limit.settings);
      const [min, max] = [amounts.get('table.min'), amounts.get('table.max')];
      return { id, tableId, currency, min, max, templateId, ...warningsOf(limit) };
    }),
  };
}

export function addCheckRoutes(api: FastifyInstance, context: Context): void {
  api.get(
    '/table-limits',
    pageRoutes('Limits', ['/table-limits'])(
      "Give the Default limit's tabs, and beside them each VIP type by its name",
      { querystring: checkerQuery.schema },
    ),
    async (request): Promise<CheckedLimits> => {
      const { operatorId, tableId, currency } = checkerQuery.check(queryOf(request));
      const limits = await findLimits(readingAs(context, request), {
        partnerId: [operatorId],
        tableId: [tableId],
        currency: [currency],
      });
      const entries = limits
        .sort((a, b) => a.limitType - b.limitType)
        .flatMap(({ limitType, settings }): [string, CheckedLimits[string]][] =>
          limitType === DEFAULT_TYPE
            ? Object.entries(settings)
            : [[limitTypeName(limitType), settings]],
        );
      return Object.fromEntries(entries);
    },
  );

  api.get(
    '/limits/coverage',
    pageRoutes('Limits', ['/limits'])(
      "Give an operator's limits of one type, with their warnings",
      {
        querystring: coverageQuery.schema,
      },
    ),
    (request) => {
      const { operator, limitType = DEFAULT_TYPE } = coverageQuery.check(queryOf(request));
      return coverageOf(readingAs(context, request), operator, limitType);
    },
  );
}
