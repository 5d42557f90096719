import { sql, type Expression, type SqlBool } from 'kysely';
import { sortForm, soughtForm } from '../../core/dictionary';
import { faultOf } from '../../core/faults/validation';
import type { Field } from '../../core/fields';
import { readInput } from '../../core/input';
import { tidyKey } from '../../core/keys';
import { asIso } from '../../core/moments';
import type { Filter, Resource } from '../../core/resource';
import { asList, asText, type Values } from '../../core/values';
import { MAX_PAGE_SIZE } from '../../core/wire';
import type { Work } from '../context';
import type { Comparison, Condition } from '../db/condition';
import { countsTableOf } from '../db/keptCounts';
import { serverFault } from '../faults';
import { fieldError, Refusal } from '../refusal';
import { mayReveal, secretsById } from './disclosure';
import { columnOf, rowsOf, valueOf, type Rows } from './query';
import {
  comparedColumn,
  isColumn,
  isFolded,
  isLink,
  isPlainValue,
  linkTableOf,
  tableOf,
  toCompared,
} from './storage';

/** True where the twin column `text` holds `part`, taken literally. */
export function contains(text: Expression<unknown>, part: unknown): Expression<SqlBool> {
  const escaped = soughtForm(asText(part)).replace(/[!%_]/g, '!$&');
  return sql`${text} like ${`%${escaped}%`} escape '!'`;
}

/** As many as a list field holds, and as fit in an address when they are joined by commas. */
const MAX_IDS = 10_000;
/** Each text, and each value of a feature's own filter, is a condition by itself. */
const MAX_CONDITIONS = 500;
const MAX_TEXT = 1000;

/** What a filter is asked to match, typed. Blanks are left out. */
export function filterValues(
  { name, label, multiple, range, fields: [first] }: Filter,
  raw: unknown,
  most = isFolded(first) ? MAX_CONDITIONS : MAX_IDS,
): unknown[] {
  const field: Field = { ...(first.item ?? first), name, label, blank: undefined };
  const given = asList(raw).flatMap((each) => (multiple ? asText(each).split(',') : [each]));
  if (
    given.length > (multiple ? most : 1) ||
    given.some((each) => asText(each).length > MAX_TEXT)
  ) {
    throw fieldError({ [name]: serverFault('query.longFilter', { field: label }) });
  }
  // Reading thousands of ids one by one would hold up the server.
  const isIds = field.kind === 'integer' && given.every((each) => /^\d{1,9}$/.test(asText(each)));
  if (isIds && given.length > MAX_CONDITIONS) return given.map(Number);
  return given.flatMap((each) => {
    const whole = range && field.kind === 'datetime' ? asIso(asText(each).trim(), range) : each;
    const { values, faults } = readInput([field], { [name]: whole }, 'text');
    const value = values[name];
    const allowed = field.schema.enum;
    if (value !== null && allowed && !allowed.some((choice) => choice === value)) {
      faults.push({ path: name, field, code: 'choice', limit: allowed.join(', ') });
    }
    if (faults[0]) throw fieldError({ [name]: faultOf(faults[0]) });
    return value === null ? [] : [value];
  });
}

function quickSearch({ context }: Work, resource: Resource, column: string, part: unknown) {
  const { database } = context;
  const table = context.tables.get(tableOf(resource));
  if (table?.searched?.includes(column)) {
    const [sought, text] = [soughtForm(asText(part)), columnOf(resource, column)];
    // Less than three letters have no trigram, and PostgreSQL might read the whole index all the same.
    if (Array.from(sought).length < 3) return contains(database.unindexed(text), part);
    const likely = database.search.candidates?.(table, sought);
    return likely && sql<SqlBool>`(${likely} and ${contains(text, part)})`;
  }
  const grouping = table?.counted?.findIndex((names) => names.includes(column)) ?? -1;
  if (!table || grouping < 0) return undefined;
  // The kept counts list the column's few values, so only those are searched.
  const value = sql.id('kept', column);
  return database.among(
    columnOf(resource, column),
    sql`(select distinct ${value} from ${sql.id(countsTableOf(table))} as kept
      where "grouping" = ${sql.lit(grouping)} and ${contains(value, part)})`,
  );
}

