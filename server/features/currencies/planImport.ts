import type { Entry } from '../../../domain/currencies/entry';
import type { ImportPlanner, ImportRow } from '../../../domain/currencies/importRows';
import { isMultiplier } from '../../../domain/currencies/multipliers';
import { FileError } from '../../../core/files/FileError';
import type { Resource } from '../../../core/resource';
import type { Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { readAll } from '../../store/query';
import { validatorOf } from '../../store/input';
import { creating, plan, trusted, updating } from '../../engine/plan';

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

/** The changes that write these rows, each with the values that `inputOf` takes from it. */
export async function planRows(
  work: Work,
  resource: Resource,
  rows: ImportRow[],
  inputOf: (after?: Values) => Values,
): Promise<Change[]> {
  const intents = rows.map(({ code, before, after, updated }) => {
    const input = { ...inputOf(after), ...(updated && { updated }) };
    return trusted(before ? updating(code, input) : creating(input));
  });
  const changes = await plan(work, resource, intents);

  // A map's iterator also visits what is added on the way, which dates each chain of multipliers.
  const dates = new Map<unknown, string>(
    rows.flatMap(({ code, updated }) => (updated ? [[code, updated]] : [])),
  );
  const followers = changes.flatMap(({ before, after }) =>
    after && isMultiplier(after) && after.toEUR !== before?.toEUR ? [after] : [],
  );
  for (const [base, updated] of dates) {
    for (const { code, parentCode } of followers) if (parentCode === base) dates.set(code, updated);
  }
  return changes.map((change) => {
    const updated = dates.get(change.after?.code);
    return updated
      ? { ...change, after: { ...change.after, updated }, given: { updated } }
      : change;
  });
}
