import { sql } from 'kysely';
import { asList, type Values } from '../../../core/values';
import type { ListBody } from '../../../core/wire';
import { tableAmount } from '../../../domain/limits/amounts';
import { limitFault } from '../../../domain/limits/faults';
import type { Limit } from '../../../domain/limits/limit';
import type { Change, Feature, Work } from '../../context';
import { batchesOf, readMeta, writeBatches, writeMeta, type Db } from '../../db/database';
import { INTEGER, TEXT, type TableSpec } from '../../db/tableSpec';
import { itemReader } from '../../engine/audit/sharedValues';
import { readMoment } from '../../http/queries';
import { forEachPaced, inBatches } from '../../pace';
import { fieldError } from '../../refusal';
import { filterValues } from '../../store/filters';
import { DEFAULT_LIMIT, pageAsked } from '../../store/list';
import { isInScope, readAll } from '../../store/query';
import { loadKnown } from './known';
import { asLimit, AT_A_TIME, findLimits, idsOf, limitRows, limitsOf, type Choice } from './store';
import { boundsOf, refuseNegative } from './worth';

// A limit stood at some time as the audit's first later change found it, or else as it is now. The
// audit finds a limit only by its id, so the ids of those that have gone are kept beside it.

const PLACE = ['partnerId', 'tableId', 'currency'] as const;

export const GONE: TableSpec = {
  name: 'limits_gone',
  columns: { partnerId: INTEGER, tableId: INTEGER, currency: TEXT, id: INTEGER },
  primaryKey: [...PLACE, 'id'],
};

type Step = Pick<Change, 'before' | 'after'>;

/** A limit leaves its place when it is removed, or when a pull gives its id to another. */
export function noteGone({ db }: Pick<Work, 'db'>, steps: Step[]) {
  const rows = steps.flatMap(({ before, after }) => {
    if (!before || (after && PLACE.every((name) => before[name] === after[name]))) return [];
    const { partnerId, tableId, currency, id } = before;
    return { partnerId, tableId, currency, id };
  });
  return writeBatches(db, GONE.name, batchesOf(rows, 4), { key: GONE.primaryKey });
}

/** Finds those that earlier releases removed. */
export const takeOverGone: Feature['takeOver'] = async ({ db, secretKey }) => {
  if (await readMeta(db, GONE.name)) return;
  const read = itemReader({ db, context: { secretKey } });
  const items = db
    .selectFrom('sys_audit_items')
    .select(['entryId', 'position', 'resource', 'key', 'before', 'after'])
    .where('resource', '=', 'limits')
    .where('after', 'is', null)
    .orderBy('entryId')
    .orderBy('position')
    .limit(AT_A_TIME);
  for (let page = await items.execute(); page.length > 0;) {
    await noteGone({ db }, await read(page));
    const { entryId, position } = page.at(-1) ?? {};
    page = await items
      .where(sql<boolean>`("entryId", position) > (${entryId}, ${position})`)
      .execute();
  }
  await writeMeta(db, GONE.name, 'found');
};

/** Clocks differ a little. Any later time is a slip, to which today's limits are no answer. */
const MOST_AHEAD_MS = 5 * 60 * 1000;

export function readAsOf(given: unknown): string {
  const time = readMoment('asOf', given);
  if (Date.parse(time) <= Date.now() + MOST_AHEAD_MS) return time;
  throw fieldError({ asOf: limitFault('past.future', { time }) });
}

/** The first change after the time to each of these limits. */
const firstChanges = (db: Db, ids: number[], time: string) =>
  db
    .selectFrom((eb) =>
      eb
        .selectFrom('sys_audit_items as item')
        .select(['entryId', 'position'])
        .select(
          sql`row_number() over (partition by item.key order by "entryId", position)`.as('rank'),
        )
        .where('item.resource', '=', 'limits')
        .where('item.key', 'in', ids.map(String))
        .where(sql`(select at from sys_audit_entries where id = "entryId")`, '>', time)
        .as('later'),
    )
    .innerJoin('sys_audit_items as first', (join) =>
      join
        .onRef('first.entryId', '=', 'later.entryId')
        .onRef('first.position', '=', 'later.position'),
    )
    .select(['first.entryId', 'first.resource', 'first.key', 'first.before'])
    .select(sql<string>`(select at from sys_audit_entries where id = first."entryId")`.as('at'))
    .where('rank', '=', 1)
    .execute();

/**
 * Those of these limits that existed at the time, as they were then, and until when. `present` must
 * be read first, so that a change that is saved meanwhile is found in the audit.
 */
