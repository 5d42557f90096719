import type { Field } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import { asText, fold, isBlank, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { findTaken } from '../../engine/duplicates';
import { columnOf, readRecords, rowsOf } from '../../store/query';
import { comparedColumn, toCompared } from '../../store/storage';
import { notBrought, valuesOf } from './findings';

const uniquesOf = ({ fields, unique }: Resource): Field[][] =>
  [
    ...fields.filter((field) => field.unique && field.name !== 'id').map((field) => [field]),
    unique,
  ].filter(([first]) => first);

const valuesIn = (fields: Field[], record: Values) =>
  JSON.stringify(fields.map(({ name }) => [name, fold(asText(record[name]))]));

/** Of changes that come before a batch's own, those that give up a unique value, as removals. */
export const releasesIn = (resource: Resource, earlier: Change[]): Change[] =>
  earlier.flatMap((change) => {
    const { before, after } = change;
    const differs = (fields: Field[]) =>
      before && (!after || valuesIn(fields, before) !== valuesIn(fields, after));
    return uniquesOf(resource).some(differs) ? { ...change, after: null } : [];
  });

async function storedHolder(work: Work, resource: Resource, fields: Field[], record: Values) {
  let rows = rowsOf(work, resource).orderBy(columnOf(resource, 'id'));
  for (const field of fields.filter(({ secret }) => !secret))
    rows = rows.where(
      columnOf(resource, comparedColumn(field)),
      '=',
      toCompared(field, record[field.name]),
    );
  const names = [resource.key.name, ...fields.map(({ name }) => name)];
  const wanted = valuesIn(fields, record);
  return (await readRecords(work, resource, rows, names)).find(
    (each) => valuesIn(fields, each) === wanted,
  );
}

/** Sorts out those that would share a unique value with another record. Of two alike, the first stays. */
export async function withoutDuplicates<Item extends { change: Change & { after: Values } }>(
  work: Work,
  resource: Resource,
  all: Item[],
  released: Change[],
) {
  const refused = new Map<Item, Field[]>();
  let unique = all;
  // A record that is refused keeps its old values, which another may have counted on.
  for (let count = Infinity; unique.length < count;) {
    count = unique.length;
    for (const fields of uniquesOf(resource)) {
      const changes = [...released, ...unique.map(({ change }) => change)];
      const taken = new Set(await findTaken(work, resource, fields, changes));
      for (const item of unique) if (taken.has(item.change.after)) refused.set(item, fields);
      unique = unique.filter((item) => !refused.has(item));
    }
  }
  const held = new Map(
    (refused.size > 0 ? uniquesOf(resource) : []).flatMap((fields) =>
      unique.map(({ change: { after } }) => [valuesIn(fields, after), after] as const),
    ),
  );
  const duplicates = [];
  for (const [item, fields] of refused) {
    const { after } = item.change;
    const mate = held.get(valuesIn(fields, after));
    const key = (mate ?? (await storedHolder(work, resource, fields, after)))?.[resource.key.name];
    const other = isBlank(key) ? `another ${resource.noun}` : `the ${resource.noun} ${asText(key)}`;
    const cause = `it is a duplicate, since ${other} has the same ${valuesOf(fields, after)}`;
    // A stored one may yet be changed by a later batch.
    duplicates.push({ item, why: notBrought(cause, fields.at(-1)?.name), mayWait: !mate });
  }
  return { unique, duplicates };
}
