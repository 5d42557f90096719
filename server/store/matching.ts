import { soughtForm } from '../../core/dictionary';
import { bulkFault } from '../../core/faults/bulk';
import { valueFault } from '../../core/faults/validation';
import type { Resource } from '../../core/resource';
import { isObject, type Values } from '../../core/values';
import type { Work } from '../context';
import { fieldError } from '../refusal';
import { filteredRows, filterValues } from './filters';
import { PAGE_ROWS, pagesOf } from './pages';
import { columnOf } from './query';

// The records that a change by filter is about.

/** A mistyped or blank filter would otherwise pass for "all". */
export function readFilter({ list }: Resource, filter: unknown): Values {
  if (!isObject(filter)) throw fieldError({ filter: valueFault('invalid', 'filter') });
  for (const [name, raw] of Object.entries(filter)) {
    const declared = list.filters.find((each) => each.name === name);
    const values = declared ? filterValues(declared, raw) : [];
    // Every text holds one that is all invisible.
    if (values.length === 0 || values.some((each) => typeof each === 'string' && !soughtForm(each)))
      throw fieldError({ filter: bulkFault('bulk.badFilter', { name: name.slice(0, 60) }) });
  }
  return filter;
}

/** Whether a filter that `readFilter` gave asks for anything. A switch that is off does not. */
export const narrows = ({ list, fields }: Resource, filter: Values): boolean =>
  list.filters.some(
    (each) =>
      each.name in filter &&
      (fields.includes(each.fields[0]) ||
        filterValues(each, filter[each.name]).some((value) => value !== false)),
  );

/** Read before any change, since that may take its record out of the filter. It stops past `most`. */
export async function keysMatching(
  work: Work,
  resource: Resource,
  filter: Values,
  most = Infinity,
) {
  const [id, key] = [columnOf(resource, 'id'), columnOf(resource, resource.key.name)];
  const rows = (await filteredRows(work, resource, filter))
    .select([id.as('id'), key.as('key')])
    .orderBy(id)
    .limit(PAGE_ROWS);
  const keys: unknown[] = [];
  const pages = pagesOf<Values>((last) => (last ? rows.where(id, '>', last.id) : rows).execute());
  for await (const page of pages) if (keys.push(...page.map((row) => row.key)) > most) break;
  return keys;
}
