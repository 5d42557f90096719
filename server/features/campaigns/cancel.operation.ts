import { may } from '../../../core/access';
import { saying, type Fault } from '../../../core/faults/fault';
import type { CancelAnswer, CancelPreview, CancelResult } from '../../../domain/campaigns/wire';
import { GRANT_KINDS, GRANT_PAGES, KINDS } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import type { Planning, Work } from '../../context';
import { batchesOf, type Db } from '../../db/database';
import { defineOperation, type Afterwards } from '../../engine/operation';
import { enqueue, withdraw } from '../../engine/outbox/outbox';
import type { Plan } from '../../engine/planning';
import { pageOperations } from '../../http/openapi';
import { giveWay, inBatches, lazyList } from '../../pace';
import { pagesById } from '../../store/pages';
import { findPromotion } from '../grants/budget';
import { withdrawal } from '../grants/canceling';
import { findGrant, grantsIn, updateGrants, type GrantRow } from '../grants/ledger';
import { untilTried } from '../grants/progress';
import { isUnsent } from '../grants/records';
import {
  cancelEffect,
  cancelLane,
  cancelOf,
  hindranceOf,
  QUEUED_CANCEL,
  whyShared,
  type Target,
} from './cancelQueue';
import { grantsOf } from './visible';

/** Gives each grant that the actor may read, with what would be canceled for it, or why nothing can. */
async function* judged(work: Work, promotionId: number) {
  const wholes = new Map<number, { target: GrantRow; cause?: Fault }>();
  async function wholeOf(id: number) {
    const target = await findGrant(work, { id });
    const whole = {
      target,
      cause: hindranceOf(target) ?? (await whyShared(work, id, promotionId)),
    };
    wholes.set(id, whole);
    return whole;
  }
  for await (const page of pagesById(grantsOf(work, promotionId).selectAll())) {
    for (const grant of page) {
      await giveWay();
      const { kind, campaignId } = grant;
      const whole = campaignId
        ? (wholes.get(campaignId) ?? (await wholeOf(campaignId)))
        : undefined;
      const cause =
        hindranceOf(grant) ??
        whole?.cause ??
        (may(work.actor, 'edit', KINDS[kind].page)
          ? undefined
          : grantFault('cancel.noRight', { provider: KINDS[kind].label }));
      yield { grant, target: whole?.target ?? grant, cause };
    }
  }
}

const mark = (db: Db, ids: number[], values: Partial<GrantRow>) =>
  updateGrants(db)
    .set({ cancelFault: null, ...values })
    .where('id', 'in', [0, ...ids]);

/** Gives those that have gone out since the plan read them. */
async function withdrawAll(db: Db, unsent: Target[]): Promise<Target[]> {
  const missed: Target[] = [];
  for (const batch of batchesOf(unsent)) {
    const onTheirWay = new Set(
      await withdraw(
        db,
        batch.map(({ reference }) => reference),
      ),
    );
    const ids = batch.flatMap(({ id, reference }) => (onTheirWay.has(reference) ? [] : id));
    const taken = await mark(db, ids, { ...withdrawal(), cancelState: 'canceled' })
      .where((eb) => eb.and({ status: 'pending', inDoubt: 0 }))
      .returning('id')
      .execute();
    const done = new Set(taken.map(({ id }) => id));
    missed.push(...batch.filter(({ id }) => !done.has(id)));
  }
  return missed;
}

async function planCancels(read: Planning, given: string): Promise<Plan> {
  const { id: promotionId, name } = await findPromotion(read, given);
  const [taken, unsent, sent] = [[] as Target[], [] as Target[], new Map<number, Target>()];
  const [settled, undelivered] = [[] as number[], [] as number[]];
  const groups = new Map<string, CancelPreview['groups'][number]>();
  const brief = ({ id, kind, operatorId, reference }: Target) => ({
    id,
    kind,
    operatorId,
    reference,
  });
  for await (const { grant, target, cause: own } of judged(read, promotionId)) {
    const cause = grant.cancelState === 'pending' ? grantFault('cancel.underWay') : own;
    const key = `${grant.kind} ${cause?.key}`;
    const group = groups.get(key) ?? { kind: grant.kind, count: 0, ...(cause && saying(cause)) };
    groups.set(key, group);
    group.count += 1;
    if (cause) continue;
    taken.push(brief(grant));
    if (target === grant && isUnsent(grant)) unsent.push(brief(grant));
    else {
      sent.set(target.id, brief(target));
      (grant.status === 'pending' ? undelivered : settled).push(grant.id);
    }
  }

  const effectOf = (target: Target) => cancelEffect(target, promotionId, read.actor.username);
  const items = lazyList(taken, ({ id, kind, reference }) => ({
    resource: `${kind}-grants`,
    key: String(id),
    before: { reference, cancel: null },
    after: { reference, cancel: 'requested' },
  }));
  return {
    notes: { groups: [...groups.values()] } satisfies CancelPreview,
    event: { resource: 'campaigns', key: String(promotionId), details: { name }, items },
    effects: lazyList([...sent.values()], effectOf),
    async write({ db }) {
      // The deliverer takes the outbox's rows first, and then the grants by their ids. So must this.
      const missed = await withdrawAll(db, unsent);
      const onTheirWay = [...undelivered, ...missed.map(({ id }) => id)].sort((a, b) => a - b);
      for (const ids of [...batchesOf(settled), ...inBatches(onTheirWay, 1)])
        await mark(db, ids, { cancelState: 'pending' }).execute();
      await enqueue(db, missed.map(effectOf));
    },
  };
}

/** For as long as one call may take, waits until each cancel has had a try. */
async function resultsOf(after: Afterwards, given: string) {
  const { context, principal } = after;
  const work = { context, db: context.database.reader, actor: principal.actor };
  const { id: promotionId, operatorId } = await findPromotion(work, given);
  const untried = grantsIn(work.db).where((eb) =>
    eb.and({ promotionId, cancelState: 'pending', cancelFault: null }),
  );
  const lanes = GRANT_KINDS.map((kind) => cancelLane({ kind, operatorId }));
  await untilTried(after, lanes, untried);
  const answer: CancelAnswer = {
    counts: { canceled: 0, pending: 0, failed: 0, left: 0 },
    results: [],
  };
  for await (const { grant, cause } of judged(work, promotionId)) {
    const outcome = cancelOf(grant) ?? { result: 'left' as const, ...(cause && saying(cause)) };
    const { id, kind, playerId } = grant;
    answer.counts[outcome.result] += 1;
    answer.results.push({ id, kind, playerId, ...outcome } satisfies CancelResult);
  }
  return answer;
}

export default defineOperation({
  ...pageOperations('Campaigns', GRANT_PAGES, ['edit'])(
    "Cancel all of a campaign's grants that can still be canceled",
    {
      description:
        'It answers `counts` and `results`, where each grant is `canceled`, `pending`, ' +
        '`failed` or `left`. A dry run gives `groups`. Unsent grants are withdrawn at once, ' +
        'and other cancels are tried for up to a day. A Tom Horn campaign is canceled only if ' +
        'all its players belong to this one. It does not stop later grants.',
    },
  ),
  name: 'campaigns.cancel-grants',
  action: 'cancel-grant',
  http: 'POST /campaigns/:id/cancel-grants',
  effects: [QUEUED_CANCEL],
  neverHeld: true,
  // Deliveries and play change what it would do, so a request would go stale at once.
  onlyNow: true,
  isLong: true,
  plan: (read, { id }) => planCancels(read, id),
  afterwards: (after, _, { id }) => resultsOf(after, id),
});
