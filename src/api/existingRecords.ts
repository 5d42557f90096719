import type { Identifier } from 'react-admin';
import type { Catalog } from '../../core/catalog';
import { coreFault } from '../../core/faults/fault';
import { isShown, type Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import { asObject, asText, isBlank, pick, type Values } from '../../core/values';
import { inOwnWords } from '../i18n/language';
import { ApiError } from './ApiError';
import { getLimitChoices } from './calls/limits';
import {
  allOptions,
  byKey,
  sharedRecords,
  type GetMany,
  type GetOne,
  type GetOptions,
  type Options,
} from './records';
import { encodeBody, partedSections } from './wireBody';
import { fetchAll, type Page } from './wireLists';

/** The bundled server's own fields, what only a form needs, and what a back end works out itself. */
const isUnasked = ({ name, extra, readOnly, schema }: Field, previous: Values) =>
  extra ? !(name in previous) : schema.writeOnly || (readOnly && name !== 'id');

/**
 * A record as an existing back end takes it. That one may store whatever it is sent and nothing
 * else, so an old `closed` must not go back, and a field that the form hides must not go missing.
 */
export function forExistingBackEnd(fields: readonly Field[], data: Values, previous: Values) {
  const values = { ...data };
  for (const field of fields) {
    const { name } = field;
    const old = previous[name];
    if (isUnasked(field, previous)) {
      delete values[name];
    } else if (old !== undefined && !(name in data) && !isShown(field, data)) {
      const cleared = field.kind === 'list' ? [] : null;
      values[name] = isShown(field, previous) && !isBlank(old) ? cleared : old;
    }
  }
  return values;
}

/** An existing back end knows a section only as its parts, so those are emptied one by one. */
const emptied = (section: unknown) =>
  Object.fromEntries(Object.keys(asObject(section)).map((name) => [name, null]));

export function existingBody(resource: Resource, data: Values, previous: Values = {}) {
  const values = forExistingBackEnd(resource.fields, data, previous);
  for (const { name } of partedSections(resource))
    if (values[name] === null) values[name] = emptied(previous[name]);
  return encodeBody(resource, values);
}

const specifiedFilters = ({ list }: Resource) =>
  list.filters.filter(({ extra }) => !extra).map(({ name }) => name);

/** An existing back end has no call for one record or for several, so its lists are searched. */
export const existingRecords = (catalog: Catalog) => ({
  ...sharedRecords(catalog, { filtersOf: specifiedFilters, bodyOf: existingBody }),
  /** Reads the list until the record appears: narrowed first, where it can be, and then whole. */
  async getOne(name: string, { id, signal, meta }: GetOne) {
    const resource = catalog.get(name);
    const { key, list } = resource;
    const isWanted = (record: Values) => asText(record[key.name]) === String(id);
    const onPage = ({ records }: Page) => records.some(isWanted);
    const ofKey = list.filters.find(({ fields, extra }) => !extra && fields.includes(key));
    const narrow = ofKey
      ? { [ofKey.name]: id }
      : pick(meta?.filter ?? {}, specifiedFilters(resource));
    for (const filter of ofKey || Object.keys(narrow).length === 0 ? [narrow] : [narrow, {}]) {
      const data = (await fetchAll(resource, filter, { signal, onPage })).find(isWanted);
      if (data) return { data };
    }
    throw new ApiError(404, {
      message: inOwnWords(coreFault('record.missing', { noun: resource.noun, id })),
    });
  },
  /** It cannot search, so it always gives all. */
  async getOptions(name: string, { forLimits, signal }: GetOptions = {}): Promise<Options> {
    if (!forLimits) return allOptions(catalog.get(name), {}, { signal });
    const rows = await getLimitChoices(name, { signal });
    return {
      data: rows.map(({ value, label, partnerId, partnerName }) => ({
        id: value as Identifier,
        name: label,
        partnerGroupId: partnerId,
        partnerName,
      })),
    };
  },
  async getMany(name: string, { ids, signal }: GetMany) {
    const [resource, wanted] = [catalog.get(name), new Set(ids.map(String))];
    const { data } = byKey(resource, await fetchAll(resource, {}, { signal }));
    return { data: data.filter(({ id }) => wanted.has(String(id))) };
  },
});
