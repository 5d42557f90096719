import { sql } from 'kysely';
import { asFault, type Fault } from '../../../core/faults/fault';
import { allFields } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import type { Change, Planning, Work } from '../../context';
import type { StoredEntry, StoredItem } from '../../db/systemTables';
import { itemReader } from '../../engine/audit/sharedValues';
import { planChanges, settleChanges, type Intent } from '../../engine/plan';
import { itemOf } from '../../engine/planDigest';
import type { Writing } from '../../engine/planning';
import { serverFault } from '../../faults';
import { Refusal } from '../../refusal';
import { countOf } from '../../store/pages';
import { inversesOf, type Obstacle } from './inverses';

// What an undo and a scheduled revert share.

const AT_A_TIME = 500;
/** Records that others can refer to are taken back together, and so must all be in memory. */
export const MOST_TOGETHER = 20_000;

export const storedItems = ({ db }: Work, { id }: StoredEntry) =>
  db.selectFrom('sys_audit_items').where('entryId', '=', id);

const referredIn = ({ context }: Work) =>
  new Set(
    context.catalog.resources.flatMap(({ fields }) =>
      allFields(fields).flatMap(({ reference }) => reference ?? []),
    ),
  );

const TOO_LARGE = serverFault('undo.tooLarge', { limit: MOST_TOGETHER.toLocaleString('en') });

/** Of a change that is yet to be made, by how many records it has of each resource. */
export function whyTooLarge(work: Work, sizes: Map<string, number>): Fault | undefined {
  const total = (names: Iterable<string>) =>
    [...names].reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0);
  return total(sizes.keys()) > MOST_TOGETHER && total(referredIn(work)) > 1 ? TOO_LARGE : undefined;
}

async function beginsWithEdit(work: Work, entry: StoredEntry) {
  const first = storedItems(work, entry).selectAll().orderBy('position').limit(1);
  const [item] = await itemReader(work)(await first.execute());
  return Boolean(item?.before && item.after);
}

/** How many of an entry's first items are planned as one. The rest depend on none of the others. */
async function countTogether(work: Work, entry: StoredEntry): Promise<number> {
  if (entry.itemCount <= AT_A_TIME) return entry.itemCount;
  const count = await countOf(
    storedItems(work, entry).where('resource', 'in', [...referredIn(work)]),
  );
  if (count === 0) return 0;
  const isAboutOne = count === 1 && entry.key !== null;
  // What followed from an edit stands by itself. What came or went with a record refers to it.
  if (isAboutOne && (await beginsWithEdit(work, entry))) return 1;
  if (entry.itemCount <= MOST_TOGETHER) return entry.itemCount;
  if (isAboutOne) return 1;
  throw new Refusal(409, TOO_LARGE);
}

function intentOf({ resource, before, after }: Change): Intent {
  const key = before?.[resource.key.name];
  if (!after) return { verb: 'remove', key };
  const body = { input: after, encoding: 'json', isWhole: true } as const;
  return before ? { verb: 'update', key, ...body } : { verb: 'create', ...body };
}

const nameOf = ({ resource, before, after }: Change) =>
  `${resource.name} ${String((before ?? after)?.id)}`;

/** A removal can take dependent records with it. Those that the entry did not make came later. */
function refuseFurtherRemovals(planned: Change[], inverses: Change[]) {
  const own = new Set(inverses.map(nameOf));
  const lost = planned.filter((change) => !change.after && !own.has(nameOf(change)));
  if (!lost[0]) return;
  const label = lost[0].resource.title;
  throw new Refusal(409, serverFault('undo.removesLater', { label, count: lost.length }));
}

/**
 * The records that the entry is about go the way of any save, with its rules and hooks. What
 * followed from them in other resources is put back as it was.
 */
async function planTogether(read: Planning, resource: Resource, inverses: Change[]) {
  const following = inverses.filter(({ follows }) => follows);
  const intents = inverses.filter(({ follows }) => !follows).map(intentOf);
  const planned = await planChanges(read, resource, intents, following);
  refuseFurtherRemovals(planned, inverses);
  const recorded = new Set(following.map(nameOf));
  return [...planned.filter((change) => !recorded.has(nameOf(change))), ...following];
}

/** The same for a part of a large entry, except that the engine checks each distinct value once. */
async function planPart(read: Planning, resource: Resource, inverses: Change[]) {
  const own = inverses.filter(({ follows }) => !follows);
  for (const change of own) {
    const lock = change.before && resource.locked(change.before);
    if (lock) throw new Refusal(409, asFault(lock));
    // A removed record comes back as it was stored.
    if (!change.before || !change.after) change.checked = true;
  }
  const settled = await settleChanges(read, resource, own);
  refuseFurtherRemovals(
    settled.filter(({ follows }) => follows),
    own,
  );
  return [...settled, ...inverses.filter(({ follows }) => follows)];
}

/** An entry in parts, each with its inverses, what stands in the way of others, and how to plan them. */
export async function* partsOf(
  read: Planning,
  entry: StoredEntry,
  resource: Resource,
  merges: boolean,
) {
  const [together, readItems] = [await countTogether(read, entry), itemReader(read)];
  const items = storedItems(read, entry).selectAll().orderBy('position');
  for (let from = 0; from < entry.itemCount;) {
    const [end, plan] = from < together ? [together, planTogether] : [from + AT_A_TIME, planPart];
    const [inverses, obstacles]: [Change[], Obstacle[]] = [[], []];
    for (; from < end; from = Math.min(from + AT_A_TIME, end)) {
      const page = items
        .where('position', '>=', from)
        .where('position', '<', Math.min(from + AT_A_TIME, end));
      const found = await inversesOf(read, entry, await readItems(await page.execute()), merges);
      inverses.push(...found.changes);
      obstacles.push(...found.obstacles);
    }
    yield { inverses, obstacles, plan: (some: Change[]) => plan(read, resource, some) };
  }
}

/**
 * A record that the entry has an item for is put back as it was, whatever else would follow for it.
 * With `findsChanged`, one that has changed since, and so cannot be, follows like any other.
 */
export async function unrecorded(
  work: Work,
  entry: StoredEntry,
  changes: Change[],
  findsChanged = false,
) {
  const keyOf = (change: Change) => itemOf(change).key;
  if (!changes[0]) return changes;
  const recorded = await work.db
    .selectFrom('sys_audit_items')
    .select('key')
    .$if(findsChanged, (keys) => keys.selectAll())
    .where('resource', '=', changes[0].resource.name)
    .where('key', 'in', changes.map(keyOf))
    .where(work.context.database.unindexed(sql.id('entryId')), '=', entry.id)
    .execute();
  const keys = new Set(recorded.map(({ key }) => key));
  if (findsChanged) {
    const { obstacles } = await inversesOf(
      work,
      entry,
      await itemReader(work)(recorded as StoredItem[]),
      false,
    );
    for (const { key } of obstacles) keys.delete(key);
  }
  return changes.filter((change) => !keys.has(keyOf(change)));
}

export const markUndone = ({ db, entryId }: Writing, { id }: StoredEntry) =>
  db.insertInto('sys_audit_undos').values({ undoneBy: entryId, entryId: id }).execute();
