import type { Outline } from '../../../core/approvals';
import type { AuditItem } from '../../../core/audit/wire';
import type { Fault } from '../../../core/faults/fault';
import { asText } from '../../../core/values';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Change, Context, Planning, Principal } from '../../context';
import { byResource } from '../../engine/apply';
import { headOf } from '../../engine/audit/chain';
import { verbOf } from '../../engine/check';
import { isRuled } from '../../engine/gate';
import { needAccess, writeAccess, type Operation } from '../../engine/operation';
import { stage } from '../../engine/stage';
import { operationNamed } from '../../engine/submit';
import { preview } from '../../engine/walk';
import { weigher, type Load } from '../../engine/weights';
import { serverFault } from '../../faults';
import { Refusal } from '../../refusal';
import type { Progress } from '../../submitOptions';
import { whyFinal } from '../audit/finality';
import { whyTooLarge } from '../audit/undoing';
import type { Call } from './store';
import { surveyor } from './survey';

export function operationOf(context: Context, name: string): Operation {
  const operation = operationNamed(context, name);
  if (!operation) throw new Refusal(409, approvalFault('stale.noOperation', { name }));
  return operation;
}

const noRevert = (cause: Fault) => new Refusal(400, approvalFault('later.noRevert', { cause }));

const inverted = (change: Change): Change => ({
  ...change,
  before: change.after,
  after: change.before,
  given: {},
});

/** A revert runs whatever has become of its author, so they must have its rights beforehand. */
function needRightsTo({ actor }: Planning, { covers }: Operation, inverses: Change[]) {
  for (const [resource, own] of byResource(inverses.filter(({ follows }) => !follows))) {
    for (const verb of new Set(covers?.includes(resource.name) ? [] : own.map(verbOf)))
      needAccess(actor, writeAccess(resource, verb));
  }
}

function valuesIn({ weights }: Load): Pick<Outline, 'costEUR' | 'maximumEUR'> {
  const costs = weights.flatMap(({ cost }) => cost ?? []);
  const maxima = weights.flatMap(({ maximum }) => maximum ?? []);
  return {
    costEUR: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : null,
    maximumEUR: maxima.length > 0 ? Math.max(...maxima) : null,
  };
}

/** The real run makes these up afresh, so a request must not seem to promise them. */
function withoutMadeUp({ generated: { texts } }: Planning, item: AuditItem): AuditItem {
  const kept = Object.entries(item.after ?? {}).filter(([, value]) => !texts.has(asText(value)));
  return item.before ? item : { ...item, key: '', after: Object.fromEntries(kept) };
}

const UNRULED: Load = { weights: [], bypasses: [] };

interface Options {
  uploads: Map<string, Uint8Array>;
  runAt?: string | null;
  willRevert?: boolean;
  progress?: Progress;
}

/** A dry run of a call, with all that a request must know of its plan. It throws what the call would. */
export async function rehearse(
  context: Context,
  principal: Principal,
  { name, given, encoding }: Call,
  { uploads, runAt, willRevert, progress }: Options,
) {
  const [operation, plannedAt] = [
    operationOf(context, name),
    await headOf(context.database.reader),
  ];
  // An import drops its file once it has read it.
  const options = { dryRun: true, encoding, uploads: new Map(uploads), progress };
  const { read, prepare, planOn } = await stage(context, principal, operation, given, options);
  await prepare();
  progress?.begin('checking');
  const plan = await planOn({ ...read, runsAt: runAt ?? undefined });
  if (plan.refused) throw plan.refused;

  const [weighing, survey] = [await weigher(read, operation, plan), surveyor(read, operation)];
  const undoes = willRevert && !operation.opposite;
  // A revert is a change too: it could bring back for good what was approved only for a while.
  const isSpared = (inverse: Change) =>
    context.hooksOf(inverse.resource).stops?.(inverted(inverse)) === true;
  const back = await weigher(
    { ...read, retyped: [] },
    operation,
    { isSpared },
    { valuesRemovals: true },
  );
  const { answer, hash } = await preview(read, plan, operation, async (batch) => {
    await weighing.add(batch);
    await survey.add(batch);
    if (!undoes) return;
    const inverses = batch.map(inverted);
    needRightsTo(read, operation, inverses);
    await back.add(inverses);
  });

  const { subject, sizes, ...found } = await survey.done(plan);
  if (sizes.size === 0) answer.items = answer.items.map((item) => withoutMadeUp(read, item));
  const { created, updated, removed, effectCount, items } = answer;
  const action = plan.action ?? operation.action;
  if (undoes) {
    const cause = operation.isCommand
      ? serverFault('undo.command')
      : (whyFinal(read, { action, ...subject }, items[0]) ?? whyTooLarge(read, sizes));
    if (cause) throw noRevert(cause);
  }
  const isOne = subject.key !== null || (sizes.get(subject.resource) ?? created) === 1;
  const outline = {
    created,
    updated,
    removed,
    effectCount,
    item: (isOne && items[0]) || null,
    ...valuesIn(weighing.load),
    digest: answer.digest,
    hash,
    revertBypasses: back.load.bypasses.map(({ fault }) => fault.key),
    stops: operation.opposite?.keysIn(plan.event?.details ?? items[0]?.after ?? {}) ?? [],
  };
  const [load = UNRULED, revertLoad = UNRULED] = isRuled(read, operation)
    ? [weighing.load, back.load]
    : [];
  return { ...found, ...subject, action, plannedAt, preview: answer, outline, load, revertLoad };
}
