import { Type } from 'typebox';
import { canOpen, rightTo } from '../../../core/access';
import {
  REQUEST_STATES,
  REQUEST_VIEWS,
  REQUESTS_PAGE,
  RULES,
  type Marks,
  type RequestSummary,
} from '../../../core/approvals';
import { asText } from '../../../core/values';
import { MAX_PAGE_SIZE } from '../../../core/wire';
import { approvalFault } from '../../../domain/approvalFaults';
import type { Actor, Work } from '../../context';
import { isAlways, readRules } from '../../engine/gate';
import { serverFault } from '../../faults';
import { keyOf } from '../../http/resourceRoutes';
import { inPeriod, PAGING, PERIOD, signedInQueries } from '../../http/queries';
import { forEachPaced, mapPaced } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { mayView } from '../../store/disclosure';
import { inputOf } from '../../store/input';
import { findByKeys, resourceNamed } from '../../store/query';
import { isAuthor, maySeeAll, whyNot } from './people';
import { presentRequest, presentWhole } from './present';
import { TAG } from './steps';
import {
  findRequest,
  OPEN,
  parsed,
  requestsIn,
  tables,
  type Audience,
  type Request,
} from './store';

const query = signedInQueries(TAG);

type Owned = Pick<Request, 'authorId' | 'tokenId'> & { audience: string };

/** Many requests have the same audience. */
function viewer(actor: Actor) {
  const known = new Map<string, boolean>();
  return (row: Owned) => {
    const sees = known.get(row.audience) ?? maySeeAll(actor, JSON.parse(row.audience) as Audience);
    known.set(row.audience, sees);
    return sees || isAuthor(actor, row);
  };
}

const OWNED = ['id', 'authorId', 'tokenId', 'audience'] as const;

/** Those of the requests that the actor may see. */
export async function visibleAmong({ db, actor }: Work, ids: string[]) {
  const rows = await requestsIn(db).select(OWNED).where('id', 'in', ids.map(Number)).execute();
  return rows.filter(viewer(actor)).map(({ id }) => id);
}

