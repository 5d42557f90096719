import type { FastifyInstance } from 'fastify';
import { strToU8, zipSync } from 'fflate';
import { limitFault } from '../../../domain/limits/faults';
import { writeLimitsFile } from '../../../domain/limits/writeLimitsFile';
import type { Context } from '../../context';
import { attachment, safeFileName } from '../../http/attachment';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { keyOf } from '../../http/resourceRoutes';
import { Refusal } from '../../refusal';
import { notFound } from '../../store/query';
import { recordExport } from '../audit/export.operations';
import { loadKnown } from './known';
import { findLimits } from './store';

export function addExportRoute(api: FastifyInstance, context: Context): void {
  api.get(
    '/limits/export/:id',
    pageRoutes('Limits', ['/limits'])("Download an operator's limits: a zip of one CSV per table"),
    async (request, reply) => {
      const [work, operators] = [readingAs(context, request), context.catalog.get('operators')];
      const id = Number(keyOf(operators, request.params));
      const known = await loadKnown(work);
      const operator = known.operators.get(id);
      if (operator === undefined) throw notFound(operators, id);
      const limits = await findLimits(work, { partnerId: [id] });
      if (limits.length === 0)
        throw new Refusal(404, limitFault('limitFile.nothingToExport', { operator }));

      limits.sort(
        (a, b) => a.limitType - b.limitType || a.currency.localeCompare(b.currency, 'en'),
      );
      const files = [...known.tables.values()].flatMap(({ tableId, name }) => {
        const own = limits.filter((limit) => limit.tableId === tableId);
        if (own.length === 0) return [];
        return [[`${tableId} ${safeFileName(name)}.csv`, strToU8(writeLimitsFile(own))] as const];
      });
      await recordExport(context, request, 'limits', { operator, limits: limits.length });
      return reply
        .type('application/zip')
        .header('content-disposition', attachment(`${safeFileName(operator)}.zip`))
        .send(Buffer.from(zipSync(Object.fromEntries(files))));
    },
  );
}
