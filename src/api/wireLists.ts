import type { RaRecord, SortPayload } from 'react-admin';
import { compareText } from '../../core/dictionary';
import { plain } from '../../core/faults/fault';
import type { Resource } from '../../core/resource';
import { asText, isKey, isObject, type Values } from '../../core/values';
import { inOwnWords } from '../i18n/language';
import { request } from './http';

/** The largest page that the specification asks of any list. */
const SPECIFIED_PAGE_SIZE = 200;

export interface Page {
  records: RaRecord[];
  /** Missing when the back end does not count. */
  total?: number;
}

/** react-admin needs an `id`, which some back ends call `_id`. */
export function withId(resource: Resource, record: Values): RaRecord {
  const id = [record.id, record._id, record[resource.key.name]].find(isKey);
  return { ...record, id: id ?? '' };
}

/** Reads `{items, pagination}`, `{items}` or a bare array. */
export async function fetchPage(
  resource: Resource,
  path: string,
  query: Values,
  signal?: AbortSignal,
): Promise<Page> {
  const reply = await request(path, { query, signal });
  const { items, pagination } = isObject(reply) ? reply : { items: reply, pagination: undefined };
  if (!Array.isArray(items))
    throw new Error(inOwnWords(plain('The server did not answer %{path} with a list.', { path })));
  const total = isObject(pagination) ? Number(pagination.totalCount ?? NaN) : NaN;
  return {
    records: items.filter(isObject).map((item) => withId(resource, item)),
    total: Number.isNaN(total) ? undefined : total,
  };
}

export interface Reading {
  signal?: AbortSignal;
  pageSize?: number;
  /** Sees each page and how many records there are so far, and ends the reading with true. */
  onPage?: (page: Page, count: number) => boolean | void;
}

/** Every matching record, whatever page size the back end allows, and whether or not it pages. */
export async function fetchAll(resource: Resource, query: Values, reading: Reading) {
  const { signal, pageSize: limit = SPECIFIED_PAGE_SIZE, onPage } = reading;
  const { path, paged } = resource.wire;
  if (!paged) return (await fetchPage(resource, path, query, signal)).records;
  const found = new Map<unknown, RaRecord>();
  for (let offset = 0; ;) {
    const { records, total } = await fetchPage(resource, path, { ...query, limit, offset }, signal);
    const known = found.size;
    for (const record of records) found.set(record.id, record);
    offset += records.length;
    const isEnough = onPage?.({ records, total }, found.size) === true;
    if (isEnough || found.size === known || offset >= (total ?? Infinity))
      return [...found.values()];
  }
}

export const compareValues = (a: unknown, b: unknown): number =>
  typeof a === 'number' && typeof b === 'number' ? a - b : compareText(asText(a), asText(b));

export function sortRecords<Row extends Values>(records: Row[], { field, order }: SortPayload) {
  const sign = order === 'DESC' ? -1 : 1;
  return records.toSorted((a, b) => sign * compareValues(a[field], b[field]));
}