/** What waits for the actor: to approve, to review, or to learn what went wrong. */
async function inboxOf({ context, db, actor }: Work, period = {}): Promise<Request[]> {
  const rows = await requestsIn(db)
    .selectAll()
    .where(inPeriod('createdAt', period))
    .where((eb) =>
      eb.or([
        eb('state', '=', 'waiting').and('authorId', '<>', actor.id),
        eb('needsReview', '=', 1),
        eb('isNews', '=', 1).and('authorId', '=', actor.id),
      ]),
    )
    .orderBy('needsReview', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const inbox: Request[] = [];
  await forEachPaced(rows, (row, request = parsed(row)) => {
    const steps = ['approve', 'review', 'dismiss'] as const;
    if (steps.some((step) => !whyNot(step, actor, request, context))) inbox.push(request);
  });
  return inbox;
}

const filter = inputOf({
  view: Type.Optional(
    Type.Enum(REQUEST_VIEWS, { description: 'What waits for you, or what the clock will do.' }),
  ),
  state: Type.Optional(Type.Enum(REQUEST_STATES)),
  ...PERIOD,
  ...PAGING,
});

export async function idsMatching(
  work: Work,
  { view, state, ...period }: Partial<ReturnType<typeof filter.check>>,
) {
  if (view === 'inbox')
    return (await inboxOf(work, period)).flatMap((each) =>
      (state ?? each.state) === each.state ? each.id : [],
    );
  let rows = requestsIn(work.db).select(OWNED).where(inPeriod('createdAt', period));
  if (state) rows = rows.where('state', '=', state);
  if (view === 'upcoming') {
    rows = rows
      .where('dueAt', 'is not', null)
      .where((eb) => eb('state', '<>', 'waiting').or('runAt', 'is not', null))
      .orderBy('dueAt');
  }
  const [ids, sees] = [[] as number[], viewer(work.actor)];
  await forEachPaced(
    await rows.orderBy('id', 'desc').execute(),
    (row) => sees(row) && ids.push(row.id),
  );
  return ids;
}

async function summaryOf(work: Work): Promise<RequestSummary> {
  const { context, db, actor } = work;
  const rules = await readRules(db);
  const isInUse = Boolean(
    rules[0] ?? (await requestsIn(db).select('id').limit(1).executeTakeFirst()),
  );
  if (!isInUse) return { inbox: 0, overrides: 0, isInUse, alwaysHeld: [], marked: [] };
  const inbox = await inboxOf(work);
  const own = rules[0] ? [{ page: `/${RULES}`, verbs: ['edit', 'remove'] as const }] : [];
  const marked = [];
  const isAnyOpen = await requestsIn(db)
    .select('id')
    .where((eb) => eb('state', 'in', OPEN).or('dueAt', 'is not', null))
    .limit(1)
    .executeTakeFirst();
  for (const resource of isAnyOpen ? context.catalog.resources : []) {
    const marks = tables(db).selectFrom('change_request_marks').select('key').limit(1);
    if (
      mayView(work, resource) &&
      (await marks.where('resource', '=', resource.name).executeTakeFirst())
    )
      marked.push(resource.name);
  }
  return {
    inbox: inbox.length,
    overrides: inbox.filter(({ needsReview, authorId }) => needsReview && authorId !== actor.id)
      .length,
    isInUse,
    alwaysHeld: [...rules.filter(isAlways), ...own]
      .filter(({ page }) => canOpen(actor, page))
      .flatMap(({ page, verbs }) => verbs.map((verb) => rightTo(page, verb))),
    marked,
  };
}

async function marksOn(work: Work, asked: { resource: string; keys: string[] }): Promise<Marks> {
  const resource = resourceNamed(work, asked.resource);
  if (!resource) throw fieldError({ resource: serverFault('query.noList') });
  if (!mayView(work, resource)) throw new Refusal(403, serverFault('access.page'));
  const { name } = resource.key;
  const keys = asked.keys.map((key) => keyOf(resource, { [name]: key }));
  const own = [...(await findByKeys(work, resource, keys, [name])).values()];
  const rows = await requestsIn(work.db)
    .innerJoin('change_request_marks as mark', 'mark.requestId', 'id')
    .select([...OWNED, 'state', 'runAt', 'revertAt', 'mark.key'])
    .where('mark.resource', '=', resource.name)
    .where('mark.key', 'in', ['', ...own.map((record) => asText(record[name]))])
    .orderBy('id', 'desc')
    .execute();
  const sees = viewer(work.actor);
  return Object.fromEntries(
    rows.map(({ key, state, ...row }) => {
      const at = OPEN.includes(state) ? row.runAt : row.revertAt;
      return [key, sees(row) ? { id: row.id, state, at } : { id: null, state, at: null }];
    }),
  );
}

export const routes = [
  query(`GET ${REQUESTS_PAGE}`, 'List your requests, and those whose records you may see', {
    description:
      'A request is `waiting` for approval, `scheduled`, `applied`, `reverted`, `rejected` ' +
      'or `withdrawn`. It is `stale` if its records or rights have changed. It is `missed` ' +
      'if nobody approved it in time, the server was over 15 minutes late, or its command ' +
      'was not confirmed.',
    input: filter,
    async answer(work, asked) {
      const [{ limit, offset }, ids] = [asked, await idsMatching(work, asked)];
      const page = ids.slice(offset, offset + limit);
      const rows = await requestsIn(work.db)
        .selectAll()
        .where('id', 'in', [0, ...page])
        .execute();
      const items = await mapPaced(
        rows.sort((a, b) => page.indexOf(a.id) - page.indexOf(b.id)),
        (row) => presentRequest(work.context, work.actor, parsed(row)),
      );
      return { items, pagination: { limit, offset, totalCount: ids.length } };
    },
  }),
  query(`GET ${REQUESTS_PAGE}/summary`, 'Count what waits for you', { answer: summaryOf }),
  query(
    `POST ${REQUESTS_PAGE}/marks`,
    'Tell which of these records have a request that is still to run, or to be reverted',
    {
      input: inputOf({
        resource: Type.String(),
        keys: Type.Array(Type.String(), { maxItems: MAX_PAGE_SIZE }),
      }),
      answer: marksOn,
    },
  ),
  query(`GET ${REQUESTS_PAGE}/:id`, 'Read one request, with its preview', {
    description:
      '`can` has the steps that you may take, `sequel` how its grants have fared, and ' +
      '`skipped` the first 100 things that its revert left. Secrets are masked for ' +
      'everyone.',
    async answer(work, { id }) {
      const request = await findRequest(work.db, id);
      if (!isAuthor(work.actor, request) && !maySeeAll(work.actor, request.audience))
        throw new Refusal(404, approvalFault('step.missing'));
      return presentWhole(work, request);
    },
  }),
];
