import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import type { Resource } from '../../core/resource';
import type { Values } from '../../core/values';
import { MAX_PAGE_SIZE, type ListBody } from '../../core/wire';
import { readingAs } from '../auth/guard';
import type { Context, Work } from '../context';
import { fieldError, HttpError } from '../http/errors';
import { defineInput, queryOf } from '../http/validation';
import { recordWriter } from '../recordText';
import { readableFields, readAccess } from './access';
import { countRows } from './count';
import { describeList, describeSelect } from './describe';
import { conditionsOf } from './filters';
import { readPage } from './page';
import { readAll } from './query';
import { fromColumn, fromColumnUnparsed, isPlainValue, StoredJson } from './storage';

const DEFAULT_LIMIT = 25;

const paging = defineInput({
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

function sortField(resource: Resource, orderBy: string | undefined, readable?: string[]) {
  const usual = resource.list.sort.field;
  const asked = orderBy === resource.wire.sortName ? usual : orderBy?.replace(/^_id$/, 'id');
  const name = asked ?? (readable?.includes(usual) === false ? 'id' : usual);
  const field = resource.fields.find((candidate) => candidate.name === name);
  if (!field || !isPlainValue(field)) {
    throw fieldError({ orderBy: `${resource.title} cannot be sorted by "${name}"` });
  }
  if (readable && !readable.includes(name)) {
    throw new HttpError(403, `You may not sort ${resource.title} by ${field.label}`);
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
  const totalCount = await countRows(work, resource, conditions);
  const limit = asked.limit ?? (resource.wire.paged ? DEFAULT_LIMIT : totalCount);
  const pagination = { limit, offset, totalCount };
  if (offset >= totalCount) return { items: [], pagination };

  const size = Math.min(limit, totalCount - offset);
  const page = { conditions, field, descending, offset, size, totalCount, readable, decode };
  const items = await readPage(work, resource, page);
  if (!readable) await work.context.hooksOf(resource).present?.(work, items);
  return { items, pagination };
}

async function listAsJson(work: Work, resource: Resource, query: Values): Promise<string> {
  // A feature that completes the records needs their real values.
  const decode = work.context.hooksOf(resource).present ? fromColumn : fromColumnUnparsed;
  const { items, pagination } = await listRecords(work, resource, query, decode);
  const textOf = recordWriter((value) =>
    value instanceof StoredJson ? value.text : JSON.stringify(value),
  );
  const list = `[${items.map(textOf).join()}]`;
  return resource.wire.bare ? list : `{"items":${list},"pagination":${JSON.stringify(pagination)}}`;
}

export function addListRoutes(api: FastifyInstance, context: Context, resource: Resource): void {
  const config = { access: readAccess(context, resource) };
  api.get(
    resource.wire.path,
    { config, schema: describeList(resource, paging.schema) },
    (request, reply) => {
      reply.type('application/json; charset=utf-8');
      return listAsJson(readingAs(context, request), resource, queryOf(request).input);
    },
  );
  const { path, readable } = resource.select;
  if (path) {
    api.get(path, { config, schema: describeSelect(resource) }, (request) =>
      readAll(readingAs(context, request), resource, readable),
    );
  }
}
