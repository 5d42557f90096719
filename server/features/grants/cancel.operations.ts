import { Type } from 'typebox';
import type { Fault } from '../../../core/faults/fault';
import { KINDS, type FormKind, type GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import type { Work } from '../../context';
import type { Db } from '../../db/database';
import { defineEffect, SETS_STATE } from '../../engine/effect';
import { defineOperation } from '../../engine/operation';
import { withdraw } from '../../engine/outbox/outbox';
import type { Plan } from '../../engine/planning';
import { Refusal } from '../../refusal';
import { inputOf, type InputForm } from '../../store/input';
import { ADAPTERS } from './adapters/byKind';
import { operatorOf } from './delivery';
import {
  because,
  findCampaign,
  findGrant,
  grantPages,
  grantsIn,
  termsOf,
  updateGrants,
  type GrantRow,
} from './ledger';
import { isUnsent, whyNotCancel } from './records';
import { operationOf } from './routeOptions';

const refuse = (fault: Fault) => new Refusal(409, fault);

const withdrawal = () =>
  ({
    status: 'refused',
    ...because(grantFault('delivery.canceled')),
    canceledAt: new Date().toISOString(),
  }) as const;

/** Takes a pending grant out of the outbox, unless it has been tried since it was read. */
async function takeBack(db: Db, { id, reference, inDoubt }: GrantRow, values: Partial<GrantRow>) {
  const [isOnItsWay] = await withdraw(db, [reference]);
  const same = updateGrants(db)
    .set(values)
    .where((eb) => eb.and({ id, inDoubt, status: 'pending' }));
  if (isOnItsWay || (await same.executeTakeFirstOrThrow()).numUpdatedRows === 0n)
    throw refuse(grantFault('cancel.sending'));
}

/** A campaign takes its players with it. */
async function markCanceled(db: Db, id: number) {
  const pending = grantsIn(db)
    .select(['id', 'reference'])
    .where((eb) => eb.and({ campaignId: id, status: 'pending' }));
  const onTheirWay: string[] = [];
  for await (const page of grantPages(pending)) {
    const references = page.map(({ reference }) => reference);
    onTheirWay.push(...(await withdraw(db, references)));
  }
  const grants = updateGrants(db).where('canceledAt', 'is', null);
  await grants
    .set(withdrawal())
    .where((eb) => eb.and({ campaignId: id, status: 'pending' }))
    .where('reference', 'not in', ['', ...onTheirWay])
    .execute();
  const affected = grants.where((eb) => eb.or({ id, campaignId: id }));
  const canceledAt = new Date().toISOString();
  // Either way the player has nothing now, so there is nothing left to settle.
  const reason = grantFault('delivery.canceledUnknown');
  await affected
    .set({ status: 'refused', ...because(reason), canceledAt })
    .where('status', '=', 'unknown')
    .execute();
  await affected.set({ canceledAt }).where('status', '<>', 'refused').execute();
}

const CANCEL = defineEffect<{ provider: GrantKind; id: number }>({
  name: 'cancel-grant',
  ...SETS_STATE,
  async send(work, { provider, id }, { actor }) {
    const read = { ...work, db: work.context.database.reader };
    const grant = await findGrant(read, { id });
    if (grant.canceledAt) return;
    // It may have arrived, and must not be sent again behind the cancel.
    if (grant.status === 'pending')
      await work.db.transaction().execute((db) => takeBack(db, grant, { status: 'unknown' }));
    const operator = await operatorOf(read, grant);
    if (!operator) throw refuse(grantFault('cancel.noOperator'));
    const { settings } = work.context;
    await ADAPTERS[provider].cancel?.({ settings, operator, grant, terms: termsOf(grant), actor });
  },
  explain: ({ refusal, fault }, { provider }) =>
    refusal
      ? refuse(grantFault('cancel.refused', { provider: KINDS[provider].label, cause: refusal }))
      : new Refusal(502, grantFault('cancel.unconfirmed', { cause: fault })),
  confirmed: (_, { id }) => ({ write: ({ db }) => markCanceled(db, id) }),
});

function planCancel(grant: GrantRow): Plan {
  const { id, kind, reference } = grant;
  const event = { resource: `${kind}-grants`, key: String(id), details: { reference } };
  const doneHere = { ...event, details: { reference, confirmed: true } };
  if (grant.canceledAt) return { event: doneHere };
  if (isUnsent(grant))
    return {
      event: doneHere,
      write: ({ db }) => takeBack(db, grant, withdrawal()).then(() => markCanceled(db, id)),
    };
  const hindrance = whyNotCancel(grant);
  if (hindrance) throw refuse(hindrance);
  const payload = { provider: kind, id, reference };
  return { event, effects: [{ kind: CANCEL.name, lane: `cancel ${id}`, payload }] };
}

const canceling = <Input>(
  kind: FormKind,
  verb: string,
  input: InputForm<Input>,
  find: (work: Work, sent: Input) => Promise<GrantRow>,
) =>
  defineOperation({
    ...operationOf(kind, 'edit')(`Cancel at ${KINDS[kind].label}`),
    name: `${kind}-grants.cancel`,
    action: 'cancel-grant',
    http: `POST ${KINDS[kind].path}/${verb}`,
    input,
    effects: [CANCEL],
    isCommand: true,
    neverHeld: true,
    plan: async (read, sent) => planCancel(await find(read, sent)),
  });

const [Id, Text] = [Type.Integer(), Type.String()];

export default [
  canceling(
    'wazdan',
    'delete',
    inputOf({ operatorId: Id, playerId: Text, txId: Text }),
    (work, { operatorId, playerId, txId }) =>
      findGrant(work, { kind: 'wazdan', operatorId, playerId, reference: txId }),
  ),
  canceling('softswiss', 'cancel', inputOf({ issueId: Text }), (work, { issueId }) =>
    findGrant(work, { kind: 'softswiss', reference: issueId }),
  ),
  canceling(
    'altente',
    'cancel',
    inputOf({ operatorId: Id, referenceId: Text }),
    (work, { operatorId, referenceId }) =>
      findGrant(work, { kind: 'altente', operatorId, reference: referenceId }),
  ),
  canceling(
    'campaign',
    'cancel',
    inputOf({ campaignCode: Type.Optional(Text), campaignId: Type.Optional(Id) }),
    (work, { campaignId, campaignCode }) =>
      findCampaign(work, campaignId, 'campaignCode', campaignCode),
  ),
];
