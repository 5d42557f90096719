import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import type { Values } from '../../../core/values';
import { KINDS, type FormKind } from '../../../domain/grants/columns';
import type { Context, Work } from '../../context';
import { handleCommand } from '../../engine/handleCommand';
import { readBody } from '../../http/body';
import { readingAs } from '../../http/guard';
import { OutboundError } from '../../outbound/exchange';
import { Refusal } from '../../refusal';
import { defineInput, type Body } from '../../store/input';
import { findByKeys } from '../../store/query';
import { ADAPTERS } from './adapters/byKind';
import { findCampaign, findGrant } from './findGrant';
import { ledger, termsOf, type GrantRow } from './ledger';
import { routeOf } from './routeOptions';
import { isUnsent, whyNotCancel } from './state';

const refuse = (text: string) => new Refusal(409, text);

const withdrawal = () =>
  ({
    status: 'refused',
    reason: 'Canceled before it was sent',
    dueAt: null,
    canceledAt: new Date().toISOString(),
  }) as const;

/** Takes a pending grant out of the queue. Gives true if the provider never heard of it. */
async function withdraw({ context }: Work, grant: GrantRow) {
  const { id, status, attempts } = grant;
  const busy = refuse('It is being sent at this moment. Try again in a few seconds.');
  if (status === 'sending') throw busy;
  if (status !== 'pending') return false;
  const { numUpdatedRows } = await ledger(context.database.writer)
    .updateTable('grants')
    .set(isUnsent(grant) ? withdrawal() : { status: 'unknown', dueAt: null })
    .where((eb) => eb.and({ id, attempts, status }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw busy;
  return isUnsent(grant);
}

async function askProvider(work: Work, grant: GrantRow, actor: string) {
  const { catalog, settings } = work.context;
  const [terms, { label }] = [termsOf(grant), KINDS[grant.kind]];
  const operator = (await findByKeys(work, catalog.get('operators'), [grant.operatorId])).get(
    grant.operatorId,
  );
  if (!operator) throw refuse('Its operator was removed, so the provider cannot be asked');
  await ADAPTERS[grant.kind]
    .cancel?.({ settings, operator, grant, terms, actor })
    .catch((error: unknown) => {
      if (!(error instanceof OutboundError)) throw error;
      if (error.refusal) throw refuse(`${label} refused: ${error.refusal}`);
      throw new Refusal(502, `The cancel was not confirmed: ${error.message}`);
    });
}

/** A campaign takes its players with it. */
async function markCanceled({ db }: Work, { id }: GrantRow) {
  const grants = ledger(db).updateTable('grants').where('canceledAt', 'is', null);
  await grants
    .set(withdrawal())
    .where((eb) => eb.and({ campaignId: id, status: 'pending' }))
    .execute();
  const affected = grants.where((eb) => eb.or({ id, campaignId: id }));
  const canceledAt = new Date().toISOString();
  // Either way the player has nothing now, so there is nothing left to settle.
  const reason = 'Canceled while it was unknown whether it had arrived';
  await affected
    .set({ status: 'refused', reason, canceledAt })
    .where('status', '=', 'unknown')
    .execute();
  await affected.set({ canceledAt }).where('status', '<>', 'refused').execute();
  return { message: 'Success' };
}

export function addCancelRoutes(api: FastifyInstance, context: Context): void {
  function add<Input extends Values>(
    kind: FormKind,
    action: string,
    input: { schema: object; check: (body: Body) => Input },
    find: (work: Work, sent: Input) => Promise<GrantRow>,
  ) {
    const options = routeOf(kind)(`Cancel at ${KINDS[kind].label}`, { body: input.schema });
    api.post(`${KINDS[kind].path}/${action}`, options, async (request) => {
      const work = readingAs(context, request);
      const grant = await find(work, input.check(await readBody(request)));
      return handleCommand(context, request, {
        action: 'cancel-grant',
        resource: `${kind}-grants`,
        key: String(grant.id),
        details: { reference: grant.reference },
        async send({ actor }) {
          if (grant.canceledAt) return;
          const hindrance = !isUnsent(grant) && whyNotCancel(grant);
          if (hindrance) throw refuse(hindrance);
          if (!(await withdraw(work, grant))) await askProvider(work, grant, actor);
        },
        answer: (writing) => markCanceled(writing, grant),
      });
    });
  }

  const [Id, Text] = [Type.Integer(), Type.String()];
  add(
    'wazdan',
    'delete',
    defineInput({ schema: Type.Object({ operatorId: Id, playerId: Text, txId: Text }) }),
    (work, { operatorId, playerId, txId }) =>
      findGrant(work, { kind: 'wazdan', operatorId, playerId, reference: txId }),
  );
  add(
    'softswiss',
    'cancel',
    defineInput({ schema: Type.Object({ issueId: Text }) }),
    (work, { issueId }) => findGrant(work, { kind: 'softswiss', reference: issueId }),
  );
  add(
    'altente',
    'cancel',
    defineInput({ schema: Type.Object({ operatorId: Id, referenceId: Text }) }),
    (work, { operatorId, referenceId }) =>
      findGrant(work, { kind: 'altente', operatorId, reference: referenceId }),
  );
  add(
    'campaign',
    'cancel',
    defineInput({
      schema: Type.Object({ campaignCode: Type.Optional(Text), campaignId: Type.Optional(Id) }),
    }),
    (work, { campaignId, campaignCode }) =>
      findCampaign(work, campaignId, 'campaignCode', campaignCode),
  );
}
