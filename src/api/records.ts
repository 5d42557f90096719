import type { GetListParams, Identifier, RaRecord, SortPayload } from 'react-admin';
import type { Catalog } from '../../core/catalog';
import type { Resource } from '../../core/resource';
import { asText, isKey, isObject, pick, type Values } from '../../core/values';
import { ApiError } from './http';
import { KEYS_A_CALL, restFor, sortQuery, type Write } from './simpleRest';
import { fetchAll, fetchPage, sortRecords } from './wireLists';

/** The names of the filters that a back end takes for a resource. */
type FiltersOf = (resource: Resource) => string[];

interface GetOne {
  id: Identifier;
  signal?: AbortSignal;
  /** `filter` says where the record is likely to be. */
  meta?: { filter?: Values };
}

interface GetMany {
  ids: Identifier[];
  signal?: AbortSignal;
  /** `{ view: 'select' }` asks for only what a select shows. */
  meta?: Values;
}

interface GetOptions {
  /** Some will do, if they have this text in them. `total` then says how many have. */
  q?: string;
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
}

function keyOf(resource: Resource, { id, previousData }: Write & { id: Identifier }): Identifier {
  const key = previousData?.[resource.key.name];
  return isKey(key) ? key : id;
}

/** react-admin matches what `getMany` gives to what it asked for by `id`. */
const byKey = ({ key }: Resource, records: Values[]) => ({
  data: records.map((record): RaRecord => ({ ...record, id: record[key.name] as Identifier })),
});

type Options = { data: RaRecord[]; total?: number };

const OPTIONS_AT_ONCE = 50;

/** Every record that a select may offer. */
async function allOptions(
  resource: Resource,
  query: Values,
  signal?: AbortSignal,
): Promise<Options> {
  const { path } = resource.select;
  if (path) return { data: (await fetchPage(resource, path, {}, signal)).records };
  return { data: await fetchAll(resource, query, signal) };
}

const unsupported = (method: string) => () =>
  Promise.reject(new Error(`The API has no call for ${method}`));

/** The calls on declared resources that both back ends have. */
function sharedRecords(catalog: Catalog, filtersOf: FiltersOf) {
  const offered = (resource: Resource, filter: unknown) =>
    pick(isObject(filter) ? filter : {}, filtersOf(resource));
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
    async getAll(name: string, { filter, sort, signal, onProgress }: GetAll = {}) {
      const resource = catalog.get(name);
      const order = sort && resource.wire.paged && sortQuery(resource, sort);
      const query = { ...offered(resource, filter), ...order };
      let isCounted = false;
      const records = await fetchAll(resource, query, signal, ({ total }, count) => {
        isCounted = total !== undefined;
        onProgress?.(count, total);
      });
      return { data: isCounted || !sort ? records : sortRecords(records, sort) };
    },
    create(name: string, params: Write) {
      const { rest, path } = restFor(catalog.get(name), params);
      return rest.create<RaRecord, RaRecord>(path, { data: {} });
    },
    update(name: string, params: Write & { id: Identifier }) {
      const resource = catalog.get(name);
      const { rest, path } = restFor(resource, params);
      const id = keyOf(resource, params);
      return rest.update<RaRecord>(path, { id, data: {}, previousData: { id } });
    },
    delete(name: string, params: Write & { id: Identifier }) {
      const resource = catalog.get(name);
      const { rest, path } = restFor(resource, params);
      return rest.delete<RaRecord>(path, { id: keyOf(resource, params) });
    },
    getManyReference: unsupported('getManyReference'),
    updateMany: unsupported('updateMany'),
    deleteMany: unsupported('deleteMany'),
  };
}

const specifiedFilters: FiltersOf = ({ list }) =>
  list.filters.filter(({ extra }) => !extra).map(({ name }) => name);

/** An existing back end has no call for one record or for several, so its lists are searched. */
export const existingRecords = (catalog: Catalog) => ({
  ...sharedRecords(catalog, specifiedFilters),
  /** Reads the list until the record appears: narrowed first, where it can be, and then whole. */
  async getOne(name: string, { id, signal, meta }: GetOne) {
    const resource = catalog.get(name);
    const { key, list } = resource;
    const isWanted = (record: Values) => asText(record[key.name]) === String(id);
    const ofKey = list.filters.find(({ fields, extra }) => !extra && fields.includes(key));
    const narrow = ofKey
      ? { [ofKey.name]: id }
      : pick(meta?.filter ?? {}, specifiedFilters(resource));
    for (const filter of ofKey || Object.keys(narrow).length === 0 ? [narrow] : [narrow, {}]) {
      const read = await fetchAll(resource, filter, signal, ({ records }) =>
        records.some(isWanted),
      );
      const data = read.find(isWanted);
      if (data) return { data };
    }
    throw new ApiError(404, { message: `There is no ${resource.noun} ${id}` });
  },
  /** It cannot search, so it always gives all. */
  getOptions: (name: string, { signal }: GetOptions = {}) =>
    allOptions(catalog.get(name), {}, signal),
  async getMany(name: string, { ids, signal }: GetMany) {
    const [resource, wanted] = [catalog.get(name), new Set(ids.map(String))];
    const { data } = byKey(resource, await fetchAll(resource, {}, signal));
    return { data: data.filter(({ id }) => wanted.has(String(id))) };
  },
});

export const bundledRecords = (catalog: Catalog) => ({
  // `q` searches what a select shows of a record.
  ...sharedRecords(catalog, ({ list }) => [...list.filters.map(({ name }) => name), 'q']),
  getOne(name: string, { id, signal }: GetOne) {
    const { rest, path } = restFor(catalog.get(name));
    return rest.getOne<RaRecord>(path, { id, signal });
  },
  async getOptions(name: string, { q, signal }: GetOptions = {}): Promise<Options> {
    const resource = catalog.get(name);
    const { select, wire } = resource;
    const view = 'select';
    if (q === undefined || select.path || !wire.paged)
      return allOptions(resource, { view }, signal);
    const query = { view, q, limit: OPTIONS_AT_ONCE, orderBy: select.label.name };
    const { records, total } = await fetchPage(resource, wire.path, query, signal);
    return { data: records, total };
  },
  async getMany(name: string, { ids, signal, meta }: GetMany) {
    const resource = catalog.get(name);
    const { rest, path } = restFor(resource, { query: meta });
    const calls = Array.from({ length: Math.ceil(ids.length / KEYS_A_CALL) }, (_, at) =>
      rest.getMany<RaRecord>(path, {
        ids: ids.slice(at * KEYS_A_CALL, (at + 1) * KEYS_A_CALL),
        signal,
      }),
    );
    return byKey(
      resource,
      (await Promise.all(calls)).flatMap(({ data }) => data),
    );
  },
});
