import type { Catalog } from '../../core/catalog';
import { allFields } from '../../core/fields';
import type { Db } from '../db/database';
import { readMeta, writeMeta } from '../db/meta';

const META = 'secrets';

/**
 * The audit keeps a field's values after the field is removed or renamed. So each start notes
 * which fields are secret, and this gives those that no longer exist, by resource.
 */
export async function formerSecrets(db: Db, catalog: Catalog): Promise<Map<string, string[]>> {
  const stored = (await readMeta(db, META)) ?? '[]';
  const noted = new Map(JSON.parse(stored) as [resource: string, fields: string[]][]);
  const former = new Map<string, string[]>();
  for (const resource of catalog.resources) {
    const fields = allFields(resource.fields);
    const gone = (noted.get(resource.name) ?? []).filter(
      (name) => !fields.some((field) => field.name === name),
    );
    const present = fields.flatMap(({ name, secret }) => (secret ? name : []));
    former.set(resource.name, gone);
    noted.set(resource.name, [...new Set([...gone, ...present])].sort());
  }
  const next = JSON.stringify([...noted].filter(([, names]) => names.length > 0));
  if (next !== stored) await writeMeta(db, META, next);
  return former;
}
