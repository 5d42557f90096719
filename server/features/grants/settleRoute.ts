import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { SETTLEMENTS } from '../../../core/grants/wire';
import { readingAs } from '../../auth/guard';
import type { Context } from '../../context';
import { HttpError } from '../../http/errors';
import { defineInput } from '../../http/validation';
import { handleCommand } from '../../write/handleCommand';
import { findGrant } from './findGrant';
import { ledger } from './ledger';
import { deliverDue } from './queue/queue';
import { needPage, sharedRoute } from './routeOptions';

const settlement = defineInput({
  closed: true,
  schema: Type.Object({ as: Type.Enum(SETTLEMENTS) }),
});

export function addSettleRoute(api: FastifyInstance, context: Context): void {
  const options = sharedRoute('Say what became of an unknown grant', { body: settlement.schema });
  api.post<{ Params: { id: string } }>('/grants/:id/settle', options, async (request) => {
    const { as } = await settlement.fromBody(request);
    const grant = await findGrant(readingAs(context, request), { id: Number(request.params.id) });
    needPage(request, grant.kind);
    const answer = await handleCommand(context, request, {
      action: 'settle-grant',
      resource: `${grant.kind}-grants`,
      key: String(grant.id),
      details: { reference: grant.reference, as },
      async answer({ db, actor }) {
        const { numUpdatedRows } = await ledger(db)
          .updateTable('grants')
          .set(
            as === 'resend'
              ? { status: 'pending', reason: null, inDoubt: 0, dueAt: Date.now() }
              : { status: as, reason: `Settled by ${actor.username}` },
          )
          .where((eb) =>
            eb.and({ id: grant.id, attempts: grant.attempts, status: 'unknown', canceledAt: null }),
          )
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n)
          throw new HttpError(409, 'This grant is not unknown, or no longer');
        return { message: 'Success' };
      },
    });
    await deliverDue(context, [grant]);
    return answer;
  });
}
