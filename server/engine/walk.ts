import { maskSecrets } from '../../core/secrets';
import { GENERATED, type AuditItem, type Counts, type Preview } from '../../core/audit/wire';
import type { Resource } from '../../core/resource';
import { asText } from '../../core/values';
import type { Change, Planning, ResourceHooks, Work } from '../context';
import type { Db } from '../db/database';
import { forEachPaced, inBatches, inStages, lazily } from '../pace';
import { standingBack } from '../standBack';
import { mayView } from '../store/disclosure';
import { announce, announcer } from './announce';
import { applier, byResource } from './apply';
import { openEntry } from './audit/chain';
import { changeChecker } from './check';
import type { Gate } from './gate';
import type { Operation } from './operation';
import { enqueue } from './outbox/outbox';
import { digester, digestOfHash, eventItems, itemOf, needDigest } from './planDigest';
import type { Plan } from './planning';

// A plan is walked once, a batch at a time, whether for a preview or for the real change.

const PREVIEWED = 100;

/** One operation as someone asked for it. */
export interface Submission {
  operation: Pick<Operation, 'name' | 'action' | 'covers'>;
  /** Names this one try, in the audit and in the outbox. */
  request: string;
  reason?: string;
  digest?: string;
  approvers?: string[];
  /** When it was asked for, if it is audited only later. */
  at?: string;
}

const previewed = <Item>(items: Iterable<Item> = []) =>
  (inBatches(items, PREVIEWED).next().value as Item[] | undefined) ?? [];

export function countsOf(
  changes: Pick<Change, 'before' | 'after'>[],
  counts = { created: 0, updated: 0, removed: 0 },
): Counts {
  for (const { before, after } of changes)
    counts[before ? (after ? 'updated' : 'removed') : 'created']++;
  return counts;
}

async function* batchesOf(read: Planning, plan: Plan) {
  const { changes = [] } = plan;
  for await (const batch of Array.isArray(changes) ? [changes] : changes) {
    yield batch;
    for (const [resource, own] of byResource(plan.isWhole ? [] : batch)) {
      for await (const more of read.context.hooksOf(resource).follow?.(read, own) ?? []) {
        for (const change of more) change.follows = true;
        yield (await plan.following?.(more)) ?? more;
      }
    }
  }
}

/** Checks each batch, and then takes it through the stages. */
async function walk(
  read: Planning,
  plan: Plan,
  { covers }: Submission['operation'],
  stages: ((batch: Change[]) => unknown)[],
) {
  const [check, counts] = [changeChecker(read, covers), countsOf([])];
  await forEachPaced(plan.event?.items ?? [], (item) => countsOf([item], counts));
  async function* checked() {
    for await (const batch of batchesOf(read, plan)) {
      if (batch.length === 0) continue;
      await check(batch);
      countsOf(batch, counts);
      read.progress.advance(batch.length);
      yield batch;
    }
  }
  // Each by itself, since a later one has batches in hand while the first rests.
  const unhurried = stages.map((stage) => {
    const standBack = standingBack();
    return (batch: Change[]) => standBack().then(() => stage(batch));
  });
  await inStages(checked(), unhurried);
  return counts;
}

/** The real change draws other values, so nobody must take these down. */
function withoutMadeUp({ generated }: Planning, { fields }: Resource, item: AuditItem): AuditItem {
  const { after } = item;
  const drawn = fields.filter(
    ({ name, kind }) => kind === 'text' && generated.texts.has(asText(after?.[name])),
  );
  const marks = Object.fromEntries(drawn.map(({ name }) => [name, GENERATED]));
  return { ...item, after: after && { ...after, ...marks } };
}

