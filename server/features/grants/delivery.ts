import { dayAndTime, isoOf } from '../../../core/time';
import { asText } from '../../../core/values';
import { GRANT_KINDS, type GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import type { Effect, Work } from '../../context';
import { batchesOf, type Db } from '../../db/database';
import { lockAudit } from '../../engine/audit/chain';
import { defineEffect, type Try } from '../../engine/effect';
import { enqueue } from '../../engine/outbox/outbox';
import { OutboundError } from '../../outbound/exchange';
import { Refusal } from '../../refusal';
import { pagesById } from '../../store/pages';
import { findByKeys } from '../../store/query';
import { operatorFault } from '../operators/faults';
import { ADAPTERS, setupProblem } from './adapters/byKind';
import {
  because,
  findGrant,
  grantsIn,
  reasonOf,
  termsOf,
  updateGrants,
  type GrantRow,
} from './ledger';

// The outbox decides when a grant is tried. The ledger says what became of it.

/** One provider's grants for one operator. */
export const laneOf = ({ kind, operatorId }: Pick<GrantRow, 'kind' | 'operatorId'>) =>
  `grants ${kind} ${operatorId}`;

type Sent = Pick<GrantRow, 'kind' | 'operatorId' | 'reference' | 'playerId'>;

export const effectUntil = (grant: Sent, end = ''): Effect => ({
  kind: 'grant',
  id: grant.reference,
  lane: laneOf(grant),
  payload: { provider: grant.kind, playerId: grant.playerId },
  expiresAt: Date.parse(end) || undefined,
});

export const effectOf = (grant: Sent & Pick<GrantRow, 'terms'>) =>
  effectUntil(grant, termsOf(grant).end);

/** What `effectOf` needs. */
export const SENT = ['id', 'kind', 'operatorId', 'reference', 'playerId', 'terms'] as const;

export const operatorOf = async (work: Work, { operatorId }: GrantRow) =>
  (await findByKeys(work, 'operators', [operatorId])).get(operatorId);

const stillPending = (db: Db) => grantsIn(db).selectAll().where('status', '=', 'pending');

async function errandFor(work: Work, reference: string) {
  const grant = await stillPending(work.db).where('reference', '=', reference).executeTakeFirst();
  if (!grant) return undefined;
  const campaign = grant.campaignId ? await findGrant(work, { id: grant.campaignId }) : undefined;
  const [operator, { settings }] = [await operatorOf(work, grant), work.context];
  const [terms, actor] = [termsOf(grant), grant.createdBy];
  return { settings, operator, grant, terms, actor, campaignCode: campaign?.code };
}

type Verdict = Partial<GrantRow>;

function verdictOn({ inDoubt, kind }: GrantRow, { outcome, again }: Try<unknown>): Verdict {
  if (outcome.state === 'confirmed')
    return { status: 'delivered', ...because(null), code: asText(outcome.result) || null };
  const reason = because(outcome.fault);
  if (outcome.state === 'unsent') return reason;
  if (outcome.state === 'unknown')
    return { status: again ? 'pending' : 'unknown', ...reason, inDoubt: 1 };
  // After a try that may have arrived, a later refusal does not show that the player has nothing.
  if (!inDoubt || kind === 'campaign') return { status: 'refused', ...reason };
  const doubt = grantFault('delivery.triedBefore', { cause: outcome.fault });
  return { status: 'unknown', ...because(doubt) };
}

/** Its players wait outside the outbox, and share its fate. */
async function tellPlayers(db: Db, campaignId: number, verdict: Verdict) {
  const { status, reason, reasonFault } = verdict;
  const refused = () =>
    because(grantFault('delivery.campaignRefused', { cause: reasonOf(verdict) }));
  await updateGrants(db)
    .set(status === 'refused' ? { status, ...refused() } : { reason, reasonFault })
    .where((eb) => eb.and({ campaignId, status: 'pending' }))
    .execute();
  if (status !== 'delivered') return;
  const players = grantsIn(db)
    .select(SENT)
    .where((eb) => eb.and({ campaignId, status: 'pending' }));
  for await (const page of pagesById(players)) await enqueue(db, page.map(effectOf));
}

export const GRANT = defineEffect<{ provider: GrantKind }>({
  name: 'grant',
  retries: true,
  repeatable: ({ provider }) => ADAPTERS[provider].repeatIsSafe,

  async send(work, { provider }, { id }) {
    const errand = await errandFor(work, id).catch(() => {
      throw new OutboundError('unsent', grantFault('delivery.noLedger'));
    });
    if (!errand) return undefined;
    const { settings, operator, grant, terms } = errand;
    if (grant.canceledAt) throw new Refusal(409, grantFault('delivery.canceled'));
    if (!operator) throw new Refusal(409, grantFault('delivery.noOperator'));
    if (operator.suspended) {
      const waits = operatorFault('operator.grantWaits', { operator: asText(operator.name) });
      throw new OutboundError('unsent', waits);
    }
    const problem = setupProblem(settings, provider, operator);
    if (problem) throw new Refusal(409, problem);
    if (ADAPTERS[provider].needsGame?.(terms) && !settings.gameUrl)
      throw new OutboundError('unsent', grantFault('delivery.noGame'));
    return ADAPTERS[provider].send({ ...errand, operator });
  },

  async tried(db, tries) {
    // An import that has found a campaign pending must have stored its players before they are told.
    if (tries.some(({ payload }) => payload.provider === 'campaign')) await lockAudit(db);
    const references = tries.map(({ id }) => id);
    // In the order of their ids, as a cancel of many takes them.
    const grants = stillPending(db).where('reference', 'in', references).orderBy('id');
    for (const grant of await grants.execute()) {
      const each = tries.find(({ id }) => id === grant.reference);
      if (!each) continue;
      const verdict = verdictOn(grant, each);
      await updateGrants(db)
        .set(verdict)
        .where((eb) => eb.and({ id: grant.id, status: 'pending' }))
        .execute();
      if (grant.kind === 'campaign') await tellPlayers(db, grant.id, verdict);
    }
  },

  async putOff(db, references, until) {
    const time = dayAndTime(isoOf(until));
    const reason = grantFault('delivery.paused', { time });
    for (const batch of batchesOf(references))
      await updateGrants(db)
        .set(because(reason))
        .where('reference', 'in', batch)
        .where('status', '=', 'pending')
        .execute();
  },
});

/** The server that a backup came from went on sending, so all that it had queued is in doubt. */
export async function doubtUnsent(db: Db): Promise<string | undefined> {
  const reason = grantFault('delivery.restored');
  const pending = updateGrants(db).where('status', '=', 'pending');
  const unsafe = GRANT_KINDS.filter((kind) => !ADAPTERS[kind].repeatIsSafe);
  await pending.set({ ...because(reason), inDoubt: 1 }).execute();
  const { numUpdatedRows } = await pending
    .set({ status: 'unknown' })
    .where('kind', 'in', unsafe)
    .executeTakeFirstOrThrow();
  await enqueue(db, (await stillPending(db).orderBy('id').execute()).map(effectOf));
  if (numUpdatedRows === 0n) return undefined;
  return `Pending grants that are now Unknown, since they may have been delivered: ${numUpdatedRows}. Ask their providers, and settle each.`;
}
