import { sql } from 'kysely';
import type { Resource } from '../../core/resource';
import { asText } from '../../core/values';
import type { Work } from '../context';
import { countsTableOf, dayOf } from '../db/keptCounts';
import { narrowed, type Condition } from './filters';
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
    ...conditions.map(({ column }) => column ?? ''),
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
  const matching = (some: Condition[]) => narrowed(rowsOf(work, resource), some);
  if (!kept) return totalOf(matching(conditions), ALL);

  // A day sorts before its own times. So the kept counts lack all of a period's first day and have
  // all of its last: the rest of the first is added, and the rest of the last taken off.
  const time = specOfResource(work, resource)?.countedByDay ?? '';
  const [from, to] = ['>=', '<='].map((operator) => {
    const bound = conditions.find((c) => c.column === time && c.comparison?.[1] === operator);
    return asText(bound?.comparison?.[2]);
  });
  if (from && to && from > to) return 0;
  const others = conditions.filter(({ column }) => column !== time);
  const restOfDay = (operator: '>=' | '>', moment: string) =>
    totalOf(
      narrowed(rowsOf(work, resource), others, 'plain')
        .where(time, operator, moment)
        .where(time, '<', `${dayOf(moment)}U`),
      ALL,
    );
  let total = await totalOf(kept, SUM);
  if (from) total += await restOfDay('>=', from);
  if (to) total -= await restOfDay('>', to);
  // Another instance may have written between these statements.
  return Math.max(total, 0);
}