export async function takenBack(work: Work, ids: number[], present: Limit[], time: string) {
  const stood = new Map<number, { limit: Limit; until?: string }>();
  for (const limit of present) stood.set(limit.id, { limit });
  const changes = await firstChanges(work.db, ids, time);
  const items = await itemReader(work)(changes.map((each) => ({ ...each, after: null })));
  items.forEach(({ key, before }, at) => {
    if (before) stood.set(Number(key), { limit: asLimit(before), until: changes[at]?.at });
    else stood.delete(Number(key));
  });
  return ids.flatMap((id) => stood.get(id) ?? []);
}

async function stoodAt(work: Work, ids: number[], time: string): Promise<Limit[]> {
  const stood = await takenBack(work, ids, await findLimits(work, { id: ids }), time);
  return stood.map(({ limit }) => limit);
}

/** The actor's chosen limits as they stood at a time, in parts, by id. */
export async function* limitsAsOf(work: Work, choice: Choice, time: string) {
  const place = Object.fromEntries(PLACE.map((name) => [name, choice[name]]));
  const ids = await idsOf(
    work,
    limitRows(work, place)
      .select('id')
      .union(limitRows(work, place, sql.id(GONE.name)).select('id')),
  );
  const isChosen = (limit: Values) =>
    Object.entries(choice).every(
      ([name, keys]) => keys?.some((key) => key === limit[name]) ?? true,
    ) && isInScope(work.actor, limitsOf(work), limit);
  for (const some of inBatches(ids, AT_A_TIME))
    yield (await stoodAt(work, some, time)).filter((limit) => isChosen({ ...limit }));
}

/** Reads the list's filters for limits that are in no table. */
async function readFilters(work: Work, query: Values) {
  const { filters } = limitsOf(work).list;
  const [choice, others]: [Choice, Values] = [{}, {}];
  for (const filter of filters.filter(({ name }) => name !== 'asOf')) {
    const values = filterValues(filter, query[filter.name]);
    if (values.length === 0) continue;
    if (limitsOf(work).fields.includes(filter.fields[0]))
      Object.assign(choice, { [filter.name]: values });
    else others[filter.name] = values[0];
  }
  const unfit = ['driftOver', 'ids', 'q'].find((name) => asList(query[name]).length > 0);
  const label = filters.find(({ name }) => name === unfit)?.label ?? unfit;
  if (label) throw fieldError({ asOf: limitFault('past.notWith', { label }) });
  if (!choice.partnerId) throw fieldError({ asOf: limitFault('past.noOperator') });
  if (others.emptyOperators) choice.partnerId = [];
  if (others.partnerGroupId !== undefined) {
    const operators = await readAll(work, 'operators', ['id', 'partnerGroupId']);
    const members = operators.filter((each) => each.partnerGroupId === others.partnerGroupId);
    choice.partnerId = choice.partnerId.filter((id) => members.some((each) => each.id === id));
  }
  refuseNegative(work, others);
  const bounds = boundsOf(others);
  const { monies } = await loadKnown(work);
  function isInBounds({ settings, currency }: Limit) {
    const worth = (tableAmount(settings, 'max') ?? NaN) * (monies.get(currency)?.toEUR || NaN);
    return !bounds || (worth >= bounds.lowest && worth <= bounds.highest);
  }
  return { choice, isInBounds };
}

export const inOrder = (a: unknown, b: unknown) =>
  typeof a === 'string' && typeof b === 'string'
    ? Buffer.compare(Buffer.from(a), Buffer.from(b))
    : Number(a ?? -Infinity) - Number(b ?? -Infinity) || 0;

/** `GET /limits?asOf=`. Only the page's limits are held whole. */
export async function listAsOf(work: Work, query: Values): Promise<ListBody> {
  const time = readAsOf(query.asOf);
  const {
    limit = DEFAULT_LIMIT,
    offset,
    field,
    descending,
  } = pageAsked(work, limitsOf(work), query);
  const { choice, isInBounds } = await readFilters(work, query);
  const found: [sorted: unknown, id: number][] = [];
  for await (const part of limitsAsOf(work, choice, time)) {
    await forEachPaced(part.filter(isInBounds), (each) =>
      found.push([each[field.name as keyof Limit], each.id]),
    );
  }
  found.sort(([a], [b]) => inOrder(a, b));
  const ids = (descending ? found.reverse() : found)
    .slice(offset, offset + limit)
    .map(([, id]) => id);
  const items = ids.length > 0 ? await stoodAt(work, ids, time) : [];
  return {
    items: items.map((item) => ({ ...item })),
    pagination: { limit, offset, totalCount: found.length },
  };
}
