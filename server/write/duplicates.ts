import type { Resource } from '../../core/resource';
import { asText, type Problems } from '../../core/values';
import type { Change, Work } from '../context';
import { columnOf } from '../crud/query';
import { comparedColumn, tableOf, toCompared } from '../crud/storage';
import { batchesOf, untyped } from '../db/database';

/** The unique indexes would refuse these too. Checking first lets the answer name the field. */
export async function findDuplicates(work: Work, resource: Resource, changes: Change[]) {
  const problems = changes.map((): Problems => ({}));
  const replaced = new Set(changes.map(({ before }) => before?.id));
  for (const field of resource.fields.filter(({ unique }) => unique)) {
    const values = changes.map(({ after }) => toCompared(field, after?.[field.name]));
    const taken = new Set<unknown>();
    for (const batch of batchesOf(values.filter((value) => value !== null))) {
      const rows = await untyped(work.db)
        .selectFrom(tableOf(resource))
        .select(['id', columnOf(resource, comparedColumn(field)).as('value')])
        .where(columnOf(resource, comparedColumn(field)), 'in', batch)
        .execute();
      for (const { id, value } of rows) if (!replaced.has(id)) taken.add(value);
    }
    values.forEach((value, index) => {
      if (value !== null && taken.has(value)) {
        const what = field.secret
          ? `this ${field.label}`
          : `${field.label} ${asText(changes[index]?.after?.[field.name])}`;
        const text = `Another ${resource.noun} already has ${what}`;
        Object.assign(problems[index] ?? {}, { [field.name]: text });
      }
      taken.add(value);
    });
  }
  return problems;
}
