import type { Field } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import { asText, fold, type Values } from '../../../core/values';
import type { Change, Work } from '../../context';
import { findTaken } from '../../engine/duplicates';
import { notBrought, quoted } from './findings';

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
  const held = new Set(
    (refused.size > 0 ? uniquesOf(resource) : []).flatMap((fields) =>
      unique.map(({ change }) => valuesIn(fields, change.after)),
    ),
  );
  const duplicates = [...refused].map(([item, fields]) => {
    const { after } = item.change;
    const values = fields.map(({ name, secret }) =>
      secret ? name : `${name} ${quoted(after[name])}`,
    );
    const cause = `it is a duplicate, since another ${resource.noun} has the same ${values.join(', ')}`;
    return {
      item,
      why: notBrought(cause, fields.at(-1)?.name),
      /** The other is a stored one, which a later batch may yet change. */
      mayWait: !held.has(valuesIn(fields, after)),
    };
  });
  return { unique, duplicates };
}
