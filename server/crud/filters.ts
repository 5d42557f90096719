import { sql, type Expression, type SqlBool } from 'kysely';
import type { Field } from '../../core/fields';
import { readInput } from '../../core/input';
import { inEnglish } from '../../core/messages';
import type { Filter, Resource } from '../../core/resource';
import { asList, asText, fold, type Values } from '../../core/values';
import type { Work } from '../context';
import { fieldError, HttpError } from '../http/errors';
import { columnOf, rowsOf, valueOf, type Rows } from './query';
import { isFolded, isLink, linkTableOf, toCompared } from './storage';

/** True where the case-folded `text` holds `part`, taken literally. */
export function contains(text: Expression<unknown>, part: unknown): Expression<SqlBool> {
  const escaped = fold(asText(part)).replace(/[!%_]/g, '!$&');
  return sql`${text} like ${`%${escaped}%`} escape '!'`;
}

const MAX_VALUES = 500;
const MAX_TEXT = 1000;

/** What a filter is asked to match, typed. Blanks are left out. */
export function filterValues(
  { name, label, multiple, fields: [first] }: Filter,
  raw: unknown,
): unknown[] {
  const field: Field = { ...(first.item ?? first), name, label, blank: undefined };
  const given = asList(raw).flatMap((each) => (multiple ? asText(each).split(',') : [each]));
  if (
    given.length > (multiple ? MAX_VALUES : 1) ||
    given.some((each) => asText(each).length > MAX_TEXT)
  ) {
    throw fieldError({ [name]: `The ${label} filter has too many values, or too long a value` });
  }
  return given.flatMap((each) => {
    const { values, faults } = readInput([field], { [name]: each }, 'text');
    const value = values[name];
    const allowed = field.schema.enum;
    if (value !== null && allowed && !allowed.some((choice) => choice === value)) {
      faults.push({ path: name, field, code: 'choice', limit: allowed.join(', ') });
    }
    if (faults[0]) throw fieldError({ [name]: inEnglish(faults[0]) });
    return value === null ? [] : [value];
  });
}

function condition(
  work: Work,
  resource: Resource,
  field: Field,
  value: unknown,
): Expression<SqlBool> {
  if (isLink(field)) {
    return sql`${columnOf(resource, 'id')} in
      (select "ownerId" from ${sql.id(linkTableOf(resource, field))} where target = ${value})`;
  }
  const column = valueOf(work.context.catalog, resource, field, { compared: true });
  if (isFolded(field)) return contains(column, value);
  const stored = toCompared(field, value);
  return stored === null ? sql`${column} is null` : sql`${column} = ${stored}`;
}

/** The actor's rows that match the query's filters. With `readable`, only those fields may filter. */
export function filteredRows(
  work: Work,
  resource: Resource,
  query: Values,
  readable?: string[],
): Rows {
  let rows = rowsOf(work, resource);
  for (const filter of resource.list.filters) {
    const values = filterValues(filter, query[filter.name]);
    if (values.length === 0) continue;
    if (readable && !filter.fields.every(({ name }) => readable.includes(name))) {
      throw new HttpError(403, `You may not filter ${resource.title} by ${filter.label}`);
    }
    const custom = work.context.hooksOf(resource).filters?.[filter.name];
    const any = values.flatMap((value) =>
      custom
        ? [custom(value)]
        : filter.fields.map((field) => condition(work, resource, field, value)),
    );
    rows = rows.where((eb) => eb.or(any));
  }
  return rows;
}
