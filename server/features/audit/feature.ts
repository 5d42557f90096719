import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { AUDIT_PAGE, type AuditFilters } from '../../../core/audit/wire';
import { CSV_TYPE } from '../../../core/files/writeCsv';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import type { Context, Feature } from '../../context';
import { attachment } from '../../http/attachment';
import { queryOf } from '../../http/body';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { defineInput } from '../../store/input';
import { entryFilter, matchingEntries, presentEntries } from './entries';
import { recordExport } from './export.operations';
import { auditFile } from './exportFile';
import { findEntry, itemsOf, maskItem, readItem, visibleNames, visibleSubjects } from './viewer';

const route = pageRoutes('Audit', [AUDIT_PAGE]);

const paging = defineInput({
  schema: Type.Object({
    limit: Type.Integer({ minimum: 1, maximum: MAX_PAGE_SIZE, default: 25 }),
    offset: Type.Integer({ minimum: 0, default: 0 }),
  }),
});

interface ById {
  Params: { id: string };
}

function addListRoutes(api: FastifyInstance, context: Context) {
  const properties = { ...entryFilter.schema.properties, ...paging.schema.properties };
  api.get(
    '/audit',
    route('List entries, newest first', { querystring: { type: 'object', properties } }),
    async (request) => {
      const [work, filter] = [readingAs(context, request), entryFilter.check(queryOf(request))];
      const { limit, offset } = paging.check(queryOf(request));
      const { entries } = await matchingEntries(work, filter);
      const { totalCount } = await entries
        .select((eb) => eb.fn.countAll<number>().as('totalCount'))
        .executeTakeFirstOrThrow();
      const page = await entries
        .selectAll()
        .orderBy('id', 'desc')
        .limit(limit)
        .offset(offset)
        .execute();
      return {
        items: await presentEntries(work, page, filter),
        pagination: { limit, offset, totalCount },
      };
    },
  );

  api.get(
    '/audit/filters',
    route('Name the resources and actions to filter by'),
    async (request): Promise<AuditFilters> => {
      const work = readingAs(context, request);
      const actions = work.db
        .selectFrom('sys_audit_entries')
        .select('action')
        .distinct()
        .orderBy('action');
      return {
        resources: [...visibleSubjects(work)].map(([value, { label }]) => ({ value, label })),
        actions: (await actions.where('resource', 'in', visibleNames(work)).execute()).map(
          ({ action }) => action,
        ),
      };
    },
  );

  api.get(
    '/audit/export',
    route('Download all matching entries as CSV', { querystring: entryFilter.schema }),
    async (request, reply) => {
      const [work, filter] = [readingAs(context, request), entryFilter.check(queryOf(request))];
      const matching = await matchingEntries(work, filter);
      await recordExport(context, request, 'audit', filter);
      return reply
        .type(CSV_TYPE)
        .header('content-disposition', attachment('audit.csv'))
        .send(Readable.from(auditFile(work, matching, filter), { objectMode: false }));
    },
  );
}

function addEntryRoutes(api: FastifyInstance, context: Context) {
  api.get<ById>('/audit/:id', route('Read one entry'), async (request) => {
    const work = readingAs(context, request);
    return (await presentEntries(work, [await findEntry(work, request.params.id)]))[0];
  });

  api.get<ById>(
    '/audit/:id/items',
    route("List an entry's records", { querystring: paging.schema }),
    async (request) => {
      const work = readingAs(context, request);
      const { limit, offset } = paging.check(queryOf(request));
      const items = itemsOf(work, await findEntry(work, request.params.id));
      const { totalCount } = await items
        .select((eb) => eb.fn.countAll<number>().as('totalCount'))
        .executeTakeFirstOrThrow();
      const page = await items
        .selectAll()
        .orderBy('position')
        .limit(limit)
        .offset(offset)
        .execute();
      return {
        items: page.map((item) => maskItem(work, readItem(item))),
        pagination: { limit, offset, totalCount },
      };
    },
  );
}

export default {
  routes(api, context) {
    addListRoutes(api, context);
    addEntryRoutes(api, context);
  },
} satisfies Feature;
