import { Type } from 'typebox';
import { KINDS, type FormKind, type GrantKind } from '../../../domain/grants/columns';
import type { Work } from '../../context';
import { defineEffect, SETS_STATE } from '../../engine/effect';
import { defineOperation } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { Refusal } from '../../refusal';
import { inputOf, type InputForm } from '../../store/input';
import { cancelAtProvider, explainCancel, markCanceled, takeBack, withdrawal } from './canceling';
import { findCampaign, findGrant, type GrantRow } from './ledger';
import { isUnsent, whyNotCancel } from './records';
import { operationOf } from './routeOptions';

const CANCEL = defineEffect<{ provider: GrantKind; id: number }>({
  name: 'cancel-grant',
  ...SETS_STATE,
  async send(work, { id }, { actor }) {
    await cancelAtProvider(work, await findGrant(work, { id }), actor);
  },
  explain: explainCancel,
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
  if (hindrance) throw new Refusal(409, hindrance);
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
