import type { Entry } from '../../../core/currencies/entry';
import type { ImportPlanner, ImportRow } from '../../../core/currencies/importRows';
import { FileError } from '../../../core/files/FileError';
import type { Resource } from '../../../core/resource';
import type { Work } from '../../context';
import { readAll } from '../../crud/query';
import { validatorOf } from '../../http/validation';

/** What the entries would do to the list. A rejected one refuses them all. */
export async function planImport(
  work: Work,
  resource: Resource,
  planner: ImportPlanner,
  entries: Entry[],
): Promise<ImportRow[]> {
  const stored = await readAll(work, resource);
  const rows = planner({ resource, stored, validate: validatorOf(resource) }, entries);
  const [first, ...others] = rows.filter(({ outcome }) => outcome === 'rejected');
  if (!first) return rows;
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  throw new FileError(`${first.note}${more}`, first.line);
}
