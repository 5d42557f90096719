import type { Counts } from '../../../core/audit/wire';
import type { BulkAnswer, BulkNotes } from '../../../core/bulk';
import { bulkFault } from '../../../core/faults/bulk';
import type { Faults } from '../../../core/faults/fault';
import type { Resource } from '../../../core/resource';
import { asList, asText, type Values } from '../../../core/values';
import type { Change, Planning } from '../../context';
import { findDuplicates, type Claims } from '../../engine/duplicates';
import { draft, refuseOutOfScope, reviewChanges, type Intent } from '../../engine/plan';
import type { Plan } from '../../engine/planning';
import { findMissingReferences } from '../../engine/references';
import { forEachPaced, giveWay } from '../../pace';
import { PlanError, Refusal } from '../../refusal';
import { whyTooLarge } from '../audit/undoing';

// `planChanges` for an import or a bulk edit. It has the same steps, but goes on after a bad
// record, and says which one each refusal is about.

/** The path of a fault that is about a whole record. */
export const WHOLE = '';

export interface Failure {
  status: number;
  faults: Faults;
}

interface Drafted<Source> {
  source: Source;
  change: Change;
}

function failureOf(error: unknown): Failure {
  if (!(error instanceof Refusal)) throw error;
  const own =
    error instanceof PlanError
      ? Object.fromEntries(error.byIntent.flatMap((faults) => Object.entries(faults)))
      : error.details.errors;
  return { status: error.status, faults: own ?? { [WHOLE]: error.fault } };
}

/** Where a record lists those that can refer to only one, the last to list them would win unseen. */
function findClaimedTwice({ context }: Planning, { fields }: Resource, changes: Change[]) {
  const problems = changes.map((): Faults => ({}));
  for (const { name, label, inverseOf } of fields) {
    const [owner, link] = inverseOf?.split('.') ?? [];
    const other = owner && context.catalog.get(owner).fields.find((each) => each.name === link);
    if (!other || other.item) continue;
    const seen = new Set<unknown>();
    changes.forEach(({ given }, index) => {
      const twice = [...new Set(asList(given[name]))].filter(
        (key) => seen.size === seen.add(key).size,
      );
      const fault = bulkFault('bulk.claimedTwice', {
        field: label,
        value: twice.slice(0, 10).map(asText),
      });
      if (twice.length > 0) problems[index] = { ...problems[index], [name]: fault };
    });
  }
  return problems;
}

/**
 * Gives what plans a batch. What must be unique holds across its batches. It stops looking once
 * `failures` has more than `most`, and its changes count only if that is empty.
 */
export function batchPlanner<Source>(
  read: Planning,
  resource: Resource,
  failures: Map<Source, Failure>,
  most: number,
) {
  const claims: Claims = new Map();
  const changesOf = (drafts: Drafted<Source>[]) => drafts.map(({ change }) => change);
  const isSound = ({ source }: Drafted<Source>) => !failures.has(source);

  function note(source: Source, status: number, faults: Faults = {}) {
    const earlier = failures.get(source);
    if (Object.keys(faults).length > 0)
      failures.set(source, { status, ...earlier, faults: { ...faults, ...earlier?.faults } });
  }

  async function failureIn(drafts: Drafted<Source>[]): Promise<Failure | undefined> {
    await giveWay();
    return reviewChanges(read, resource, changesOf(drafts)).then(() => undefined, failureOf);
  }

  /** A feature refuses a set as a whole, so its halves are tried until the records are found. */
  async function blame(drafts: Drafted<Source>[], failure: Failure): Promise<void> {
    const [middle, known] = [drafts.length >> 1, failures.size];
    for (const half of middle > 0 ? [drafts.slice(0, middle), drafts.slice(middle)] : []) {
      const own = failures.size > most ? undefined : await failureIn(half);
      if (own) await blame(half, own);
    }
    if (failures.size > known) return;
    // None is at fault by itself, so it is the one with which the set becomes too much.
    let [passing, failing] = [middle, drafts.length];
    while (failing - passing > 1) {
      const count = (passing + failing) >> 1;
      if (await failureIn(drafts.slice(0, count))) failing = count;
      else passing = count;
    }
    const last = drafts[failing - 1];
    if (last) note(last.source, failure.status, failure.faults);
  }

  return async (intents: [Source, Intent][], stored: Map<unknown, Values>): Promise<Change[]> => {
    const drafts: Drafted<Source>[] = [];
    await forEachPaced(intents, ([source, intent]) => {
      if (failures.size > most) return;
      try {
        const { change, problems } = draft(read, resource, intent, stored);
        note(source, 400, problems);
        if (Object.keys(problems).length > 0) return;
        refuseOutOfScope(read.actor, resource, [change]);
        drafts.push({ source, change });
      } catch (error) {
        const { status, faults } = failureOf(error);
        note(source, status, faults);
      }
    });
    const all = changesOf(drafts);
    for (const [status, problems] of [
      [400, await findMissingReferences(read, resource, all, [])],
      [400, findClaimedTwice(read, resource, all)],
      [409, await findDuplicates(read, resource, all, claims)],
    ] as const)
      drafts.forEach(({ source }, index) => note(source, status, problems[index]));

    const sound = drafts.filter(isSound);
    if (failures.size > most) return [];
    try {
      return await reviewChanges(read, resource, changesOf(sound));
    } catch (error) {
      await blame(sound, failureOf(error));
      if (failures.size === 0) throw error;
      return [];
    }
  };
}

/** The plan of these batches. It is refused as soon as it is more than an undo could take back. */
export function undoablePlan(
  read: Planning,
  batches: AsyncIterable<Change[]> | Iterable<Change[]>,
  notes: BulkNotes,
): Plan {
  const sizes = new Map<string, number>();
  function counted(changes: Change[]) {
    for (const { resource } of changes)
      sizes.set(resource.name, (sizes.get(resource.name) ?? 0) + 1);
    if (whyTooLarge(read, sizes)) throw new Refusal(400, bulkFault('bulk.noUndo'));
    return changes;
  }
  async function* changes() {
    for await (const batch of batches) yield counted(batch);
  }
  return {
    changes: changes(),
    following: async (more) => counted(more),
    notes,
    answer: (_, counts: Counts): BulkAnswer => ({ message: 'Success', ...counts, ...notes }),
  };
}

/** How many of the resource's own records a plan's batch is about. */
export const countIntended = (changes: Change[]) =>
  changes.filter(({ follows }) => !follows).length;
