import { sql } from 'kysely';
import { findField, type Field } from '../../core/fields';
import { referencesIn } from '../../core/record';
import type { Resource } from '../../core/resource';
import { asList, groupedBy, sameValue, type Values } from '../../core/values';
import type { Change, Work } from '../context';
import { batchesOf, insertRows, untyped, writeBatches, type Db } from '../db/database';
import { countedColumns, tally } from '../db/keptCounts';
import { derivedColumns } from '../db/tableSpec';
import { forEachPaced, lazily } from '../pace';
import {
  comparedColumn,
  isColumn,
  isEncrypted,
  isLink,
  linkTableOf,
  rowMaker,
  tableOf,
} from '../store/storage';
import { idAssigner } from './ids';

async function deleteRows(db: Db, table: string, column: string, values: unknown[]) {
  for (const batch of batchesOf(values)) {
    await untyped(db).deleteFrom(table).where(sql.id(column), 'in', batch).execute();
  }
}

/** Only these are overwritten, since each column that is set costs an update of its indexes. */
const changedFields = ({ fields }: Resource, changes: Change[]): Field[] =>
  fields
    .filter(isColumn)
    .filter(({ name }) =>
      changes.some(({ before, after }) => before && after && before[name] !== after[name]),
    );

function counter({ context }: Work, resource: Resource) {
  const table = context.tables.get(tableOf(resource));
  if (!table?.counted) return undefined;
  const [counts, columns] = [tally(table), countedColumns(table)];
  const fields = resource.fields.filter((field) => columns.includes(comparedColumn(field)));
  const toRow = rowMaker({ fields }, derivedColumns(table));
  const add = (changes: Change[]) =>
    forEachPaced(changes, ({ before, after }) =>
      counts.replace(before && toRow(before), after && toRow(after)),
    );
  return { add, save: counts.save };
}

/** An index is checked row by row, so records that exchange unique values first give theirs up. */
async function releaseUniques(db: Db, resource: Resource, changes: Change[]) {
  if (changes.length < 2) return;
  for (const { name, unique } of resource.fields) {
    if (!unique && !resource.unique.some((field) => field.name === name)) continue;
    const ids = changes.flatMap(({ before, after }) =>
      before && after && before[name] !== after[name] ? [before.id] : [],
    );
    for (const batch of batchesOf(ids)) {
      const rows = untyped(db).updateTable(tableOf(resource)).where('id', 'in', batch);
      await rows.set({ [name]: null }).execute();
    }
  }
}

async function saveRecords({ db, context }: Work, resource: Resource, changes: Change[]) {
  await releaseUniques(db, resource, changes);
  const saved = changes.filter((change): change is Change & { after: Values } => !!change.after);
  const changed = changedFields(resource, saved);
  // Under the audit's lock a record that was read still exists, so the rest of it need not be sent.
  const fields = saved.every(({ before }) => before)
    ? resource.fields.filter((field) => field.name === 'id' || changed.includes(field))
    : resource.fields;
  const derivedFrom = (some: Field[]) =>
    derivedColumns(context.tables.get(tableOf(resource))).filter(({ from }) =>
      some.some(({ name }) => name === from),
    );
  const toRow = rowMaker({ fields }, derivedFrom(fields));
  const encrypted = fields.filter((field) => isEncrypted(resource, field));
  const rows = lazily(saved, ({ after }) => {
    const row = toRow(after);
    for (const { name } of encrypted)
      if (typeof row[name] === 'string') row[name] = context.secretKey.encrypt(row[name]);
    return row;
  });
  const batches = batchesOf(rows, resource.fields.length * 2 + 1);
  const columns = changed.flatMap((field) => [field.name, comparedColumn(field)]);
  await writeBatches(db, tableOf(resource), batches, {
    overwrite: [
      ...new Set(['version', ...columns, ...derivedFrom(changed).map(({ name }) => name)]),
    ],
  });

  for (const field of resource.fields.filter(isLink)) {
    const { name } = field;
    const table = linkTableOf(resource, field);
    const relinked = saved.filter(({ before, after }) => !sameValue(before?.[name], after[name]));
    await deleteRows(
      db,
      table,
      'ownerId',
      relinked.flatMap(({ before }) => (before ? [before.id] : [])),
    );
    const links = relinked.flatMap(({ after }) =>
      asList(after[name]).map((target, position) => ({ ownerId: after.id, position, target })),
    );
    await insertRows(db, table, links);
  }
}

export const byResource = (changes: Change[]) => groupedBy(changes, ({ resource }) => resource);

const MOST_COUNTS = 2000;

/** Writes a plan's batches. The last of the ids and counts are saved by `end`. */
export function applier(work: Work) {
  const [ids, counters] = [idAssigner(work), new Map<Resource, ReturnType<typeof counter>>()];
  return {
    /** New records get their `id` here. It writes nothing. */
    async prepare(changes: Change[]) {
      for (const [resource, own] of byResource(changes)) {
        await ids.assign(resource, own);
        if (!counters.has(resource)) counters.set(resource, counter(work, resource));
        await counters.get(resource)?.add(own);
      }
    },
    async write(this: void, changes: Change[]) {
      await write(work, changes);
      for (const each of counters.values()) await each?.save(work.db, MOST_COUNTS);
    },
    async end() {
      await ids.save();
      for (const each of counters.values()) await each?.save(work.db);
    },
  };
}

/** In set-based statements. */
async function write(work: Work, changes: Change[]): Promise<void> {
  const groups = [...byResource(changes)];
  for (const [resource, own] of groups) await saveRecords(work, resource, own);
  // What a feature added to the set depends on what came before it, so it goes first.
  for (const [resource, own] of groups.toReversed()) {
    const ids = own.filter(({ after }) => !after).map(({ before }) => before?.id);
    await deleteRows(work.db, tableOf(resource), 'id', ids);
  }
  await outdateOtherSides(work, changes);
  for (const [resource, own] of groups) await work.context.hooksOf(resource).applied?.(work, own);
}

/** The keys that a change puts into a reference field, or takes out of it. */
function relinkedKeys(link: Field, { before, after }: Change): unknown[] {
  const keysIn = (record: Values | null) =>
    new Set(referencesIn(link, record).map(({ key }) => key));
  const [old, now] = [keysIn(before), keysIn(after)];
  return [...old, ...now].filter((key) => old.has(key) !== now.has(key));
}

/**
 * A record that lists those that refer to it (`inverseOf`) gets a new version when that list
 * changes, so that a form opened before is stale. It stores nothing new, so the audit has no item
 * for it, and it never stands in the way of an undo.
 */
async function outdateOtherSides({ db, context }: Work, changes: Change[]): Promise<void> {
  for (const resource of context.catalog.resources) {
    const keys = new Set<unknown>();
    for (const { inverseOf } of resource.fields) {
      if (!inverseOf) continue;
      const [owner = '', name = ''] = inverseOf.split('.');
      const other = context.catalog.get(owner);
      const link = findField(other.fields, name);
      for (const change of changes) {
        if (link && change.resource === other)
          for (const key of relinkedKeys(link, change)) keys.add(key);
      }
    }
    if (keys.size === 0) continue;
    // Those in the set have their new version already.
    for (const { resource: changed, after } of changes)
      if (changed === resource) keys.delete(after?.[resource.key.name]);
    for (const batch of batchesOf([...keys])) {
      await untyped(db)
        .updateTable(tableOf(resource))
        .set({ version: sql`version + 1` })
        .where(sql.id(resource.key.name), 'in', batch)
        .execute();
    }
  }
}
