import { sql, type Expression } from 'kysely';
import { sortForm } from '../../core/dictionary';
import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import type { Values } from '../../core/values';
import type { Work } from '../context';
import type { Condition } from '../db/condition';
import { BRIEF } from '../db/database';
import { countRows, keptCounts, specOfResource } from './count';
import { secretsById } from './disclosure';
import { narrowed } from './filters';
import { columnOf, readRecords, rowsOf, scopeOf, valueOf, type Rows } from './query';
import { comparedColumn, type fromColumn } from './storage';

// How one page of a list is found, with the least reading.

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

/** The fewest rows that hold all the matches and that an index has in order: one table's, or all. */
async function narrowestIndexed(work: Work, resource: Resource, page: Page) {
  // Other conditions are tested so quickly that sorting those rows' matches does as well.
  const isDear = page.conditions.some(({ columns }) => columns);
  const indexed = page.conditions
    .filter(({ isOneValue }) => isOneValue && isDear)
    .map((condition) => [condition])
    .filter(
      (conditions) =>
        hasIndex(work, resource, { ...page, conditions }) && keptCounts(work, resource, conditions),
    );
  let narrowest = { conditions: [] as Condition[], count: Infinity };
  for (const conditions of indexed[0] ? indexed : [[]]) {
    const count = await countRows(work, resource, conditions);
    if (count < narrowest.count) narrowest = { conditions, count };
  }
  return narrowest;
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
  const around = await narrowestIndexed(work, resource, page);
  const expected = (wanted * around.count) / totalCount;
  if (expected * 2 > totalCount) return;

  const sorted = comparedColumn(field);
  const everyone = { ...work, actor: { ...work.actor, scope: {} } };
  const onIndex = conditions.filter((c) => c.column === sorted || around.conditions.includes(c));
  let head = narrowed(rowsOf(everyone, resource), onIndex, 'plain');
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
async function readIndexedPage(work: Work, resource: Resource, page: Page): Promise<Values[]> {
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
  const isScoped = scopeOf(work.actor, resource).length > 0;
  if (hasIndex(work, resource, page)) {
    // Then the index is entered at the first match, and no other row lies among the matches.
    const isBrief =
      skipped + size <= BRIEF_ROWS &&
      !isScoped &&
      conditions.every(
        ({ isOneValue, comparison }) => isOneValue || /[<>]=/.test(comparison?.[1] ?? ''),
      );
    if (offset > 0) return read(matching, true, isBrief);
    const first = matching.orderBy(orderOf(work, resource, field, down)).limit(sql.lit(size));
    return readRecords(work, resource, briefIf(isBrief, first), readable, decode);
  }
  const isPlainOrder = field.name === 'id' && conditions.length === 1 && !isScoped;
  const firstIds = isPlainOrder && conditions[0]?.firstIds?.(skipped + size, down);
  if (firstIds) return read(rowsOf(work, resource, firstIds), false);
  for await (const first of firstRows(work, resource, page, down, skipped + size)) {
    const records = await read(first, true);
    if (records.length === size) return records;
  }
  return read(matching, false);
}

/** In the order that the database would give, were the secrets not encrypted. */
async function readPageBySecret(work: Work, resource: Resource, page: Page): Promise<Values[]> {
  const { conditions, field, descending, offset, size, readable, decode } = page;
  const [id, secrets] = [
    columnOf(resource, 'id'),
    await secretsById(work, resource, field, sortForm),
  ];
  const matching = narrowed(rowsOf(work, resource), conditions).select(id.as('id')).orderBy(id);
  const sorted = (await matching.execute())
    .map((row) => ({ id: Number(row.id), text: Buffer.from(secrets.get(Number(row.id)) ?? '') }))
    .sort((a, b) => a.text.compare(b.text));
  const ids = (descending ? sorted.reverse() : sorted)
    .slice(offset, offset + size)
    .map((row) => row.id);
  const rows = rowsOf(work, resource).where(id, 'in', [0, ...ids]);
  const records = await readRecords(work, resource, rows, readable, decode);
  return records.sort((a, b) => ids.indexOf(Number(a.id)) - ids.indexOf(Number(b.id)));
}

export const readPage = (work: Work, resource: Resource, page: Page) =>
  (page.field.secret ? readPageBySecret : readIndexedPage)(work, resource, page);
