import { sql } from 'kysely';
import type { Resource } from '../../core/resource';
import type { Work } from '../context';
import { tableOf } from '../crud/storage';
import { untyped } from '../db/database';
import { storedReferences } from '../db/syncTables';

/** A removed field's column stays, and so does its foreign key. Names those that hold one of the keys. */
export async function formerUses({ db, context }: Work, resource: Resource, keys: unknown[]) {
  const uses: string[] = [];
  for (const { table, column, target } of await storedReferences(db)) {
    const isFormer = !context.tables.get(table)?.columns[column];
    // The links of a list go with their owner.
    if (!isFormer || column === 'ownerId') continue;
    if (target !== `${tableOf(resource)}.${resource.key.name}`) continue;
    const holding = untyped(db).selectFrom(table).where(sql.id(column), 'in', keys);
    if (await holding.select(sql.lit(1).as('found')).limit(1).executeTakeFirst())
      uses.push(`${table}.${column} (a former field, which a developer must clear)`);
  }
  return uses;
}
