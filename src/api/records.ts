import type { GetListParams, Identifier, RaRecord, SortPayload } from 'react-admin';
import type { Catalog } from '../../core/catalog';
import type { Resource } from '../../core/resource';
import { isKey, isObject, pick, type Key, type Values } from '../../core/values';
import { boundsOf, withDates } from './periods';
import { restFor, sortQuery, type Write } from './simpleRest';
import { fetchAll, fetchPage, sortRecords, type Page, type Reading } from './wireLists';

/** How a back end takes a declared resource. */
export interface Dialect {
  /** The names of the filters that it knows. */
  filtersOf: (resource: Resource) => string[];
  bodyOf: (resource: Resource, data: Values, previous: Values) => Values | FormData;
  /** The largest that it gives, where that is more than the specification asks. */
  pageSize?: number;
}

export interface GetOne {
  id: Identifier;
  signal?: AbortSignal;
  /** `filter` says where the record is likely to be. */
  meta?: { filter?: Values };
}

export interface GetMany {
  ids: Identifier[];
  signal?: AbortSignal;
  /** `{ view: 'select' }` asks for only what a select shows. */
  meta?: Values;
}

export interface GetOptions {
  /** Some will do, if they have this text in them. `total` then says how many have. */
  q?: string;
  /** Those with other values in `select.groupBy` may be left out. */
  inGroup?: Key[];
  /** The specification gives the Limits screens a list of operators of their own. */
  forLimits?: boolean;
  signal?: AbortSignal;
}

export interface RecordInput {
  resource: string;
  /** As it is on screen. Without it, a save creates one. */
  record?: RaRecord;
  data: Values;
}

export interface GetAll {
  filter?: Values;
  /** Without it, the back end's own order. */
  sort?: SortPayload;
  signal?: AbortSignal;
  onProgress?: (count: number, total?: number) => void;
  meta?: GetMany['meta'];
}

function keyOf(resource: Resource, { id, previousData }: Write & { id: Identifier }): Identifier {
  const key = previousData?.[resource.key.name];
  return isKey(key) ? key : id;
}

/** react-admin matches what `getMany` gives to what it asked for by `id`. */
export const byKey = ({ key }: Resource, records: Values[]) => ({
  data: records.map((record): RaRecord => ({ ...record, id: record[key.name] as Identifier })),
});

export type Options = { data: RaRecord[]; total?: number };

/** Every record that a select may offer. */
export async function allOptions(
  resource: Resource,
  query: Values,
  reading: Reading,
): Promise<Options> {
  const { path } = resource.select;
  if (path) return { data: (await fetchPage(resource, path, {}, reading.signal)).records };
  return { data: await fetchAll(resource, query, reading) };
}

const unsupported = (method: string) => () =>
  Promise.reject(new Error(`The API has no call for ${method}`));

/** The calls on declared resources that both back ends have. */
export function sharedRecords(catalog: Catalog, { filtersOf, bodyOf, pageSize }: Dialect) {
  const writing = (resource: Resource, { data, previousData, meta }: Write) => {
    const body = data && bodyOf(resource, data, previousData ?? {});
    return restFor(resource, { data, previousData, meta, body });
  };
  const offered = (resource: Resource, filter: unknown) =>
    withDates(pick(isObject(filter) ? filter : {}, filtersOf(resource)), boundsOf(resource.list));
  return {
    supportAbortSignal: true,
    getList(name: string, { filter, sort, pagination, signal }: GetListParams) {
      const resource = catalog.get(name);
      const { rest, path } = restFor(resource);
      return rest.getList<RaRecord>(path, {
        filter: offered(resource, filter),
        sort: sort ?? resource.list.sort,
        pagination: { page: 1, perPage: resource.list.pageSize, ...pagination },
        signal,
      });
    },
    /** Every record that matches. */
    async getAll(name: string, { filter, sort, signal, onProgress, meta }: GetAll = {}) {
      const resource = catalog.get(name);
      const order = sort && resource.wire.paged && sortQuery(resource, sort);
      const query = { ...offered(resource, filter), ...order, ...meta };
      let isCounted = false;
      const onPage = ({ total }: Page, count: number) => {
        isCounted = total !== undefined;
        onProgress?.(count, total);
      };
      const records = await fetchAll(resource, query, { signal, pageSize, onPage });
      return { data: isCounted || !sort ? records : sortRecords(records, sort) };
    },
    create(name: string, params: Write) {
      const { rest, path } = writing(catalog.get(name), params);
      return rest.create<RaRecord, RaRecord>(path, { data: {} });
    },
    update(name: string, params: Write & { id: Identifier }) {
      const resource = catalog.get(name);
      const { rest, path } = writing(resource, params);
      const id = keyOf(resource, params);
      return rest.update<RaRecord>(path, { id, data: {}, previousData: { id } });
    },
    delete(name: string, params: Write & { id: Identifier }) {
      const resource = catalog.get(name);
      const { rest, path } = writing(resource, params);
      return rest.delete<RaRecord>(path, { id: keyOf(resource, params) });
    },
    getManyReference: unsupported('getManyReference'),
    updateMany: unsupported('updateMany'),
    deleteMany: unsupported('deleteMany'),
  };
}
