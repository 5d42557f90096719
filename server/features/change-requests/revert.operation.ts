import type { Fault } from '../../../core/faults/fault';
import type { Resource } from '../../../core/resource';
import { SYSTEM, type Change, type Planning } from '../../context';
import type { StoredEntry } from '../../db/systemTables';
import { defineOperation } from '../../engine/operation';
import { itemOf } from '../../engine/planDigest';
import type { Plan } from '../../engine/planning';
import { serverFault } from '../../faults';
import { Refusal } from '../../refusal';
import { resourceNamed } from '../../store/query';
import { undoneReason } from '../audit/finality';
import { markUndone, partsOf, unrecorded } from '../audit/undoing';
import { eventAbout, move } from './moves';
import { entryOf } from './present';
import { ending, REVERT, type Left } from './revert';
import { findRequest } from './store';

type Planner = (inverses: Change[]) => Promise<Change[]>;

const nameOf = ({ resource, key }: Pick<Left, 'resource' | 'key'>) => `${resource} ${key}`;
const nameOfChange = (change: Change) => nameOf(itemOf(change));

const orFault = (planning: Promise<Change[]>) =>
  planning.catch((error: unknown) => {
    if (error instanceof Refusal && error.status < 500) return error.fault;
    throw error;
  });

/** Those that a rule refuses even by themselves, such as a new record that is in use by now. */
async function refusedAmong(own: Change[], plan: Planner): Promise<[Change, Fault][]> {
  const planned = await orFault(plan(own));
  if (Array.isArray(planned) || !own[0]) return [];
  if (own.length === 1) return [[own[0], planned]];
  const half = Math.ceil(own.length / 2);
  return [
    ...(await refusedAmong(own.slice(0, half), plan)),
    ...(await refusedAmong(own.slice(half), plan)),
  ];
}

/**
 * Like an undo, but what cannot go back is left as it is, and holds up nothing else. Each change comes
 * with whether it is the inverse of an item, and does not only follow from one.
 */
async function* reverting(
  read: Planning,
  entry: StoredEntry,
  resource: Resource,
  leave: (left: Left) => void,
) {
  const isAboutOne = entry.key !== null;
  /** What followed from one record stays with it. */
  let cause: Fault | undefined;
  for await (const { inverses, obstacles, plan } of partsOf(read, entry, resource, false)) {
    obstacles.forEach(leave);
    if (isAboutOne) cause ??= obstacles.find((each) => each.resource === resource.name)?.fault;
    let [rest, planned] = [inverses, cause ?? (await orFault(plan(inverses)))];
    if (!Array.isArray(planned) && !isAboutOne) {
      const following = inverses.filter(({ follows }) => follows);
      const own = inverses.filter(({ follows }) => !follows);
      const refused = new Map(await refusedAmong(own, (some) => plan([...some, ...following])));
      for (const [change, fault] of refused) leave({ ...itemOf(change), fault });
      rest = inverses.filter((change) => !refused.has(change));
      planned = await orFault(plan(rest));
    }
    if (Array.isArray(planned)) {
      const recorded = new Set(rest.map(nameOfChange));
      yield planned.map((change) => [change, recorded.has(nameOfChange(change))] as const);
      continue;
    }
    for (const change of rest) leave({ ...itemOf(change), fault: planned });
    if (isAboutOne) cause = planned;
  }
}

// It has no route. Only the clock submits it.
export default defineOperation<string, { id: number }>({
  name: REVERT,
  action: 'revert',
  access: 'signed-in',
  async plan(read, { id }): Promise<Plan> {
    const request = await findRequest(read.db, id);
    const [entry, resource] = [await entryOf(read, request), resourceNamed(read, request.resource)];
    const [left, inverses, followed] = [[] as Left[], new WeakSet<Change>(), new Set<string>()];
    let count = 0;
    const last: Plan = {
      event: eventAbout(request),
      async write(work) {
        const { changes, news } = ending(
          request,
          left.filter((each) => !followed.has(nameOf(each))),
        );
        if (entry && count > 0) await markUndone(work, entry);
        await move({ ...work, actor: SYSTEM }, request, changes, news);
      },
    };
    const fault = entry && resource && (await undoneReason(read, entry));
    if (!entry || !resource || fault) {
      left.push({
        ...request,
        fault: fault ?? serverFault('undo.noResource', { name: request.resource }),
      });
      return last;
    }

    const batches = reverting(read, entry, resource, ({ resource: name, key, fault: cause }) =>
      left.push({ resource: name, key, fault: cause }),
    );
    async function* changes() {
      for await (const batch of batches) {
        count += batch.length;
        for (const [change, isInverse] of batch) {
          if (isInverse) inverses.add(change);
          else followed.add(nameOfChange(change));
        }
        yield batch.map(([change]) => change);
      }
    }
    return {
      ...last,
      changes: changes(),
      async following(more) {
        const kept = await unrecorded(read, entry, more, true);
        for (const change of kept) followed.add(nameOfChange(change));
        return kept;
      },
      isSpared: (change, valueOf) =>
        inverses.has(change) || valueOf(change.after) <= valueOf(change.before),
    };
  },
});
