import type { RaRecord } from 'react-admin';
import type { Catalog } from '../../core/catalog';
import type { Resource } from '../../core/resource';
import { isObject, pick, sameValue, type Values } from '../../core/values';
import { MAX_PAGE_SIZE } from '../../core/wire';
import {
  allOptions,
  byKey,
  sharedRecords,
  type GetMany,
  type GetOne,
  type GetOptions,
  type Options,
} from './records';
import { KEYS_A_CALL, restFor } from './simpleRest';
import { encodeBody, partedSections } from './wireBody';
import { fetchPage } from './wireLists';

const OPTIONS_AT_ONCE = 200;

/** The bundled server keeps whatever is not sent. */
function bodyOf(resource: Resource, data: Values, previous: Values) {
  const values = { ...data };
  // The other side of a link is not the record's own: sent untouched, it would count as a change.
  for (const { name, inverseOf } of resource.fields)
    if (inverseOf && sameValue(data[name], previous[name])) delete values[name];
  // As a part, an unknown value would lose its type.
  for (const { name, children } of partedSections(resource)) {
    const [section, known] = [values[name], children.map((child) => child.name)];
    if (isObject(section)) values[name] = pick(section, known);
  }
  return encodeBody(resource, values);
}

// `q` searches what a select shows of a record.
const filtersOf = ({ list }: Resource) => [...list.filters.map(({ name }) => name), 'q'];

export const bundledRecords = (catalog: Catalog) => ({
  ...sharedRecords(catalog, { filtersOf, bodyOf, pageSize: MAX_PAGE_SIZE }),
  getOne(name: string, { id, signal }: GetOne) {
    const { rest, path } = restFor(catalog.get(name));
    return rest.getOne<RaRecord>(path, { id, signal });
  },
  async getOptions(name: string, { q, inGroup, signal }: GetOptions = {}): Promise<Options> {
    const resource = catalog.get(name);
    const { select, wire } = resource;
    const view = 'select';
    // A bare list has no total, so nothing would tell that it goes on.
    if (q === undefined || wire.bare)
      return allOptions(resource, { view, inGroup }, { signal, pageSize: MAX_PAGE_SIZE });
    const query = { view, q, inGroup, limit: OPTIONS_AT_ONCE, orderBy: select.label.name };
    const { records, total } = await fetchPage(resource, wire.path, query, signal);
    return { data: records, total };
  },
  async getMany(name: string, { ids, signal, meta }: GetMany) {
    const resource = catalog.get(name);
    const { rest, path } = restFor(resource, { query: meta });
    const calls = [];
    for (let at = 0; at < ids.length; at += KEYS_A_CALL)
      calls.push(rest.getMany<RaRecord>(path, { ids: ids.slice(at, at + KEYS_A_CALL), signal }));
    const records = (await Promise.all(calls)).flatMap(({ data }) => data);
    return byKey(resource, records);
  },
});