/** A pasted key stands for the tidy one, unless a record has just that spelling. */
function storedKey({ context }: Work, { reference }: Field, value: unknown) {
  if (!reference || typeof value !== 'string' || tidyKey(value) === value) return value;
  const target = context.catalog.get(reference);
  const key = sql.id('spelled', target.key.name);
  return sql`coalesce((select ${key} from ${sql.id(tableOf(target))} as spelled
    where ${key} = ${value}), ${tidyKey(value)})`;
}

function matching(work: Work, resource: Resource, field: Field, values: unknown[]): Condition {
  const stored = valueOf(work.context.catalog, resource, field, { compared: true });
  const column = isColumn(field) ? comparedColumn(field) : undefined;
  if (isFolded(field)) {
    const indexed = (part: unknown) =>
      column === undefined ? undefined : quickSearch(work, resource, column, part);
    return {
      column,
      isOneValue: false,
      plain: anyOf(values.map((part) => contains(stored, part))),
      quick: anyOf(values.map((part) => indexed(part) ?? contains(stored, part))),
    };
  }
  const present = values.flatMap((value) => toCompared(field.item ?? field, value) ?? []);
  // The query builder is as slow with thousands of parameters.
  const list =
    present.length > MAX_CONDITIONS && present.every(Number.isSafeInteger)
      ? sql.raw(present.map(Number).join())
      : sql.join(present.map((value) => storedKey(work, field, value)));
  const plain = isLink(field)
    ? sql<SqlBool>`${columnOf(resource, 'id')} in
      (select "ownerId" from ${sql.id(linkTableOf(resource, field))} where target in (${list}))`
    : anyOf([
        ...(present.length > 0 ? [sql<SqlBool>`${stored} in (${list})`] : []),
        ...(present.length < values.length ? [sql<SqlBool>`${stored} is null`] : []),
      ]);
  return { column, isOneValue: values.length === 1, plain, quick: plain };
}

function asCondition(
  work: Work,
  resource: Resource,
  custom: Expression<SqlBool> | Comparison,
): Condition {
  if (!Array.isArray(custom)) return { isOneValue: false, plain: custom, quick: custom };
  const [column, operator, value] = custom;
  const stored = columnOf(resource, column);
  const plain =
    operator === 'in'
      ? work.context.database.among(stored, sql`${value}`)
      : sql<SqlBool>`${stored} ${sql.raw(operator)} ${value}`;
  return { column, isOneValue: operator === '=', comparison: custom, plain, quick: plain };
}

const anyOf = ([first, ...others]: Expression<SqlBool>[]) =>
  first && others.length === 0 ? first : sql<SqlBool>`(${sql.join([first, ...others], sql` or `)})`;

/** Ids that come from outside are stored as they came, so a pasted one is tried both ways. */
export const spellingsOf = (value: unknown): unknown[] =>
  typeof value === 'string' ? [...new Set([value, tidyKey(value)])] : [value];

async function matchingSecret(work: Work, resource: Resource, field: Field, parts: unknown[]) {
  const sought = parts.map((part) => soughtForm(asText(part)));
  const ids = [...(await secretsById(work, resource, field, sortForm))].flatMap(([id, text]) =>
    sought.some((part) => text.includes(part)) ? id : [],
  );
  // As literals, because there can be more of them than a statement may have parameters.
  const list = sql.raw(ids.join() || 'null');
  return asCondition(work, resource, sql`${columnOf(resource, 'id')} in (${list})`);
}

/** What the actor may not read, they may neither filter nor sort by. */
export const mayCompare = (work: Work, resource: Resource, field: Field, readable?: string[]) =>
  (readable?.includes(field.name) ?? true) && (!field.secret || mayReveal(work, resource));

