import { sql, type AliasableExpression, type RawBuilder } from 'kysely';
import type { Catalog } from '../../core/catalog';
import { sortForm } from '../../core/dictionary';
import { coreFault } from '../../core/faults/fault';
import type { Field } from '../../core/fields';
import { finderOf, tidyKey } from '../../core/keys';
import type { Resource } from '../../core/resource';
import { asList, asText, type Key, type Values } from '../../core/values';
import type { Actor, Work } from '../context';
import { batchesOf, untyped } from '../db/database';
import { SCOPE_KINDS } from '../news';
import { Refusal } from '../refusal';
import {
  comparedColumn,
  fromColumn,
  isEncrypted,
  isFolded,
  isLink,
  linkTableOf,
  tableOf,
} from './storage';

export const columnOf = (resource: Resource, name: string) => sql.id(tableOf(resource), name);

/** For a name that is stored or was sent, which may be no resource's. */
export const resourceNamed = ({ context }: Pick<Work, 'context'>, name: string | null) =>
  context.catalog.resources.find((resource) => resource.name === name);

const resourceOf = ({ context }: Work, named: Resource | string) =>
  typeof named === 'string' ? context.catalog.get(named) : named;

/** Follows `name.field`, a path that start-up has checked. */
function follow(resource: Resource, name = ''): Field {
  const field = resource.fields.find((candidate) => candidate.name === name);
  if (!field) throw new Error(`${resource.name} has no field ${name}`);
  return field;
}

/** A field's value in SQL. `compared` gives the form that searches and sorts use. */
export function valueOf(
  catalog: Catalog,
  resource: Resource,
  field: Field,
  { compared = false } = {},
): RawBuilder<unknown> {
  const nameOf = (stored: Field) => (compared ? comparedColumn(stored) : stored.name);
  if (!field.from) return columnOf(resource, nameOf(field));
  const [via = '', name] = field.from.split('.');
  const target = catalog.get(follow(resource, via).reference ?? '');
  return sql`(select ${sql.id('looked_up', nameOf(follow(target, name)))}
    from ${sql.id(tableOf(target))} as looked_up
    where ${sql.id('looked_up', target.key.name)} = ${columnOf(resource, via)})`;
}

export function scopeOf(actor: Actor, resource: Resource) {
  return SCOPE_KINDS.flatMap((kind) => {
    const [field, keys] = [resource.scope[kind], actor.scope[kind]];
    return field && keys ? { field, keys } : [];
  });
}

/** A record with a list of tables or operators is in scope when it has some, and none outside. */
export const isInScope = (actor: Actor, resource: Resource, record: Values) =>
  scopeOf(actor, resource).every(({ field, keys }) => {
    const values = asList(record[field.name]);
    return values.length > 0 && values.every((value) => keys.some((key) => key === value));
  });

function linksOnlyTo(resource: Resource, field: Field, keys: Key[]) {
  return sql<boolean>`${columnOf(resource, 'id')} in
    (select "ownerId" from ${sql.id(linkTableOf(resource, field))} group by "ownerId"
      having min(case when target in (${sql.join(keys)}) then 1 else 0 end) = 1)`;
}

/**
 * The rows that exist for the actor. Every read of a resource starts here. A `source` with the same
 * columns stands in for the resource's table.
 */
export function rowsOf(work: Work, resource: Resource, source?: AliasableExpression<unknown>) {
  const { db, actor, context } = work;
  const table = tableOf(resource);
  let query = untyped(db).selectFrom((source?.as(table) ?? table) as string);
  for (const { field, keys } of scopeOf(actor, resource)) {
    if (keys.length === 0) query = query.where(sql<boolean>`1 = 0`);
    else if (isLink(field)) query = query.where(linksOnlyTo(resource, field, keys));
    else query = query.where(valueOf(context.catalog, resource, field), 'in', keys);
  }
  const own =
    (actor.scope.table ?? actor.scope.operator) && context.hooksOf(resource).narrowing?.(work);
  return own ? query.where(own) : query;
}

export type Rows = ReturnType<typeof rowsOf>;

/** Pairs of a value and the record that lists it, for a link or for an inverse. */
function listedValues(work: Work, resource: Resource, field: Field, owners: unknown[]) {
  const db = untyped(work.db);
  if (!field.inverseOf) {
    return db
      .selectFrom(linkTableOf(resource, field))
      .select(['ownerId as owner', 'target as value'])
      .where('ownerId', 'in', owners)
      .orderBy('position');
  }
  const [name = '', fieldName] = field.inverseOf.split('.');
  const other = work.context.catalog.get(name);
  const link = follow(other, fieldName);
  const key = columnOf(other, other.key.name);
  const owner = isLink(link) ? sql.id('link', 'target') : columnOf(other, link.name);
  const rows = isLink(link)
    ? (rowsOf(work, other).innerJoin(
        `${linkTableOf(other, link)} as link`,
        'link.ownerId',
        `${tableOf(other)}.id`,
      ) as Rows)
    : rowsOf(work, other);
  return rows
    .select([owner.as('owner'), key.as('value')])
    .where(owner, 'in', owners)
    .orderBy(key);
}

