import { canOpen } from '../../core/access';
import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import { asList, asText, type Problems, type Values } from '../../core/values';
import type { Change, Work } from '../context';
import { columnOf, findByKeys, isInScope, readRecords, rowsOf } from '../crud/query';
import {
  comparedColumn,
  isLink,
  isStored,
  linkTableOf,
  tableOf,
  toCompared,
} from '../crud/storage';
import { batchesOf, untyped } from '../db/database';
import { HttpError } from '../http/errors';

// The database enforces all three rules too. Checking first lets the answer name the cause.

const referredKeys = (field: Field, record: Values | null) =>
  asList(record?.[field.name]).filter((key) => key !== field.blank);

export async function findMissingReferences(work: Work, resource: Resource, changes: Change[]) {
  const problems = changes.map((): Problems => ({}));
  for (const field of resource.fields.filter(isStored)) {
    if (!field.reference) continue;
    const target = work.context.catalog.get(field.reference);
    const added = changes.map(({ before, after }) => {
      const kept = new Set(referredKeys(field, before));
      return referredKeys(field, after).filter((key) => !kept.has(key));
    });
    const known = await findByKeys(work, target, added.flat(), [target.key.name]);
    const planned = new Set(
      target === resource ? changes.map(({ after }) => after?.[target.key.name]) : [],
    );
    added.forEach((keys, index) => {
      const missing = keys.filter((key) => !known.has(key) && !planned.has(key));
      if (missing.length === 0) return;
      const text = `There is no ${target.noun} ${missing.slice(0, 10).map(asText).join(', ')}`;
      Object.assign(problems[index] ?? {}, { [field.name]: text });
    });
  }
  return problems;
}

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
        const shown = field.secret ? 'this' : asText(changes[index]?.after?.[field.name]);
        const text = `Another ${resource.noun} already has ${field.label} ${shown}`;
        Object.assign(problems[index] ?? {}, { [field.name]: text });
      }
      taken.add(value);
    });
  }
  return problems;
}

const NAMES_SHOWN = 5;

/** Says which of `owner`'s records refer to the keys, by name where the actor may know them. */
async function describeUse(
  work: Work,
  owner: Resource,
  field: Field,
  keys: unknown[],
  changes: Change[],
) {
  // A record that the same set removes or points elsewhere is no obstacle.
  const gone = new Set(keys);
  const released = changes
    .filter(
      ({ resource, after }) =>
        resource === owner && !referredKeys(field, after).some((key) => gone.has(key)),
    )
    .flatMap(({ before }) => (before ? [before.id] : []));
  const everyone = { ...work, actor: { ...work.actor, scope: {} } };
  const id = columnOf(owner, 'id');
  let rows = isLink(field)
    ? rowsOf(everyone, owner).where(
        id,
        'in',
        untyped(work.db)
          .selectFrom(linkTableOf(owner, field))
          .select('ownerId')
          .where('target', 'in', keys),
      )
    : rowsOf(everyone, owner).where(columnOf(owner, field.name), 'in', keys);
  if (released.length > 0) rows = rows.where(id, 'not in', released);

  const { count } = await rows
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count === 0) return [];
  const examples = canOpen(work.actor, owner.page)
    ? await readRecords(work, owner, rows.orderBy(id).limit(NAMES_SHOWN))
    : [];
  const names = examples
    .filter((record) => isInScope(work.actor, owner, record))
    .map((record) => asText(record[owner.select.label.name]));
  const listed =
    names.length > 0 ? `: ${names.join(', ')}${count > names.length ? ', …' : ''}` : '';
  return [`${owner.title} (${count}${listed})`];
}

export async function refuseIfInUse(work: Work, resource: Resource, changes: Change[]) {
  const removed = changes.flatMap(({ resource: changed, before, after }) =>
    changed === resource && before && !after ? [before[resource.key.name]] : [],
  );
  for (const keys of batchesOf(removed)) {
    const uses: string[] = [];
    for (const owner of work.context.catalog.resources) {
      for (const field of owner.fields) {
        if (field.reference !== resource.name || !isStored(field)) continue;
        uses.push(...(await describeUse(work, owner, field, keys, changes)));
      }
    }
    if (uses.length > 0) {
      throw new HttpError(
        409,
        `This ${resource.noun} cannot be removed. It is used by ${uses.join(' and ')}.`,
      );
    }
  }
}
