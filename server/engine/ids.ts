import type { Resource } from '../../core/resource';
import { asText, type Values } from '../../core/values';
import type { Change, Planning, Work } from '../context';
import { batchesOf, writeBatches } from '../db/database';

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

/** Keeps the ids up to this one from being handed out. */
export async function skipIds(work: Work, resource: Resource, lastId: number) {
  if ((await lastIdOf(work, [resource])) < lastId) await saveCounters(work, [[resource, lastId]]);
}

function saveCounters({ db }: Work, lastIds: Iterable<[Resource, number]>) {
  const rows = [...lastIds].map(([{ name }, lastId]) => ({ resource: name, lastId }));
  const clash = { key: ['resource'], overwrite: ['lastId'] };
  return writeBatches(db, 'sys_counters', batchesOf(rows), clash);
}

/** Numbers what a plan did not. The counter only grows, so a removed record's id is never reused. */
export function idAssigner(work: Work) {
  const lastIds = new Map<Resource, number>();
  return {
    async assign(resource: Resource, changes: Change[]) {
      const created = createdBy(changes);
      if (created.length === 0) return;
      const lastUsed = lastIds.get(resource) ?? (await lastIdOf(work, [resource]));
      number(created, lastUsed);
      lastIds.set(resource, Math.max(lastUsed, highestId(created)));
    },
    save: () => saveCounters(work, lastIds),
  };
}