/** What a dry run answers, and the hash behind its digest. `watch` sees each batch. */
export async function preview(
  read: Planning,
  plan: Plan,
  operation: Submission['operation'],
  watch?: (batch: Change[]) => Promise<void>,
): Promise<{ answer: Preview; hash: string }> {
  const { context } = read;
  const digest = digester(read, plan, operation);
  const items: AuditItem[] = [];
  const previewers = new Map<
    Resource,
    ReturnType<NonNullable<ResourceHooks['previewer']>> | undefined
  >();

  async function note(batch: Change[]) {
    await digest.add(batch);
    await watch?.(batch);
    for (const change of batch.slice(0, PREVIEWED - items.length)) {
      if (!mayView(read, change.resource)) continue;
      const item = itemOf(change);
      const former = context.formerSecrets.get(item.resource);
      const masked = maskSecrets(change.resource.fields, item.before, item.after, former);
      items.push(withoutMadeUp(read, change.resource, { ...item, ...masked }));
    }
    for (const [resource, own] of byResource(batch)) {
      if (!previewers.has(resource))
        previewers.set(resource, context.hooksOf(resource).previewer?.(read));
      await previewers.get(resource)?.add(own);
    }
  }
  const counts = await walk(read, plan, operation, [note]);

  const { effects = [], event, notes } = plan;
  const hash = await digest.done();
  const answer = {
    ...notes,
    ...counts,
    items: items.concat(previewed(event?.items)).slice(0, PREVIEWED),
    effects: previewed(effects).map(({ kind, payload }) => ({ kind, payload })),
    effectCount: effects.length,
    digest: digestOfHash(context, hash),
  };
  for (const previewer of previewers.values()) Object.assign(answer, await previewer?.done());
  return { answer: plan.standsFor ?? answer, hash };
}

/**
 * Writes a plan's changes, its one audit entry and its effects. Call it inside `auditedTransaction`,
 * which takes it all back if a later batch is refused or the digest turns out to be stale.
 */
export async function commit(
  read: Planning,
  db: Db,
  plan: Plan,
  submission: Submission,
  gate?: Gate,
): Promise<Counts> {
  const { context, actor, principal } = read;
  const { operation, request, reason = plan.reason, at, approvers } = submission;
  const action = plan.action ?? operation.action;
  const digest = submission.digest ? digester(read, plan, operation) : undefined;
  const entry = await openEntry(db, context);
  const work = { context, db, actor, entryId: entry.id };
  const [applying, announcing] = [applier(work), announcer(work)];
  let subject: { resource: string; key?: string } | undefined;

  function record(batch: Change[]) {
    for (const change of batch) {
      // What follows in other resources does not make it a bulk change.
      if (!subject) subject = itemOf(change);
      else if (change.resource.name === subject.resource) subject.key = undefined;
    }
    announcing.add(batch);
    return entry.add(lazily(batch, itemOf));
  }
  const counts = await walk(read, plan, operation, [
    async (batch) => {
      await gate?.pass(batch);
      await digest?.add(batch);
      await applying.prepare(batch);
    },
    applying.write,
    record,
  ]);
  await applying.end();
  if (digest)
    needDigest(
      submission.digest,
      plan.standsFor?.digest ?? digestOfHash(context, await digest.done()),
    );
  if (plan.refused) throw plan.refused;
  await gate?.pass();
  await gate?.count(db, request);

  await plan.write?.(work);
  await enqueue(db, plan.effects ?? []);
  announcing.end();
  if (plan.event && plan.write) announce(work, plan.event.resource, [{ key: plan.event.key }]);
  const { resource, key } = subject ?? plan.event ?? {};
  if (resource === undefined) return counts;
  await entry.add(eventItems(plan, action));
  await entry.close({
    ...principal,
    action,
    resource,
    key,
    reason: reason && (plan.censor?.(reason) ?? reason),
    at,
    operation: operation.name,
    request,
    approvers,
  });
  return counts;
}

export const answerOf = async (plan: Plan, work: Work, counts = countsOf([])): Promise<unknown> =>
  (await plan.answer?.(work, counts)) ?? { message: 'Success' };
