import { sql } from 'kysely';
import { canOpen } from '../../core/access';
import { coreFault, withoutRepeats, type Fault, type Faults } from '../../core/faults/fault';
import { valueFault } from '../../core/faults/validation';
import { allFields, findField, type Field } from '../../core/fields';
import { decimalsOf, digitsOf } from '../../core/fields/number/kind';
import { referencesIn, respell } from '../../core/record';
import type { Resource } from '../../core/resource';
import { asText, isBlank, type Values } from '../../core/values';
import type { Change, Work } from '../context';
import { batchesOf, untyped } from '../db/database';
import { storedReferences } from '../db/syncTables';
import { serverFault } from '../faults';
import { forEachPaced } from '../pace';
import { Refusal } from '../refusal';
import { unscoped } from '../scope';
import { countOf } from '../store/pages';
import { columnOf, findByKeys, readAll, readRecords, rowsOf, scopeOf } from '../store/query';
import { isLink, isStored, linkTableOf, tableOf } from '../store/storage';

// Top-level references are foreign keys too. Checking first lets the answer name the cause.

const keysIn = (field: Field, record: Values | null) =>
  referencesIn(field, record).map(({ key }) => key);

/** An amount must suit the currency that its record refers to. Only a new pair of them is checked. */
async function checkAmounts(work: Work, resource: Resource, changes: Change[], problems: Faults[]) {
  for (const { name, label, currency } of resource.fields) {
    if (!currency) continue;
    const target = work.context.catalog.get(findField(resource.fields, currency)?.reference ?? '');
    const codes = changes.flatMap(({ after }) => after?.[currency] ?? []);
    const known = await findByKeys(work, target, codes, target.select.readable);
    changes.forEach(({ before, after }, index) => {
      const [amount, code] = [after?.[name], after?.[currency]];
      if (typeof amount !== 'number' || (amount === before?.[name] && code === before[currency]))
        return;
      const money = known.get(code);
      const digits = digitsOf(money?.[target.select.digits?.name ?? '']);
      const fault = isBlank(code)
        ? valueFault('noCurrency', label)
        : money && decimalsOf(amount) > digits && valueFault('decimals', label, digits);
      if (fault) Object.assign(problems[index] ?? {}, { [name]: fault });
    });
  }
}

/** A key that was only pasted with invisible characters is not missing: it gets the stored spelling. */
export async function findMissingReferences(
  work: Work,
  resource: Resource,
  changes: Change[],
  alongside: Change[],
) {
  const problems = changes.map((): Faults => ({}));
  for (const field of allFields(resource.fields)) {
    if (!field.reference) continue;
    const target = work.context.catalog.get(field.reference);
    const added = changes.map(({ before, after, given }) => {
      const value = after?.[field.name];
      const isPlain = field.path === field.name && !(field.name in given);
      if (!after || (isPlain && (value == null || value === before?.[field.name]))) return [];
      const kept = new Set(keysIn(field, before));
      return referencesIn(field, isPlain ? after : { ...after, ...given }).filter(
        ({ key }) => !kept.has(key),
      );
    });
    if (added.every((references) => references.length === 0)) continue;
    const known = await findByKeys(
      work,
      target,
      added.flat().map(({ key }) => key),
      [target.key.name],
    );
    const planned = new Set(
      [...alongside, ...changes]
        .filter((change) => change.resource === target)
        .map(({ after }) => after?.[target.key.name]),
    );
    await forEachPaced(added.entries(), ([index, references]) => {
      const after = changes[index]?.after;
      for (const reference of references) {
        const spelling = known.get(reference.key)?.[target.key.name] ?? reference.key;
        if (after && spelling !== reference.key) respell(after, reference, spelling);
      }
      const missing = references.filter(({ key }) => !known.has(key) && !planned.has(key));
      const path = missing[0]?.path;
      if (!path) return;
      const keys = missing.filter((each) => each.path === path).map(({ key }) => asText(key));
      const text = coreFault('record.missing', { noun: target.noun, id: keys.slice(0, 10) });
      Object.assign(problems[index] ?? {}, { [path]: text });
    });
  }
  await checkAmounts(work, resource, changes, problems);
  return problems;
}

const NAMES_SHOWN = 5;

