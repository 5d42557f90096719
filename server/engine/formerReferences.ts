import { sql } from 'kysely';
import type { Fault } from '../../core/faults/fault';
import type { Resource } from '../../core/resource';
import type { Work } from '../context';
import { untyped } from '../db/database';
import { storedReferences } from '../db/syncTables';
import { serverFault } from '../faults';
import { tableOf } from '../store/storage';

/** A removed field's column stays, and so does its foreign key. Names those that hold one of the keys. */
export async function formerUses({ db, context }: Work, resource: Resource, keys: unknown[]) {
  const [own, key] = [tableOf(resource), resource.key.name];
  const removed = untyped(db).selectFrom(own).select('id').where(sql.id(key), 'in', keys);
  const uses: Fault[] = [];
  for (const { table, column, target } of await storedReferences(db)) {
    const isFormer = !context.tables.get(table)?.columns[column];
    // The links of a list go with their owner.
    if (!isFormer || column === 'ownerId') continue;
    if (target !== `${own}.${key}`) continue;
    let holding = untyped(db).selectFrom(table).where(sql.id(column), 'in', keys);
    // A record that refers to itself takes that link with it.
    if (table.split('__')[0] === own)
      holding = holding.where(table === own ? 'id' : 'ownerId', 'not in', removed);
    if (await holding.select(sql.lit(1).as('found')).limit(1).executeTakeFirst())
      uses.push(serverFault('record.formerField', { name: `${table}.${column}` }));
  }
  return uses;
}
