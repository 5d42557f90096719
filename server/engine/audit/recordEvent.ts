import type { FastifyRequest } from 'fastify';
import { DETAILS } from '../../../core/audit/wire';
import type { Values } from '../../../core/values';
import { actorOf } from '../../http/guard';
import type { Context } from '../../context';
import { appendAudit, auditedTransaction } from './chain';

/** An item that describes a command or an event, and no record. */
export const detailsItem = (key: string, details: Values) => ({
  resource: DETAILS,
  key,
  before: null,
  after: details,
});

/** Call it before the data goes out, so that no export is left without its entry. */
export const recordExport = (
  context: Context,
  request: FastifyRequest,
  resource: string,
  details: Values,
) =>
  auditedTransaction(context.database, (db) =>
    appendAudit(db, {
      actor: actorOf(request),
      action: 'export',
      resource,
      address: request.ip,
      items: [detailsItem('export', details)],
    }),
  );
