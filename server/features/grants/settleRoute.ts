import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { MAX_IMPORT_ROWS } from '../../../core/wire';
import { SETTLEMENTS } from '../../../domain/grants/wire';
import type { Context, Work } from '../../context';
import { batchesOf, type Db } from '../../db/database';
import { appendAudit, auditedTransaction } from '../../engine/audit/chain';
import { reasonOf } from '../../engine/handleWrite';
import { once } from '../../engine/idempotency';
import { readBody } from '../../http/body';
import { actorOf } from '../../http/guard';
import { Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { ledger } from './ledger';
import { deliverDue } from './queue/queue';
import type { Lane } from './queue/wave';
import { needPage, sharedRoute } from './routeOptions';

type Settlement = (typeof SETTLEMENTS)[number];

const As = Type.Enum(SETTLEMENTS);
const Id = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });
const one = defineInput({ closed: true, schema: Type.Object({ as: As }) });
const many = defineInput({
  closed: true,
  schema: Type.Object({ as: As, ids: Type.Array(Id, { minItems: 1, maxItems: MAX_IMPORT_ROWS }) }),
});

async function findAll(db: Db, ids: number[]) {
  const found = [];
  for (const batch of batchesOf(ids.filter(Number.isSafeInteger))) {
    const grants = ledger(db).selectFrom('grants').where('id', 'in', batch).orderBy('id');
    found.push(...(await grants.select(['id', 'kind', 'operatorId', 'reference']).execute()));
  }
  if (found.length < ids.length) throw new Refusal(404, 'There is no such grant');
  return found;
}

/** Throws unless all were unknown, so that the transaction leaves every one as it was. */
async function update({ db, actor }: Work, ids: number[], as: Settlement) {
  let others = ids.length;
  for (const batch of batchesOf(ids)) {
    const { numUpdatedRows } = await ledger(db)
      .updateTable('grants')
      .set(
        as === 'resend'
          ? { status: 'pending', reason: null, dueAt: Date.now() }
          : { status: as, reason: `Settled by ${actor.username}` },
      )
      .where('id', 'in', batch)
      .where((eb) => eb.and({ status: 'unknown', canceledAt: null }))
      .executeTakeFirstOrThrow();
    others -= Number(numUpdatedRows);
  }
  if (others === 0) return;
  throw new Refusal(
    409,
    ids.length === 1
      ? 'This grant is not unknown, or no longer'
      : `${others} of the ${ids.length} grants are not unknown, or no longer. None was settled`,
  );
}

async function settle(context: Context, request: FastifyRequest, given: number[], as: Settlement) {
  const [ids, actor] = [[...new Set(given)].sort((a, b) => a - b), actorOf(request)];
  const grants = await findAll(context.database.reader, ids);
  const lanes = new Map<string, Lane>(
    grants.map((each) => [`${each.kind} ${each.operatorId}`, each]),
  );
  const [kind, another] = new Set(grants.map((each) => each.kind));
  for (const lane of lanes.values()) needPage(request, lane.kind);
  // An audit entry belongs to one page, whose users may read it.
  if (another) throw new Refusal(400, 'Settle the grants of one kind at a time');

  const resource = `${kind}-grants`;
  const answer = await auditedTransaction(context.database, (db) => {
    const work = { context, db, actor };
    return once(work, request, { ids, as }, async () => {
      await update(work, ids, as);
      await appendAudit(db, {
        actor,
        action: 'settle-grant',
        resource,
        key: ids.length === 1 ? String(ids[0]) : undefined,
        reason: reasonOf(request),
        address: request.ip,
        items: grants.map(({ id, reference }) => ({
          resource,
          key: String(id),
          before: { reference, delivery: 'unknown' },
          after: { reference, delivery: as === 'resend' ? 'pending' : as },
        })),
      });
      return { message: 'Success', settled: ids.length };
    });
  });
  await deliverDue(context, [...lanes.values()]);
  return answer;
}

export function addSettleRoute(api: FastifyInstance, context: Context): void {
  api.post<{ Params: { id: string } }>(
    '/grants/:id/settle',
    sharedRoute('Say what became of an unknown grant', { body: one.schema }),
    async (request) =>
      settle(context, request, [Number(request.params.id)], one.check(await readBody(request)).as),
  );
  api.post(
    '/grants/settle',
    sharedRoute('Say what became of unknown grants, all or none', { body: many.schema }),
    async (request) => {
      const { ids, as } = many.check(await readBody(request));
      return settle(context, request, ids, as);
    },
  );
}
