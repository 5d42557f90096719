import { saying, type Fault } from '../../../core/faults/fault';
import { DAY_MS } from '../../../core/time';
import type { GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import type { Effect, Work } from '../../context';
import type { Db } from '../../db/database';
import { lockAudit } from '../../engine/audit/chain';
import { defineEffect } from '../../engine/effect';
import { sideWrite } from '../../engine/sideWrite';
import { OutboundError } from '../../outbound/exchange';
import { Refusal } from '../../refusal';
import {
  cancelAtProvider,
  explainCancel,
  markCanceled,
  takeBack,
  withdrawal,
} from '../grants/canceling';
import { findGrant, grantsIn, updateGrants, type GrantRow } from '../grants/ledger';
import { isUnsent, whyNotCancel } from '../grants/records';

// Nobody can wait for thousands of cancels, so they are queued as grants are, and outlive a restart.

interface Payload {
  provider: GrantKind;
  id: number;
  promotionId: number;
  actor: string;
}

export const cancelLane = ({ kind, operatorId }: Pick<GrantRow, 'kind' | 'operatorId'>) =>
  `cancels ${kind} ${operatorId}`;

export type Target = Pick<GrantRow, 'id' | 'kind' | 'operatorId' | 'reference'>;

export const cancelEffect = (target: Target, promotionId: number, actor: string): Effect => ({
  kind: QUEUED_CANCEL.name,
  lane: cancelLane(target),
  payload: { provider: target.kind, id: target.id, promotionId, actor } satisfies Payload,
});

/** Tom Horn cancels only a whole campaign of its own, which must then hold nobody else's spins. */
export async function whyShared({ db }: Work, campaignId: number, promotionId: number) {
  const stranger = await grantsIn(db)
    .select('id')
    .where('campaignId', '=', campaignId)
    .where((eb) => eb(eb.fn.coalesce('promotionId', eb.lit(0)), '<>', promotionId))
    .where('status', '<>', 'refused')
    .limit(1)
    .executeTakeFirst();
  return stranger && grantFault('cancel.shared');
}

export function hindranceOf(grant: GrantRow): Fault | undefined {
  if (grant.canceledAt) return grantFault('cancel.already');
  if (isUnsent(grant)) return undefined;
  // Chips can only be taken out of the queue.
  return whyNotCancel(grant) ?? (grant.kind === 'chips' ? grantFault('cancel.noChips') : undefined);
}

export function cancelOf({ cancelState, cancelFault }: GrantRow) {
  if (!cancelState) return undefined;
  const cause = cancelFault ? saying(JSON.parse(cancelFault) as Fault) : undefined;
  return { result: cancelState, ...cause };
}

async function cancelOne(work: Work, { id, promotionId, actor }: Payload) {
  const grant = await findGrant(work, { id });
  if (grant.canceledAt) return;
  const shared = grant.kind === 'campaign' ? await whyShared(work, id, promotionId) : undefined;
  const hindrance = shared ?? hindranceOf(grant);
  if (hindrance) throw new Refusal(409, hindrance);
  if (!isUnsent(grant)) return cancelAtProvider(work, grant, actor);
  await sideWrite(work.context, 'upkeep', (db) => takeBack(db, grant, withdrawal()));
}

export const QUEUED_CANCEL = defineEffect<Payload>({
  name: 'cancel-queued-grant',
  retries: true,
  repeatable: () => true,
  worthMs: DAY_MS,
  send: (work, payload) =>
    cancelOne(work, payload).catch((error: unknown) => {
      // One that is on its way has its turn again once it has arrived.
      const isBusy = error instanceof Refusal && error.fault.key === 'cancel.sending';
      throw isBusy ? new OutboundError('unsent', grantFault('cancel.onItsWay')) : error;
    }),
  explain: explainCancel,
  async tried(db, tries) {
    // A call that has found a Tom Horn campaign open must have stored its players first.
    if (tries.some(({ payload }) => payload.provider === 'campaign')) await lockAudit(db);
    for (const {
      payload: { id },
      outcome,
      again,
    } of tries) {
      const isDone = outcome.state === 'confirmed';
      if (isDone) await markCanceled(db, id);
      await updateGrants(db)
        .set({
          cancelState: isDone ? 'canceled' : again ? 'pending' : 'failed',
          cancelFault: isDone ? null : JSON.stringify(outcome.fault),
        })
        .where((eb) => eb.or({ id, campaignId: id }))
        .where('cancelState', '=', 'pending')
        .execute();
    }
  },
});

/** A restore empties the queue, so these can be asked for again. */
export async function failQueuedCancels(db: Db): Promise<undefined> {
  await updateGrants(db)
    .set({ cancelState: 'failed', cancelFault: JSON.stringify(grantFault('cancel.restored')) })
    .where('cancelState', '=', 'pending')
    .execute();
}
