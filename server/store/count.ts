import { sql } from 'kysely';
import type { Resource } from '../../core/resource';
import { HOUR_MS } from '../../core/time';
import type { Work } from '../context';
import type { Condition } from '../db/condition';
import { BRIEF } from '../db/database';
import { countsTableOf, startOf } from '../db/keptCounts';
import { narrowed } from './filters';
import { rowsOf, scopeOf, type Rows } from './query';
import { tableOf } from './storage';

export const specOfResource = ({ context }: Work, resource: Resource) =>
  context.tables.get(tableOf(resource));

/** The kept counts that match the conditions, if one grouping has all their columns and `also`. */
export function keptCounts(
  work: Work,
  resource: Resource,
  conditions: Condition[],
  also: string[] = [],
): Rows | undefined {
  const table = specOfResource(work, resource);
  const needed = [
    ...conditions.flatMap(({ column, columns }) => columns ?? column ?? ''),
    ...scopeOf(work.actor, resource).map(({ field }) => field.name),
    ...also,
  ];
  const grouping = table?.counted?.findIndex((names) => needed.every((n) => names.includes(n)));
  if (!table || grouping === undefined || grouping < 0) return undefined;
  const counts = rowsOf(work, resource, sql.id(countsTableOf(table)));
  return narrowed(counts.where('grouping', '=', sql.lit(grouping)), conditions, 'plain');
}

const ALL = sql<number>`count(*)`.as('total');
const SUM = sql<number>`cast(coalesce(sum("count"), 0) as bigint)`.as('total');

const totalOf = async (rows: Rows, total: typeof ALL) =>
  (await rows.select(total).executeTakeFirstOrThrow()).total;

/** How many of the actor's rows meet the conditions, exactly. */
export async function countRows(work: Work, resource: Resource, conditions: Condition[]) {
  const kept = keptCounts(work, resource, conditions);
  const matching = (some: Condition[], form?: 'plain') =>
    narrowed(rowsOf(work, resource), some, form);
  if (!kept) return totalOf(matching(conditions), ALL);

  const time = specOfResource(work, resource)?.countedByHour ?? '';
  const [from = -Infinity, to = Infinity] = ['>=', '<='].map((operator) => {
    const bound = conditions.find((c) => c.column === time && c.comparison?.[1] === operator);
    return bound?.comparison?.[2] as number | undefined;
  });
  if (from > to) return 0;
  // The kept counts have the hours that start within the period. So the rest of the hour in which it
  // starts is added, and the rest of the hour in which it ends taken off.
  const others = conditions.filter(({ column }) => column !== time);
  async function restOfHour(moment: number) {
    if (!Number.isFinite(moment) || moment === startOf(moment, HOUR_MS)) return 0;
    const rest = matching(others, 'plain').where(time, '>=', moment);
    return totalOf(rest.where(time, '<', startOf(moment, HOUR_MS) + HOUR_MS), ALL);
  }
  // A grouping by amounts can have as many rows as the table.
  const isBrief = conditions.every(({ columns }) => !columns);
  const total = await totalOf(isBrief ? kept.modifyEnd(BRIEF) : kept, SUM);
  // Rows may be written between these statements.
  return Math.max(total + (await restOfHour(from)) - (await restOfHour(to + 1)), 0);
}
