import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { pick } from '../../../core/values';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import { SYSTEM, type Context, type Feature } from '../../context';
import { headOf } from '../../engine/audit/chain';
import { queryOf } from '../../http/body';
import { describeStored } from '../../http/describeResource';
import { defineInput } from '../../store/input';
import { columnOf, readRecords, rowsOf } from '../../store/query';
import { isStored } from '../../store/storage';
import { changesSince } from './changes';
import { CURSOR_PATTERN, cursorAt } from './cursor';
import { PUBLISHED } from './published';
import { answering, PLATFORM, platformRoute } from './routeOptions';

const limit = Type.Integer({ minimum: 1, maximum: MAX_PAGE_SIZE, default: MAX_PAGE_SIZE });

const pageQuery = defineInput({
  schema: Type.Object({
    after: Type.Integer({ default: 0, description: "The page before's `next`." }),
    limit,
  }),
});

const feedQuery = defineInput({
  schema: Type.Object({ cursor: Type.String({ pattern: CURSOR_PATTERN }), limit }),
});

function addListRoute(app: FastifyInstance, context: Context, kind: string, name: string) {
  const resource = context.catalog.get(name);
  const work = { context, db: context.database.reader, actor: SYSTEM };
  // Only what is stored, which is what the feed keeps up to date.
  const stored = [...resource.fields.filter(isStored).map((field) => field.name), 'version'];
  const options = platformRoute(`List ${kind}, by id`, {
    querystring: pageQuery.schema,
    response: answering({
      items: { type: 'array', items: describeStored(resource) },
      next: { type: ['integer', 'null'] },
      cursor: { type: 'string' },
    }),
  });
  app.get(`${PLATFORM}/${kind}`, options, async (request) => {
    const query = pageQuery.check(queryOf(request));
    // Taken first: a change during the read is then in the feed, even if it is in the page too.
    const cursor = await cursorAt(work.db, await headOf(work.db));
    const id = columnOf(resource, 'id');
    const rows = rowsOf(work, resource).where(id, '>', query.after).orderBy(id).limit(query.limit);
    const items = (await readRecords(work, resource, rows)).map((record) => pick(record, stored));
    return { items, next: items.length < query.limit ? null : items.at(-1)?.id, cursor };
  });
}

export default {
  rootRoutes(app, context) {
    for (const [kind, name] of Object.entries(PUBLISHED)) addListRoute(app, context, kind, name);

    const change = {
      kind: { enum: Object.keys(PUBLISHED) },
      removed: { type: 'boolean' },
      record: { type: 'object' },
    };
    const options = platformRoute('List what has changed since a cursor, oldest first', {
      querystring: feedQuery.schema,
      response: answering({
        changes: { type: 'array', items: { type: 'object', properties: change } },
        cursor: { type: 'string' },
        more: { type: 'boolean' },
      }),
    });
    app.get(`${PLATFORM}/changes`, options, (request) => {
      const query = feedQuery.check(queryOf(request));
      return changesSince(context.database.reader, query.cursor, query.limit);
    });

    app.get(`${PLATFORM}/openapi.json`, { config: { access: 'platform' } }, () => {
      const { paths = {}, ...document } = app.swagger();
      return {
        ...document,
        paths: pick(
          paths,
          Object.keys(paths).filter((path) => path.startsWith(PLATFORM)),
        ),
      };
    });
  },
} satisfies Feature;
