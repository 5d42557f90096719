import { sql, type Expression } from 'kysely';
import { Type } from 'typebox';
import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import { Choice } from '../../core/schema';
import { asList, type Values } from '../../core/values';
import { MAX_PAGE_SIZE, type ListBody } from '../../core/wire';
import type { Work } from '../context';
import { BRIEF } from '../db/database';
import { serverFault } from '../faults';
import { recordWriter } from '../recordText';
import { fieldError, Refusal } from '../refusal';
import { countRows, keptCounts, specOfResource } from './count';
import { conditionsOf, inGroups, namedLike, narrowed, withKeys, type Condition } from './filters';
import { inputOf } from './input';
import {
  columnOf,
  readableFields,
  readRecords,
  rowsOf,
  scopeOf,
  valueOf,
  type Rows,
} from './query';
import {
  comparedColumn,
  fromColumn,
  fromColumnUnparsed,
  isPlainValue,
  StoredJson,
} from './storage';

export interface Page {
  conditions: Condition[];
  field: Field;
  descending: boolean;
  offset: number;
  /** Exactly how many rows it has. */
  size: number;
  totalCount: number;
  readable?: string[];
  decode: typeof fromColumn;
}

/** The order of the indexes, with the id to break ties, so that paging shows each row once. */
function orderOf(work: Work, resource: Resource, field: Field, down: boolean, indexed = true) {
  const term = (value: Expression<unknown>) =>
    indexed ? value : work.context.database.unindexed(value);
  const id = sql`${term(columnOf(resource, 'id'))} ${sql.raw(down ? 'desc' : 'asc')}`;
  if (field.name === 'id') return id;
  const value = term(valueOf(work.context.catalog, resource, field, { compared: true }));
  return sql`${value} ${sql.raw(down ? 'desc nulls last' : 'asc nulls first')}, ${id}`;
}

/** Whether an index holds just the matching rows, in order. */
function hasIndex(work: Work, resource: Resource, { conditions, field }: Page): boolean {
  const sorted = comparedColumn(field);
  const others = conditions.filter(({ column }) => column !== sorted);
  if (others.length === 0) return true;
  if (!others.every(({ isOneValue }) => isOneValue)) return false;
  const { indexes = [], unique = [] } = specOfResource(work, resource) ?? {};
  return [...indexes, ...unique].some(
    (index) =>
      others.every(({ column = '' }) => index.slice(0, others.length).includes(column)) &&
      (index[others.length] === sorted ||
        conditions.some((c) => c.column === sorted && c.isOneValue)),
  );
}

/**
 * Where many rows match, the first `wanted` are usually among the first few thousand of the sort
 * order. Looking there is much quicker than sorting them all. The databases cannot choose this by
 * themselves: they do not know the count, and would read on for ever where the guess is wrong.
 */
async function* firstRows(
  work: Work,
  resource: Resource,
  page: Page,
  down: boolean,
  wanted: number,
) {
  const { conditions, field, totalCount } = page;
  if (totalCount < wanted * 20) return;
  const expected = (wanted * (await countRows(work, resource, []))) / totalCount;
  if (expected * 2 > totalCount) return;

  const sorted = comparedColumn(field);
  const everyone = { ...work, actor: { ...work.actor, scope: {} } };
  const onSorted = conditions.filter(({ column }) => column === sorted);
  let head = narrowed(rowsOf(everyone, resource), onSorted, 'plain');
  // Matching rows may lie together, as the tables of one game do. Kept counts tell where.
  const kept = keptCounts(work, resource, conditions, [sorted]);
  if (kept && field.required && !specOfResource(work, resource)?.countedByHour) {
    const first = kept
      .where('count', '>', 0)
      .select(sql`${sql.raw(down ? 'max' : 'min')}(${sql.id(sorted)})`.as('first'));
    head = head.where(sorted, down ? '<=' : '>=', first);
  }
  head = head.selectAll().orderBy(orderOf(work, resource, field, down));
  // Each try reaches further, until sorting all the matches would be as quick.
  let reach = Math.ceil(expected * 4) + 1000;
  do {
    const source = head.limit(sql.lit(Math.min(reach, totalCount)));
    yield narrowed(rowsOf(work, resource, source), conditions, 'plain');
    reach *= 4;
  } while (reach * 4 < totalCount);
}

const BRIEF_ROWS = 500;

const briefIf = (isBrief: boolean, rows: Rows) => (isBrief ? rows.modifyEnd(BRIEF) : rows);

/** Ids are paged on an index alone, from whichever end is nearer. Only the page's rows are read. */
async function readPage(work: Work, resource: Resource, page: Page): Promise<Values[]> {
  const { conditions, field, descending, offset, size, totalCount, readable, decode } = page;
  const fromEnd = offset > totalCount / 2;
  const [down, skipped] = [descending !== fromEnd, fromEnd ? totalCount - offset - size : offset];
  const id = columnOf(resource, 'id');

  function read(rows: Rows, indexed: boolean, isBrief = false) {
    const ids = rows
      .select(id.as('id'))
      .orderBy(orderOf(work, resource, field, down, indexed))
      .limit(sql.lit(size))
      .offset(sql.lit(skipped));
    const found = rowsOf(work, resource).where(work.context.database.among(id, ids));
    const order = orderOf(work, resource, field, descending, false);
    return readRecords(work, resource, briefIf(isBrief, found.orderBy(order)), readable, decode);
  }

  const isLarge = specOfResource(work, resource)?.counted !== undefined;
  const matching = narrowed(rowsOf(work, resource), conditions);
  if (!isLarge) return read(matching, true);
  if (hasIndex(work, resource, page)) {
    // Then the index is entered at the first match, and no other row lies among the matches.
    const isBrief =
      skipped + size <= BRIEF_ROWS &&
      scopeOf(work.actor, resource).length === 0 &&
      conditions.every(
        ({ isOneValue, comparison }) => isOneValue || /[<>]=/.test(comparison?.[1] ?? ''),
      );
    if (offset > 0) return read(matching, true, isBrief);
    const first = matching.orderBy(orderOf(work, resource, field, down)).limit(sql.lit(size));
    return readRecords(work, resource, briefIf(isBrief, first), readable, decode);
  }
  for await (const first of firstRows(work, resource, page, down, skipped + size)) {
    const records = await read(first, true);
    if (records.length === size) return records;
  }
  return read(matching, false);
}

const DEFAULT_LIMIT = 25;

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

function sortField(resource: Resource, orderBy: string | undefined, readable?: string[]) {
  const usual = resource.list.sort.field;
  const asked = orderBy === resource.wire.sortName ? usual : orderBy?.replace(/^_id$/, 'id');
  const name = asked ?? (readable?.includes(usual) === false ? 'id' : usual);
  const field = resource.fields.find((candidate) => candidate.name === name);
  if (!field || !isPlainValue(field)) {
    throw fieldError({ orderBy: serverFault('query.unsortable', { label: resource.title, name }) });
  }
  if (readable && !readable.includes(name)) {
    const fault = serverFault('access.sort', { label: resource.title, field: field.label });
    throw new Refusal(403, fault);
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
