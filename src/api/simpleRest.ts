import simpleRestProvider from 'ra-data-simple-rest';
import type { SortPayload } from 'react-admin';
import type { Resource } from '../../core/resource';
import { isObject, type Values } from '../../core/values';
import { request, type Call } from './http';
import { fetchAll, fetchPage, sortRecords, withId } from './wireLists';

/** A save may wait half of this for its turn behind a bulk change. */
const RECORD_TIME_OUT_MS = 60_000;
const COUNT = 'X-Total-Count';
/** More keys than this would make an address longer than a proxy takes. */
export const KEYS_A_CALL = 200;

export interface Write {
  data?: Values;
  /** `data` as it is sent. */
  body?: Values | FormData;
  previousData?: Values;
  meta?: Call;
  /** Further parameters of `getMany`. */
  query?: Values;
}

export const sortQuery = ({ list, wire }: Resource, { field, order }: SortPayload) => ({
  orderBy: field === list.sort.field ? wire.sortName : field,
  direction: order,
});

/** A list in simple-rest's terms, read from a back end that may neither page, sort nor count. */
async function readList(resource: Resource, search: string, signal?: AbortSignal, more?: Values) {
  const asked = new URLSearchParams(search);
  const { path, paged } = resource.wire;
  const read = <Value>(name: string) => JSON.parse(asked.get(name) ?? '') as Value;
  const filter = read<Values>('filter');
  if (!asked.has('range')) {
    const query = { ...more, ids: filter.id, ...(paged && { limit: KEYS_A_CALL }) };
    return fetchPage(resource, path, query, signal);
  }
  const [field, order] = read<[string, SortPayload['order']]>('sort');
  const [first, last] = read<[number, number]>('range');
  const limit = last - first + 1;
  // Past the end, as after removing the last row, the answer is the last page.
  const offsetWithin = (total: number) =>
    Math.max(0, Math.min(first, limit * (Math.ceil(total / limit) - 1)));

  if (paged) {
    const query = { ...filter, limit, ...sortQuery(resource, { field, order }) };
    const fetchAt = (offset: number) => fetchPage(resource, path, { ...query, offset }, signal);
    const { records, total } = await fetchAt(first);
    if (total !== undefined) {
      const offset = offsetWithin(total);
      return { records: offset === first ? records : (await fetchAt(offset)).records, total };
    }
  }
  const all = sortRecords(await fetchAll(resource, filter, { signal }), { field, order });
  const offset = offsetWithin(all.length);
  return { records: all.slice(offset, offset + limit), total: all.length };
}

/** The body comes from `write`, as simple-rest's JSON has lost files and long numbers' digits. */
async function sendRecord(resource: Resource, path: string, init: RequestInit, write: Write) {
  const { data, body, previousData, meta } = write;
  const hasFile =
    body instanceof FormData && [...body.values()].some((part) => part instanceof Blob);
  const reply = await request(path, {
    signal: init.signal ?? undefined,
    ...meta,
    method: init.method === 'PUT' ? resource.wire.update : init.method,
    body,
    version: previousData?.version,
    // A save that is previewed may change thousands of other records.
    timeoutMs: hasFile || meta?.dryRun || meta?.digest ? undefined : RECORD_TIME_OUT_MS,
  });
  if (meta?.dryRun) return { id: '', ...(reply as Values) };
  // An existing back end may answer a write with only a message.
  const isRecord = isObject(reply) && (resource.key.name in reply || '_id' in reply);
  return withId(resource, isRecord ? reply : { ...previousData, ...data });
}

/** ra-data-simple-rest, with an http client that speaks the resource's own wire format. */
export function restFor(resource: Resource, write: Write = {}) {
  const answer = (json: unknown, total = 0) => ({
    status: 200,
    headers: new Headers({ [COUNT]: String(total) }),
    body: '',
    json,
  });
  async function httpClient(url: string, init: RequestInit = {}) {
    const [path = '', query] = url.split('?');
    if (!query) return answer(await sendRecord(resource, path, init, write));
    const page = await readList(resource, query, init.signal ?? undefined, write.query);
    return answer(page.records, page.total);
  }
  return { rest: simpleRestProvider('', httpClient, COUNT), path: resource.wire.path.slice(1) };
}
