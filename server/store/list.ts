import { Type } from 'typebox';
import type { Resource } from '../../core/resource';
import { Choice } from '../../core/schema';
import { asList, type Values } from '../../core/values';
import { MAX_PAGE_SIZE, type ListBody } from '../../core/wire';
import type { Work } from '../context';
import { serverFault } from '../faults';
import { recordWriter } from '../recordText';
import { fieldError, Refusal } from '../refusal';
import { countRows } from './count';
import { conditionsOf, namedLike, withKeys } from './filters';
import { defineInput } from './input';
import { readPage } from './page';
import { readableFields } from './query';
import { fromColumn, fromColumnUnparsed, isPlainValue, StoredJson } from './storage';

const DEFAULT_LIMIT = 25;

export const paging = defineInput({
  schema: Type.Object({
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
  }),
});

/** What every list takes besides its filters, its paging and `ids[]`. */
export const selecting = defineInput({
  schema: Type.Object({
    q: Type.Optional(
      Type.String({ title: 'q', description: "Any part of the select's label, hint or key." }),
    ),
    view: Type.Optional(
      Choice({ select: 'select' }, { title: 'view', description: "Only the select's fields." }),
    ),
  }),
});

function sortField(resource: Resource, orderBy: string | undefined, readable?: string[]) {
  const usual = resource.list.sort.field;
  const asked = orderBy === resource.wire.sortName ? usual : orderBy?.replace(/^_id$/, 'id');
  const name = asked ?? (readable?.includes(usual) === false ? 'id' : usual);
  const field = resource.fields.find((candidate) => candidate.name === name);
  if (!field || !isPlainValue(field)) {
    throw fieldError({ orderBy: serverFault('query.unsortable', { label: resource.title, name }) });
  }
  if (readable && !readable.includes(name)) {
    throw new Refusal(
      403,
      serverFault('access.sort', { label: resource.title, field: field.label }),
    );
  }
  return field;
}

export async function listRecords(
  work: Work,
  resource: Resource,
  query: Values,
  decode = fromColumn,
): Promise<ListBody> {
  const readable = readableFields(work, resource);
  const asked = paging.check({ input: query, encoding: 'text' });
  const { offset = 0, orderBy, direction } = asked;
  const field = sortField(resource, orderBy, readable);
  const descending =
    (direction ?? (orderBy ? 'ASC' : resource.list.sort.order)).toUpperCase() === 'DESC';
  const conditions = conditionsOf(work, resource, query, readable);
  const { q, view } = selecting.check({ input: query, encoding: 'text' });
  const hasKeys = query.ids !== undefined;
  if (hasKeys) conditions.push(withKeys(work, resource, asList(query.ids)));
  if (q) conditions.push(namedLike(work, resource, q));
  const totalCount = await countRows(work, resource, conditions);
  const limit = asked.limit ?? (resource.wire.paged && !hasKeys ? DEFAULT_LIMIT : totalCount);
  const pagination = { limit, offset, totalCount };
  if (offset >= totalCount) return { items: [], pagination };

  const size = Math.min(limit, totalCount - offset);
  const page = { conditions, field, descending, offset, size, totalCount, decode };
  const only = view ? resource.select.readable : readable;
  const items = await readPage(work, resource, { ...page, readable: only });
  if (!only) await work.context.hooksOf(resource).present?.(work, items);
  return { items, pagination };
}

export async function listAsJson(work: Work, resource: Resource, query: Values): Promise<string> {
  // A feature that completes the records needs their real values.
  const decode = work.context.hooksOf(resource).present ? fromColumn : fromColumnUnparsed;
  const { items, pagination } = await listRecords(work, resource, query, decode);
  const textOf = recordWriter((value) =>
    value instanceof StoredJson ? value.text : JSON.stringify(value),
  );
  const list = `[${items.map(textOf).join()}]`;
  return resource.wire.bare ? list : `{"items":${list},"pagination":${JSON.stringify(pagination)}}`;
}
