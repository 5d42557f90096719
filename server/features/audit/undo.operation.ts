import { canWrite, WRITE_VERBS } from '../../../core/access';
import { AUDIT_PAGE } from '../../../core/audit/wire';
import { inEnglish, type Fault } from '../../../core/faults/fault';
import type { Resource } from '../../../core/resource';
import type { Planning } from '../../context';
import type { StoredEntry } from '../../db/systemTables';
import { itemReader } from '../../engine/audit/sharedValues';
import { defineOperation } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { serverFault } from '../../faults';
import { pageOperations } from '../../http/openapi';
import { Refusal } from '../../refusal';
import { resourceNamed } from '../../store/query';
import { findEntry } from './entries';
import { finalReason, NOT_YOURS, undoneReason } from './finality';
import { markUndone, partsOf, storedItems, unrecorded } from './undoing';

function refuseObstacles(clauses: Fault[], total: number): never {
  const count = total - clauses.length;
  if (count > 0) throw new Refusal(409, serverFault('undo.overwritesMore', { clauses, count }));
  throw new Refusal(409, serverFault('undo.overwrites', { clauses }));
}

async function* undoing(read: Planning, entry: StoredEntry, resource: Resource) {
  const firstObstacles: Fault[] = [];
  let [obstacleCount, changeCount] = [0, 0];
  read.progress.expect(entry.itemCount);
  for await (const { inverses, obstacles, plan } of partsOf(read, entry, resource, true)) {
    firstObstacles.push(...obstacles.slice(0, 3 - firstObstacles.length).map(({ fault }) => fault));
    obstacleCount += obstacles.length;
    // Once something stands in the way, the rest is only counted.
    const changes = obstacleCount > 0 ? [] : await plan(inverses);
    read.progress.advance(Math.max(inverses.length - changes.length, 0));
    changeCount += changes.length;
    yield changes;
  }
  if (obstacleCount > 0) refuseObstacles(firstObstacles, obstacleCount);
  if (changeCount === 0) throw new Refusal(409, serverFault('undo.needless'));
}

async function planUndo(read: Planning, entry: StoredEntry): Promise<Plan> {
  const firstItem = storedItems(read, entry).selectAll().orderBy('position').limit(1);
  const [first] = await itemReader(read)(await firstItem.execute());
  const reason = finalReason(read, entry, first) ?? (await undoneReason(read, entry));
  const resource = resourceNamed(read, entry.resource);
  if (reason === NOT_YOURS) throw new Refusal(403, reason);
  if (reason || !resource) throw new Refusal(409, reason ?? serverFault('undo.impossible'));

  // What an undo cannot bring back.
  const isLost = !first?.after && resource.fields.some(({ kind }) => kind === 'password');
  const noteFaults = isLost ? [serverFault('undo.restoredUser')] : [];
  const notes = { notes: noteFaults.map(inEnglish), noteFaults };
  return {
    changes: undoing(read, entry, resource),
    following: (changes) => unrecorded(read, entry, changes),
    notes,
    write: (work) => markUndone(work, entry),
    answer: (_, counts) => ({ message: 'Success', ...counts, ...notes }),
  };
}

export default defineOperation({
  // Each change that it makes takes its own right.
  ...pageOperations(
    'Audit',
    [AUDIT_PAGE],
    ['view'],
  )('Take a change back', {
    description:
      'It takes back the whole entry or nothing, needs the rights for what that does, and ' +
      'can itself be undone. It never overwrites a later change.',
  }),
  name: 'audit.undo',
  action: 'undo',
  isLong: true,
  http: 'POST /audit/:id/undo',
  async plan(read, { id }) {
    const mayChange = (resource: Resource) =>
      WRITE_VERBS.some((verb) => canWrite(read.actor, verb, resource));
    if (!read.context.catalog.resources.some(mayChange)) throw new Refusal(403, NOT_YOURS);
    return planUndo(read, await findEntry(read, id));
  },
});
