import { randomUUID } from 'node:crypto';
import { Type } from 'typebox';
import { coreFault, saying } from '../../../core/faults/fault';
import { grantFault } from '../../../domain/grants/faults';
import { readSpinValue } from '../../../domain/grants/readGrant';
import { totalsInSteps } from '../../../domain/grants/totals';
import type { DeliveryCounts, ImportPreview, ImportResult } from '../../../domain/grants/wire';
import type { Planning, Work } from '../../context';
import type { Afterwards } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { inTurns, lazily, mapPaced } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { inputOf, OptionalText } from '../../store/input';
import { checkBudget, promotionOf, readRates } from './budget';
import { GRANT } from './delivery';
import { grantsIn } from './ledger';
import { countByDelivery, deliverBatch } from './progress';
import { repeatsIn, sortOut, whyNotReadOn, type RepeatRun, type Rows } from './repeats';
import type { Charging } from './resolve';
import { planGrants } from './store';
import { withoutSuspended } from './suspended';
import { weighGrants } from './weigh';

const Option = (description: string) => Type.Optional(Type.Boolean({ description }));

const grantQuery = inputOf({
  repeat: Option('Grant even what was already granted, or granted and canceled.'),
  wait: Option('With false, answer as soon as the grants are stored.'),
  campaign: Type.Optional(
    Type.Integer({
      description:
        'The id of a record of `/campaigns`. It names the operator, and its budget holds.',
    }),
  ),
  spinValueEUR: OptionalText(
    'What a spin is worth in euros, for the rows that do not say. It never replaces a ' +
      'known cost.',
  ),
});

export type GrantQuery = ReturnType<typeof grantQuery.check>;

export async function chargingOf(work: Work, query: GrantQuery): Promise<Charging> {
  const { value, problem } = readSpinValue(query.spinValueEUR);
  if (problem) throw fieldError({ spinValueEUR: problem });
  return { promotion: await promotionOf(work, query.campaign), spinValueEUR: value };
}

export interface Offer extends Rows {
  dryRun: boolean;
  promotionId?: number;
  /** Gives the batch that has already stored this very offer. */
  earlier?(work: Work): Promise<string | undefined>;
}

const NOTHING = {
  counts: { pending: 0, delivered: 0, refused: 0, unknown: 0 },
  errors: [],
  waiting: null,
};

type Stored = Pick<ImportResult, 'batch' | 'errors'> & { repeats: RepeatRun[] };

const listed = (runs: RepeatRun[]) => mapPaced(repeatsIn(runs), (repeat) => repeat);

function tallyOf({ delivered, pending, unknown, refused }: DeliveryCounts, repeats = 0) {
  const tally = [
    ['delivery.deliveredCount', delivered],
    ['delivery.pendingCount', pending],
    ['delivery.unknownCount', unknown],
    ['delivery.failedCount', refused],
    ['delivery.repeatCount', repeats],
  ] as const;
  const items = tally.flatMap(([key, count], index) =>
    count > 0 || index === 0 ? grantFault(key, { count }) : [],
  );
  return saying(coreFault('text.list', { items }));
}

/**
 * What every operation has that grants, which is the one way into the ledger. Repeats are looked for
 * under the audit's lock, so of two equal calls at one moment the second finds the first.
 */
export const granting = {
  action: 'grant',
  query: grantQuery,
  safeguards: ['campaign'],
  effects: [GRANT],
  async sequel({ db }: Work, key: string) {
    const batch = grantsIn(db).select('batch').where('id', '=', Number(key));
    const rows = grantsIn(db).where('batch', '=', batch).where('rowId', 'is not', null);
    const counts = await countByDelivery(rows);
    return { ...tallyOf(counts), isWell: counts.pending + counts.refused + counts.unknown === 0 };
  },
  async plan(read: Planning, { repeat }: { repeat?: boolean }, offer: Offer): Promise<Plan> {
    // Not in `prepare`, which a repeat of a call that succeeded comes through too.
    const unread = whyNotReadOn(offer.errors);
    if (unread) throw unread;
    const rows = await withoutSuspended(read, offer);
    const { fresh, errors, repeats, stop, refusal } = await sortOut(read, rows, repeat);
    if (stop && offer.dryRun) throw stop;
    const [{ kind, promotionId }, rates] = [offer, await readRates(read)];
    const budget = promotionId
      ? await checkBudget(read, promotionId, fresh, { rates, isFree: kind === 'campaign' })
      : undefined;
    const notes: ImportPreview | undefined = offer.dryRun
      ? {
          errors,
          repeats: await listed(repeats),
          totals: await inTurns(totalsInSteps(lazily(fresh, ({ terms }) => terms))),
          budget,
        }
      : undefined;
    const earlier = await offer.earlier?.(read);
    if (earlier)
      return { notes, answer: (): Stored => ({ batch: earlier, errors: [], repeats: [] }) };
    // A preview lists the rows that stand in the way, where the real call is refused.
    if (rows.cause) return { notes, refused: new Refusal(409, rows.cause) };
    if (refusal) return { notes, refused: refusal };
    const unpaid = budget?.fault && new Refusal(409, budget.fault);
    // At once, or a request that has waited would only be told that its preview is stale.
    if (unpaid && !offer.dryRun) throw unpaid;
    if (unpaid) return { notes, refused: unpaid };
    const batch = fresh.length > 0 ? randomUUID() : null;
    const plan = batch ? await planGrants(read, kind, fresh, { batch, rates, promotionId }) : {};
    const weigh = () =>
      weighGrants(
        read,
        kind,
        lazily(fresh, ({ terms }) => terms),
      );
    return { ...plan, notes, weigh, answer: (): Stored => ({ batch, errors, repeats }) };
  },
};

/** Adds how the delivery has gone to what `granting` answered. */
export async function withProgress(
  after: Afterwards,
  answer: unknown,
  { wait = true }: { wait?: boolean },
): Promise<ImportResult> {
  const stored = answer as Stored;
  const progress = stored.batch ? await deliverBatch(after, stored.batch, wait) : NOTHING;
  const [errors, repeats] = [stored.errors.concat(progress.errors), await listed(stored.repeats)];
  const unknown = errors.filter(({ kind }) => kind === 'unknown').length;
  const counts = { ...progress.counts, unknown, refused: errors.length - unknown };
  return { ...stored, ...progress, errors, repeats, ...tallyOf(counts, repeats.length) };
}
