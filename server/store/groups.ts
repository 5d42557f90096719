import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import type { Key } from '../../core/values';
import type { KeyGroup } from '../../core/wire';
import type { Work } from '../context';
import { columnOf, rowsOf, valueOf } from './query';

/** A tree of thousands without its names. The keys are in the order of their labels. */
export async function keysByGroup(work: Work, resource: Resource, groupBy: Field) {
  const [{ catalog }, key] = [work.context, columnOf(resource, resource.key.name)];
  const rows = await rowsOf(work, resource)
    .select([key.as('key'), valueOf(catalog, resource, groupBy).as('group')])
    .orderBy(valueOf(catalog, resource, resource.select.label, { compared: true }))
    .orderBy(key)
    .$castTo<{ key: Key; group: Key | null }>()
    .execute();
  const groups = new Map<Key | null, KeyGroup>();
  for (const { key: each, group } of rows) {
    const known = groups.get(group) ?? { group, keys: [] };
    groups.set(group, known);
    known.keys.push(each);
  }
  return [...groups.values()];
}
