import type { Resource } from '../../core/resource';
import type { Values } from '../../core/values';
import type { Change, Work } from '../context';

/** The highest id that any of the resources has ever had. */
export async function lastIdOf({ db }: Work, resources: readonly Resource[]): Promise<number> {
  const names = resources.map(({ name }) => name);
  return highestId(
    await db
      .selectFrom('sys_counters')
      .select('lastId as id')
      .where('resource', 'in', names)
      .execute(),
  );
}

/**
 * Gives the new records among the changes an id that none of the resources has ever had, and
 * returns them. A plan calls it when further changes must refer to those records.
 */
export async function reserveIds(
  work: Work,
  resources: readonly Resource[],
  changes: Change[],
): Promise<Values[]> {
  const created: Values[] = [];
  for (const { before, after } of changes) if (!before && after) created.push(after);
  if (created.length === 0) return [];
  let lastId = Math.max(await lastIdOf(work, resources), highestId(created));
  for (const record of created) record.id ??= ++lastId;
  return created;
}

const highestId = (records: Values[]) =>
  records.reduce((max, { id }) => Math.max(max, Number(id)), 0);

/** Numbers what the plan did not. The counter only grows, so a removed record's id is never reused. */
export async function assignIds(work: Work, resource: Resource, changes: Change[]): Promise<void> {
  const lastId = highestId(await reserveIds(work, [resource], changes));
  if (lastId === 0) return;
  await work.db
    .insertInto('sys_counters')
    .values({ resource: resource.name, lastId })
    .onConflict((conflict) =>
      conflict.column('resource').doUpdateSet({ lastId }).where('sys_counters.lastId', '<', lastId),
    )
    .execute();
}
