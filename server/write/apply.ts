import { sql } from 'kysely';
import type { Resource } from '../../core/resource';
import { asList, sameValue } from '../../core/values';
import type { Change, Work } from '../context';
import { isLink, linkTableOf, tableOf, toRow } from '../crud/storage';
import { batchesOf, insertRows, untyped, type Db } from '../db/database';
import { assignIds } from './ids';

async function deleteRows(db: Db, table: string, column: string, values: unknown[]) {
  for (const batch of batchesOf(values)) {
    await untyped(db).deleteFrom(table).where(sql.id(column), 'in', batch).execute();
  }
}

async function saveRecords(db: Db, resource: Resource, changes: Change[]): Promise<void> {
  const saved = changes.flatMap(({ before, after }) => (after ? [{ before, after }] : []));

  const rows = saved.map(({ after }) => toRow(resource, after));
  const columns = Object.keys(rows[0] ?? {}).filter((name) => name !== 'id');
  const incoming = Object.fromEntries(columns.map((name) => [name, sql.id('excluded', name)]));
  for (const batch of batchesOf(rows, columns.length + 1)) {
    await untyped(db)
      .insertInto(tableOf(resource))
      .values(batch)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(incoming))
      .execute();
  }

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

/** Writes planned changes in set-based statements. New records get their `id` here. */
export async function apply(work: Work, changes: Change[]): Promise<void> {
  const groups = [...new Set(changes.map(({ resource }) => resource))].map((resource) => ({
    resource,
    own: changes.filter((change) => change.resource === resource),
  }));
  for (const { resource, own } of groups) {
    await assignIds(work, resource, own);
    await saveRecords(work.db, resource, own);
  }
  // What a feature added to the set depends on what came before it, so it goes first.
  for (const { resource, own } of groups.toReversed()) {
    const ids = own.flatMap(({ before, after }) => (before && !after ? [before.id] : []));
    await deleteRows(work.db, tableOf(resource), 'id', ids);
  }
  for (const { resource, own } of groups) await work.context.hooksOf(resource).applied?.(work, own);
}