/** How many of `owner`'s records, other than the `released`, hold one of the keys; and the first few. */
async function findUsers(
  work: Work,
  owner: Resource,
  field: Field,
  keys: unknown[],
  released: unknown[],
) {
  if (field.path !== field.name) {
    // Inside JSON there is no index, so nested references suit only resources with few records.
    const users = (await readAll(work, owner)).filter(
      (record) =>
        !released.includes(record.id) && keysIn(field, record).some((key) => keys.includes(key)),
    );
    return { count: users.length, first: users.slice(0, NAMES_SHOWN) };
  }
  const id = columnOf(owner, 'id');
  const links = untyped(work.db).selectFrom(linkTableOf(owner, field)).select('ownerId');
  let rows = isLink(field)
    ? rowsOf(work, owner).where(id, 'in', links.where('target', 'in', keys))
    : rowsOf(work, owner).where(columnOf(owner, field.name), 'in', keys);
  if (released.length > 0) {
    // As literals, because there can be more of them than a statement may have parameters.
    rows = rows.where(id, 'not in', sql`(${sql.raw(released.map(Number).join())})`);
  }
  const count = await countOf(rows);
  return {
    count,
    first: count > 0 ? await readRecords(work, owner, rows.orderBy(id).limit(NAMES_SHOWN)) : [],
  };
}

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
        resource === owner && !keysIn(field, after).some((key) => gone.has(key)),
    )
    .flatMap(({ before }) => (before ? [before.id] : []));
  const { count, first } = await findUsers(work, owner, field, keys, released);
  // Others' records stand in the way too, but are neither named nor counted.
  const isUsedByOthers =
    scopeOf(work.actor, owner).length > 0 &&
    (await findUsers(unscoped(work), owner, field, keys, released)).count > count;
  const others = isUsedByOthers ? [serverFault('record.othersRecords')] : [];
  if (count === 0) return others;
  const { label } = owner.select;
  // An id that no list shows would name nothing.
  const isKnown = label.name !== 'id' || owner.list.columns.some(({ field }) => field === label);
  const isNamed = isKnown && canOpen(work.actor, owner.page);
  const names = isNamed ? first.map((record) => asText(record[label.name])) : [];
  const listed =
    names.length > 0 ? `: ${names.join(', ')}${count > names.length ? ', …' : ''}` : '';
  return [
    serverFault('record.users', { label: owner.title, count: `${count}${listed}` }),
    ...others,
  ];
}

export async function refuseIfInUse(work: Work, resource: Resource, changes: Change[]) {
  const removed = changes.flatMap(({ resource: changed, before, after }) =>
    changed === resource && before && !after ? [before[resource.key.name]] : [],
  );
  for (const keys of batchesOf(removed)) {
    const uses = await formerUses(work, resource, keys);
    for (const owner of work.context.catalog.resources) {
      for (const field of allFields(owner.fields.filter(isStored))) {
        if (field.reference === resource.name)
          uses.push(...(await describeUse(work, owner, field, keys, changes)));
      }
    }
    if (uses.length > 0) {
      const users = withoutRepeats(uses).reduce((first, second) =>
        serverFault('record.both', { first, second }),
      );
      throw new Refusal(409, serverFault('record.used', { noun: resource.noun, users }));
    }
  }
}

/** A removed field's column stays, and so does its foreign key. Names those that hold one of the keys. */
async function formerUses({ db, context }: Work, resource: Resource, keys: unknown[]) {
  const [own, key] = [tableOf(resource), resource.key.name];
  const removed = untyped(db).selectFrom(own).select('id').where(sql.id(key), 'in', keys);
  const uses: Fault[] = [];
  for (const { table, column, target } of await storedReferences(db)) {
    const isFormer = !context.tables.get(table)?.columns[column];
    // The links of a list go with their owner.
    if (!isFormer || column === 'ownerId') continue;
    if (target !== `${own}.${key}`) continue;
    let holding = untyped(db).selectFrom(table).where(sql.id(column), 'in', keys);
    // A record that refers to itself takes that link with it.
    if (table.split('__')[0] === own)
      holding = holding.where(table === own ? 'id' : 'ownerId', 'not in', removed);
    if (await holding.select(sql.lit(1).as('found')).limit(1).executeTakeFirst())
      uses.push(serverFault('record.formerField', { name: `${table}.${column}` }));
  }
  return uses;
}
