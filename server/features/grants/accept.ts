import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { totalsOf } from '../../../domain/grants/totals';
import type { ImportPreview, ImportResult } from '../../../domain/grants/wire';
import type { Context, Work } from '../../context';
import { auditedTransaction } from '../../engine/audit/chain';
import { reasonOf } from '../../engine/handleWrite';
import { once } from '../../engine/idempotency';
import { queryOf } from '../../http/body';
import { readingAs } from '../../http/guard';
import { defineInput } from '../../store/input';
import { deliverBatch } from './progress';
import { sortOut, type Rows } from './repeats';
import { storeGrants } from './store';

const Option = (description: string) => Type.Optional(Type.Boolean({ description }));

export const grantQuery = defineInput({
  schema: Type.Object({
    dryRun: Option('Answer with the rejected rows, the repeats and the totals, and grant nothing.'),
    repeat: Option('Grant even what was already granted, or granted and canceled.'),
    wait: Option('With false, answer as soon as the grants are stored.'),
  }),
});

export interface Offer extends Rows {
  /** What the caller sent, to tell a repeat of the call from another. */
  sent: unknown;
  /** Gives the batch that has already stored this very offer. */
  earlier?(work: Work): Promise<string | undefined>;
}

const NOTHING = {
  counts: { pending: 0, delivered: 0, refused: 0, unknown: 0 },
  errors: [],
  waiting: null,
};

/**
 * The one way into the ledger. Repeats are looked for under the audit's lock, so of two equal calls
 * at one moment the second finds the first.
 */
export async function acceptGrants(
  context: Context,
  request: FastifyRequest,
  offer: Offer,
): Promise<ImportPreview | ImportResult> {
  const { dryRun, repeat, wait = true } = grantQuery.check(queryOf(request));
  const event = { reason: reasonOf(request), address: request.ip };
  const reading = readingAs(context, request);
  if (dryRun) {
    const { fresh, errors, repeats } = await sortOut(reading, offer, repeat);
    return { errors, repeats, totals: totalsOf(fresh.map(({ terms }) => terms)) };
  }

  type Stored = Pick<ImportResult, 'batch' | 'errors' | 'repeats'>;
  async function store(work: Work): Promise<Stored> {
    const batch = await offer.earlier?.(work);
    if (batch) return { batch, errors: [], repeats: [] };
    const { fresh, errors, repeats, refusal } = await sortOut(work, offer, repeat);
    if (refusal) throw refusal;
    if (fresh.length === 0) return { batch: null, errors, repeats };
    return { batch: await storeGrants(work, offer.kind, fresh, event), errors, repeats };
  }
  const stored = (await auditedTransaction(context.database, (db) =>
    once({ ...reading, db }, request, offer.sent, () => store({ ...reading, db })),
  )) as Stored;

  const progress = stored.batch ? await deliverBatch(context, stored.batch, wait) : NOTHING;
  const errors = [...stored.errors, ...progress.errors];
  const { delivered, pending } = progress.counts;
  const unknown = errors.filter(({ kind }) => kind === 'unknown').length;
  const tally = {
    delivered,
    pending,
    unknown,
    failed: errors.length - unknown,
    'already granted': stored.repeats.length,
  };
  const message = Object.entries(tally)
    .flatMap(([name, count]) => (count > 0 || name === 'delivered' ? `${count} ${name}` : []))
    .join(', ');
  return { ...stored, ...progress, errors, message };
}
