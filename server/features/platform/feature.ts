import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { Type } from 'typebox';
import { pick, type Values } from '../../../core/values';
import type { Context, Feature } from '../../context';
import type { Db } from '../../db/database';
import { headOf, restoreEntries } from '../../engine/audit/chain';
import { FIRST_HASH } from '../../engine/audit/hashing';
import { itemReader } from '../../engine/audit/sharedValues';
import { serverFault } from '../../faults';
import { queryOf } from '../../http/body';
import { goingThrough, objectInParts, sendJson } from '../../http/jsonInParts';
import { FULL_PAGES } from '../../http/queries';
import { recordsById } from '../../http/recordsInParts';
import { describeStored } from '../../http/resourceRoutes';
import { fieldError } from '../../refusal';
import { asSystem } from '../../scope';
import { inputOf } from '../../store/input';
import { isStored } from '../../store/storage';
import { dealerWithholder, IS_ENABLED } from '../dealers/published';
import { asPublished } from '../operators/secrets';
import { answering, PLATFORM, platformRoute } from './routeOptions';

/** What a game back end may read, and the resource behind each name. */
export const PUBLISHED = {
  tables: 'tables',
  'game-types': 'game-types',
  sources: 'sources',
  operators: 'operators',
  'back-operators': 'engine-operators',
  currencies: 'currencies',
  dealers: 'dealers',
  limits: 'limits',
  blocks: 'chat-blocks',
  state: 'release-state',
};

const published = (resource: string, record: Values) =>
  resource === 'operators' ? asPublished(record) : record;

// A cursor is an audit entry's number, the position within it if a page ended there, and the start
// of the entry's hash. After a restore the same number names another entry, and the hash shows that.

const CURSOR_PATTERN = '^(\\d{1,15})(?:-(\\d{1,15}))?(?:\\.([\\da-f]{16}))?$';

async function markOf(db: Db, entry: number): Promise<string | undefined> {
  const stored = db.selectFrom('sys_audit_entries').select('hash').where('id', '=', entry);
  const hash = entry === 0 ? FIRST_HASH : (await stored.executeTakeFirst())?.hash;
  return hash?.slice(0, 16);
}

const cursorAt = async (db: Db, entry: number, position?: number) =>
  `${entry}${position === undefined ? '' : `-${position}`}.${await markOf(db, entry)}`;

/** The place that a cursor names, or a refusal if this data never passed through it. */
async function readCursor(db: Db, cursor: string) {
  const [, number, position, given] = new RegExp(CURSOR_PATTERN).exec(cursor) ?? [];
  const entry = Number(number);
  const mark = await markOf(db, entry);
  // One without a hash was given before any restore that has an entry.
  const isLost = given
    ? given !== mark
    : !mark || (await restoreEntries(db).where('id', '<=', entry).executeTakeFirst());
  if (isLost) throw fieldError({ cursor: serverFault('platform.cursorAhead') }, 409);
  return { entry, position: Number(position ?? Number.MAX_SAFE_INTEGER) };
}

const NAMES = new Map(Object.entries(PUBLISHED).map(([name, resource]) => [resource, name]));

async function changesSince(context: Context, cursor: string, limit: number) {
  const db = context.database.reader;
  const { entry, position } = await readCursor(db, cursor);
  const head = await headOf(db);
  const found = await db
    .selectFrom('sys_audit_items')
    .select(['entryId', 'position', 'resource', 'key', 'before', 'after'])
    .where(sql<boolean>`("entryId", position) > (${entry}, ${position})`)
    .where('entryId', '<=', head)
    .where('resource', 'in', [...NAMES.keys()])
    .orderBy('entryId')
    .orderBy('position')
    .limit(limit + 1)
    .execute();
  const items = found.slice(0, limit);
  const last = found.length > limit ? items.at(-1) : undefined;
  const rest = {
    cursor: await cursorAt(db, last?.entryId ?? head, last?.position),
    more: last !== undefined,
  };
  const read = itemReader({ db, context });
  const hasDealers = items.some(({ resource }) => resource === 'dealers');
  const withheld = hasDealers ? await dealerWithholder(db) : undefined;
  const changes = goingThrough(items, async (some) =>
    (await read(some)).map(({ resource, before, after }) =>
      JSON.stringify({
        kind: NAMES.get(resource),
        removed: after === null,
        record: published(resource, after ?? before ?? {}),
        ...(resource === 'dealers' && withheld?.(after ?? before ?? {})),
      }),
    ),
  );
  return objectInParts('changes', changes, () => rest);
}

const { limit } = FULL_PAGES;

const pageQuery = inputOf({
  after: Type.Integer({ default: 0, description: "The page before's `next`." }),
  limit,
});

const feedQuery = inputOf({ cursor: Type.String({ pattern: CURSOR_PATTERN }), limit });

function addListRoute(app: FastifyInstance, context: Context, kind: string, name: string) {
  const resource = context.catalog.get(name);
  const work = asSystem(context);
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
  app.get(`${PLATFORM}/${kind}`, options, async (request, reply) => {
    const query = pageQuery.check(queryOf(request));
    // Taken first: a change during the read is then in the feed, even if it is in the page too.
    const cursor = await cursorAt(work.db, await headOf(work.db));
    const shape = (record: Values) => published(name, pick(record, stored));
    const where = name === 'dealers' ? IS_ENABLED : undefined;
    const { next, place } = recordsById(work, resource, { ...query, where, shape });
    const rest = () => ({ next: place.hasEnded ? null : place.after, cursor });
    return sendJson(reply, objectInParts('items', next, rest));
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
      description:
        'Store each `record` under its kind and `id`, or drop it if `removed`. A disabled ' +
        'dealer comes as removed, and whole again once enabled. From `previousSecretUntil` ' +
        'on, not even older changes give that secret.',
      querystring: feedQuery.schema,
      response: answering({
        changes: { type: 'array', items: { type: 'object', properties: change } },
        cursor: { type: 'string' },
        more: { type: 'boolean' },
      }),
    });
    app.get(`${PLATFORM}/changes`, options, async (request, reply) => {
      const query = feedQuery.check(queryOf(request));
      return sendJson(reply, await changesSince(context, query.cursor, query.limit));
    });

    app.get(`${PLATFORM}/openapi.json`, { config: { access: 'platform' } }, () => {
      const { paths = {}, ...document } = app.swagger();
      const own = Object.keys(paths).filter((path) => path.startsWith(PLATFORM));
      return { ...document, paths: pick(paths, own) };
    });
  },
} satisfies Feature;