async function attachList(work: Work, resource: Resource, field: Field, records: Values[]) {
  const ownerKey = field.inverseOf ? resource.key.name : 'id';
  const lists = new Map<unknown, unknown[]>(records.map((record) => [record[ownerKey], []]));
  for (const owners of batchesOf([...lists.keys()])) {
    const pairs: Values[] = await listedValues(work, resource, field, owners).execute();
    for (const { owner, value } of pairs) lists.get(owner)?.push(value);
  }
  for (const record of records) record[field.name] = lists.get(record[ownerKey]);
}

function planReading({ db, context }: Work, resource: Resource, only?: readonly string[]) {
  const fields = resource.fields.filter(
    (field) => !field.writeOnly && (only?.includes(field.name) ?? true),
  );
  const lists = fields.filter((field) => isLink(field) || field.inverseOf);
  const values = fields
    .filter((field) => !lists.includes(field) && !field.computed)
    .map((field) => sql`${valueOf(context.catalog, resource, field)} as ${sql.id(field.name)}`);
  const columns = sql.join([...values, columnOf(resource, 'version')]).compile(db).sql;
  const encrypted = new Set(fields.filter((field) => isEncrypted(resource, field)));
  return { fields, lists, encrypted, selection: sql.raw(columns).as('version') };
}

/** Building the list of columns would otherwise take longer than a small query does. */
const readings = new WeakMap<Resource, Map<string, ReturnType<typeof planReading>>>();

function readingOf(work: Work, resource: Resource, only?: readonly string[]) {
  const known = readings.get(resource) ?? new Map<string, ReturnType<typeof planReading>>();
  const reading = known.get(String(only)) ?? planReading(work, resource, only);
  readings.set(resource, known.set(String(only), reading));
  return reading;
}

/** Runs a query from `rowsOf` and gives records with their secrets in the clear; `only` limits the fields. */
export async function readRecords(
  work: Work,
  resource: Resource,
  rows: Rows,
  only?: readonly string[],
  decode = fromColumn,
): Promise<Values[]> {
  const { fields, lists, encrypted, selection } = readingOf(work, resource, only);
  const { decrypt } = work.context.secretKey;
  const found: Values[] = await rows.select(selection).execute();
  const records = found.map((row) => {
    const record: Values = {};
    for (const field of fields) {
      const stored = row[field.name];
      record[field.name] = encrypted.has(field)
        ? fromColumn(field, decrypt(stored))
        : decode(field, stored);
    }
    if (!only) record.version = row.version;
    return record;
  });
  for (const field of lists) await attachList(work, resource, field, records);
  return records;
}

/** Loads the records that may have these texts in a unique field, and gives their `finderOf`. */
export async function findByTexts(
  work: Work,
  resource: Resource,
  name: string,
  texts: readonly string[],
  only?: readonly string[],
) {
  const twin = columnOf(resource, comparedColumn(follow(resource, name)));
  const found: Values[] = [];
  for (const batch of batchesOf(new Set(texts.map(sortForm)))) {
    const rows = rowsOf(work, resource).where(twin, 'in', batch).orderBy(columnOf(resource, 'id'));
    found.push(...(await readRecords(work, resource, rows, only)));
  }
  return finderOf(found, (record) => asText(record[name]));
}

/**
 * The records with these keys, by the key as it was given: invisible characters and the Unicode form
 * do not count. Those that are missing or out of scope are left out.
 */
export async function findByKeys(
  work: Work,
  named: Resource | string,
  keys: readonly unknown[],
  only?: readonly string[],
): Promise<Map<unknown, Values>> {
  const resource = resourceOf(work, named);
  const found = new Map<unknown, Values>();
  for (const batch of batchesOf([...new Set(keys)])) {
    const rows = rowsOf(work, resource).where(columnOf(resource, resource.key.name), 'in', batch);
    for (const record of await readRecords(work, resource, rows, only)) {
      found.set(record[resource.key.name], record);
    }
  }
  const missing = keys.filter((key): key is string => typeof key === 'string' && !found.has(key));
  if (missing.length === 0 || !isFolded(resource.key)) return found;
  const { name } = resource.key;
  const find = await findByTexts(work, resource, name, missing.map(tidyKey), only);
  for (const key of missing) {
    const record = find(tidyKey(key));
    if (record && tidyKey(asText(record[name])) === tidyKey(key)) found.set(key, record);
  }
  return found;
}

export function readAll(work: Work, named: Resource | string, only?: readonly string[]) {
  const resource = resourceOf(work, named);
  const rows = rowsOf(work, resource).orderBy(columnOf(resource, 'id'));
  return readRecords(work, resource, rows, only);
}

export const notFound = (resource: Resource, key: unknown) =>
  new Refusal(404, coreFault('record.missing', { noun: resource.noun, id: asText(key) }));
