import type { Resource } from '../../core/resource';
import { asText, type Values } from '../../core/values';
import type { Change, Planning, Work } from '../context';

/** The highest id that any of the resources has ever had. */
async function lastIdOf({ db }: Work, resources: readonly Resource[]): Promise<number> {
  const names = resources.map(({ name }) => name);
  return highestId(
    await db
      .selectFrom('sys_counters')
      .select('lastId as id')
      .where('resource', 'in', names)
      .execute(),
  );
}

function number(records: Values[], lastUsed: number): Values[] {
  let lastId = Math.max(lastUsed, highestId(records));
  return records.filter((record) => record.id == null && (record.id = ++lastId));
}

export const createdBy = (changes: Change[]) =>
  changes.flatMap(({ before, after }) => (after && !before ? [after] : []));

/** Numbers records with ids that none of the resources has ever had, so that a plan can refer to them. */
export async function reserveIds(
  read: Planning,
  resources: readonly Resource[],
  records: Values[],
) {
  if (records.length === 0) return;
  const { ids } = read.generated;
  for (const { id } of number(records, await lastIdOf(read, resources)))
    for (const { name } of resources) ids.set(`${name} ${asText(id)}`, ids.size);
}

const highestId = (records: Values[]) =>
  records.reduce((max, { id }) => Math.max(max, Number(id ?? 0)), 0);

/** Numbers what the plan did not. The counter only grows, so a removed record's id is never reused. */
export async function assignIds(work: Work, resource: Resource, changes: Change[]): Promise<void> {
  const created = createdBy(changes);
  if (created.length === 0) return;
  number(created, await lastIdOf(work, [resource]));
  const lastId = highestId(created);
  await work.db
    .insertInto('sys_counters')
    .values({ resource: resource.name, lastId })
    .onConflict((conflict) =>
      conflict.column('resource').doUpdateSet({ lastId }).where('sys_counters.lastId', '<', lastId),
    )
    .execute();
}
