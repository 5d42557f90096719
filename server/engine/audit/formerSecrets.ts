import type { Catalog } from '../../../core/catalog';
import { allFields } from '../../../core/fields';
import { readMeta, writeMeta, type Db } from '../../db/database';

const META = 'secrets';

/**
 * The audit keeps a field's values after the field is removed or renamed. So each start notes
 * which fields are secret, and this gives the names of those that are gone, by resource.
 */
export async function formerSecrets(db: Db, catalog: Catalog): Promise<Map<string, string[]>> {
  const stored = (await readMeta(db, META)) ?? '[]';
  const noted = new Map(JSON.parse(stored) as [resource: string, paths: string[]][]);
  const former = new Map<string, string[]>();
  for (const resource of catalog.resources) {
    const fields = allFields(resource.fields);
    const gone = (noted.get(resource.name) ?? []).filter(
      (path) => !fields.some((field) => field.path === path),
    );
    const present = fields.flatMap(({ path, secret }) => (secret ? path : []));
    former.set(
      resource.name,
      gone.map((path) => path.slice(path.lastIndexOf('.') + 1)),
    );
    noted.set(resource.name, [...new Set([...gone, ...present])].sort());
  }
  const next = JSON.stringify([...noted].filter(([, paths]) => paths.length > 0));
  if (next !== stored) await writeMeta(db, META, next);
  return former;
}