/** What the query's filters ask for. With `readable`, only those fields may filter. */
export async function conditionsOf(
  work: Work,
  resource: Resource,
  query: Values,
  readable?: string[],
) {
  const [hooks, remaining] = [work.context.hooksOf(resource), {} as Values];
  const conditions = resource.list.filters.map(async (filter): Promise<Condition | []> => {
    const [raw, custom] = [query[filter.name], hooks.filters?.[filter.name]];
    const values = raw === undefined ? [] : filterValues(filter, raw, custom && MAX_CONDITIONS);
    if (values.length === 0) return [];
    if (!filter.fields.every((field) => mayCompare(work, resource, field, readable))) {
      throw new Refusal(
        403,
        serverFault('access.filter', { label: resource.title, field: filter.label }),
      );
    }
    if (!custom && hooks.conditions && !resource.fields.includes(filter.fields[0])) {
      remaining[filter.name] = values[0];
      return [];
    }
    if (filter.range && !custom) {
      const operator = filter.range === 'start' ? '>=' : '<=';
      const [field] = filter.fields;
      return asCondition(work, resource, [field.name, operator, toCompared(field, values[0])]);
    }
    const inField = async (field: Field) =>
      (field.secret ? matchingSecret : matching)(work, resource, field, values);
    const choices = custom
      ? values.flatMap(spellingsOf).map((value) => asCondition(work, resource, custom(value)))
      : await Promise.all(filter.fields.map(inField));
    const [only] = choices;
    if (only && choices.length === 1) return only;
    const either = (form: 'plain' | 'quick') => anyOf(choices.map((choice) => choice[form]));
    return { isOneValue: false, plain: either('plain'), quick: either('quick') };
  });
  return [...(await Promise.all(conditions)), hooks.conditions?.(work, remaining) ?? []].flat();
}

/** The records with one of these keys. A key may hold a comma, so none is split. */
export function withKeys(work: Work, resource: Resource, keys: unknown[]): Condition {
  const { key } = resource;
  const filter: Filter = { name: 'ids', label: 'ids', fields: [key] };
  const values = keys.flatMap((each) => filterValues(filter, [each]).flatMap(spellingsOf));
  if (values.length === 0 || keys.length > MAX_PAGE_SIZE) {
    throw fieldError({ ids: serverFault('query.ids', { limit: MAX_PAGE_SIZE }) });
  }
  return asCondition(work, resource, sql`${columnOf(resource, key.name)} in (${sql.join(values)})`);
}

/** The records that have this text in what a select shows of them. Everyone may read that much. */
export function namedLike(work: Work, resource: Resource, text: string): Condition {
  const { label, hint = label } = resource.select;
  const choices = [...new Set([label, hint, resource.key])].filter(isPlainValue).map((field) => {
    const value = valueOf(work.context.catalog, resource, field, { compared: true });
    return contains(isFolded(field) ? value : sql`lower(cast(${value} as text))`, text);
  });
  return asCondition(work, resource, anyOf(choices));
}

/** The records that a select shows in one of these groups. */
export function inGroups(work: Work, resource: Resource, groups: string[]): Condition {
  const { groupBy } = resource.select;
  if (!groupBy)
    throw fieldError({ inGroup: serverFault('query.noGroups', { label: resource.title }) });
  const filter: Filter = { name: 'inGroup', label: 'inGroup', fields: [groupBy], multiple: true };
  return matching(work, resource, groupBy, filterValues(filter, groups));
}

export const narrowed = (rows: Rows, conditions: Condition[], form: 'plain' | 'quick' = 'quick') =>
  conditions.reduce((rest, condition) => rest.where(sql<SqlBool>`(${condition[form]})`), rows);

/** The actor's rows that match the query's filters. */
export const filteredRows = async (work: Work, resource: Resource, query: Values): Promise<Rows> =>
  narrowed(rowsOf(work, resource), await conditionsOf(work, resource, query));
