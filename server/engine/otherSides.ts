import { sql } from 'kysely';
import { findField, type Field } from '../../core/fields';
import { referencesIn } from '../../core/references';
import type { Values } from '../../core/values';
import type { Change, Work } from '../context';
import { tableOf } from '../store/storage';
import { batchesOf, untyped } from '../db/database';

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
export async function outdateOtherSides({ db, context }: Work, changes: Change[]): Promise<void> {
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
