import { Type } from 'typebox';
import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import { Choice } from '../../core/schema';
import { hideSecrets } from '../../core/secrets';
import { asList, type Values } from '../../core/values';
import { MAX_PAGE_SIZE, type ListBody } from '../../core/wire';
import type { Work } from '../context';
import { serverFault } from '../faults';
import { fieldError, Refusal } from '../refusal';
import { countRows } from './count';
import { readableFields } from './disclosure';
import { conditionsOf, inGroups, mayCompare, namedLike, withKeys } from './filters';
import { inputOf } from './input';
import { readPage } from './listPage';
import { fromColumn, fromColumnUnparsed, isPlainValue, storedWriter } from './storage';

export const DEFAULT_LIMIT = 25;

export const paging = inputOf({
  limit: Type.Optional(Type.Integer({ title: 'limit', minimum: 1, maximum: MAX_PAGE_SIZE })),
  offset: Type.Optional(Type.Integer({ title: 'offset', minimum: 0 })),
  orderBy: Type.Optional(Type.String({ title: 'orderBy' })),
  direction: Type.Optional(
    Type.String({
      title: 'direction',
      pattern: '^([Aa]|[Dd][Ee])[Ss][Cc]$',
      'x-message': 'The direction must be ASC or DESC',
    }),
  ),
});

/** What every list takes besides its filters, its paging and `ids[]`. */
export const selecting = inputOf({
  q: Type.Optional(
    Type.String({ title: 'q', description: "Any part of the select's label, hint or key." }),
  ),
  inGroup: Type.Optional(
    Type.Array(Type.String(), {
      title: 'inGroup',
      description: "Values of the field that the select's options are grouped by.",
    }),
  ),
  view: Type.Optional(
    Choice({ select: 'select' }, { title: 'view', description: "Only the select's fields." }),
  ),
});

function sortField(
  work: Work,
  resource: Resource,
  orderBy: string | undefined,
  readable?: string[],
) {
  const usual = resource.list.sort.field;
  const asked = orderBy === resource.wire.sortName ? usual : orderBy?.replace(/^_id$/, 'id');
  const named = (wanted: string) => resource.fields.find((each) => each.name === wanted);
  const isAllowed = (each?: Field) => each && mayCompare(work, resource, each, readable);
  const name = asked ?? (isAllowed(named(usual)) ? usual : 'id');
  const field = named(name);
  if (!field || !isPlainValue(field)) {
    throw fieldError({ orderBy: serverFault('query.unsortable', { label: resource.title, name }) });
  }
  if (!isAllowed(field)) {
    const fault = serverFault('access.sort', { label: resource.title, field: field.label });
    throw new Refusal(403, fault);
  }
  return field;
}

/** The order and the page that a list's query asks for. */
export function pageAsked(work: Work, resource: Resource, query: Values, readable?: string[]) {
  const asked = paging.check({ input: query, encoding: 'text' });
  const { limit, offset = 0, orderBy, direction } = asked;
  const field = sortField(work, resource, orderBy, readable);
  const descending =
    (direction ?? (orderBy ? 'ASC' : resource.list.sort.order)).toUpperCase() === 'DESC';
  return { limit, offset, field, descending };
}

/** It hides every secret. */
export function listRecords(work: Work, resource: Resource, query: Values, decode = fromColumn) {
  const readable = readableFields(work, resource);
  const usual = () => listStored(work, resource, query, readable, decode);
  return (!readable && work.context.hooksOf(resource).list?.(work, query, usual)) || usual();
}

async function listStored(
  work: Work,
  resource: Resource,
  query: Values,
  readable: string[] | undefined,
  decode: typeof fromColumn,
): Promise<ListBody> {
  const { offset, field, descending, ...asked } = pageAsked(work, resource, query, readable);
  const conditions = await conditionsOf(work, resource, query, readable);
  const { q, view, inGroup } = selecting.check({ input: query, encoding: 'text' });
  const hasKeys = query.ids !== undefined;
  if (hasKeys) conditions.push(withKeys(work, resource, asList(query.ids)));
  if (q) conditions.push(namedLike(work, resource, q));
  if (inGroup?.length) conditions.push(inGroups(work, resource, inGroup));
  const totalCount = await countRows(work, resource, conditions);
  const limit = asked.limit ?? (resource.wire.paged && !hasKeys ? DEFAULT_LIMIT : totalCount);
  const pagination = { limit, offset, totalCount };
  if (offset >= totalCount) return { items: [], pagination };

  const size = Math.min(limit, totalCount - offset);
  const page = { conditions, field, descending, offset, size, totalCount, decode };
  const only = view ? resource.select.readable : readable;
  const items = await readPage(work, resource, { ...page, readable: only });
  if (!only) await work.context.hooksOf(resource).present?.(work, items);
  return { items: items.map((item) => hideSecrets(resource.fields, item)), pagination };
}

export async function listAsJson(work: Work, resource: Resource, query: Values): Promise<string> {
  // A feature that completes the records needs their real values.
  const decode = work.context.hooksOf(resource).present ? fromColumn : fromColumnUnparsed;
  const { items, pagination } = await listRecords(work, resource, query, decode);
  const list = `[${items.map(storedWriter()).join()}]`;
  return resource.wire.bare ? list : `{"items":${list},"pagination":${JSON.stringify(pagination)}}`;
}
