import type { Resource } from '../../core/resource';
import { asText, fold, type Problems } from '../../core/values';
import type { Change, Work } from '../context';
import { comparedColumn, tableOf, toCompared } from '../store/storage';
import { batchesOf, untyped } from '../db/database';

/** Two values are the same if they are here. A twin column only narrows the search: it has no accents. */
const identityOf = (value: unknown) => (typeof value === 'string' ? fold(value) : Number(value));

/**
 * Writers take turns, so this is what keeps values unique; the indexes know less of what is the same.
 * Only new values are checked, so that two stored records that are alike can still be edited.
 */
export async function findDuplicates(work: Work, resource: Resource, changes: Change[]) {
  const problems = changes.map((): Problems => ({}));
  for (const field of resource.fields.filter(({ unique }) => unique)) {
    const { name } = field;
    const isChanged = ({ before, after }: Change) => before?.[name] !== after?.[name];
    const released = new Set(changes.filter(isChanged).map(({ before }) => before?.id));
    const values = changes.map((change) => (isChanged(change) ? change.after?.[name] : null));
    const compared = values.map((value) => toCompared(field, value));
    const taken = new Set<unknown>();
    for (const batch of batchesOf(compared.filter((value) => value !== null))) {
      const rows = await untyped(work.db)
        .selectFrom(tableOf(resource))
        .select(['id', `${name} as value`])
        .where(comparedColumn(field), 'in', batch)
        .execute();
      for (const { id, value } of rows) if (!released.has(id)) taken.add(identityOf(value));
    }
    values.forEach((value, index) => {
      if (compared[index] === null) return;
      if (taken.has(identityOf(value))) {
        const what = field.secret ? `this ${field.label}` : `${field.label} ${asText(value)}`;
        const text = `Another ${resource.noun} already has ${what}`;
        Object.assign(problems[index] ?? {}, { [name]: text });
      }
      taken.add(identityOf(value));
    });
  }
  return problems;
}
