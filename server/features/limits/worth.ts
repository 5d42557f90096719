import { sql, type Expression, type SqlBool } from 'kysely';
import type { Values } from '../../../core/values';
import { EURO } from '../../../domain/currencies/currency';
import { tableAmount } from '../../../domain/limits/amounts';
import { limitFault } from '../../../domain/limits/faults';
import type { Work } from '../../context';
import type { TableSpec } from '../../db/tableSpec';
import { fieldError } from '../../refusal';
import type { Condition } from '../../db/condition';
import { limitRows, limitsOf } from './store';

// What limits are worth in euros. Rates move, so only the amount in its own currency is stored.

const COUNTED = [
  ['limitType', 'type'],
  ['partnerId', 'limitType', 'type'],
  ['tableId', 'limitType', 'type'],
  ['currency', 'limitType', 'type'],
  ['templateId', 'limitType', 'type'],
];
const AMOUNTS = ['currency', 'tableMax'];

export const LIMITS_TABLE: TableSpec = {
  name: 'limits',
  columns: {
    tableMax: {
      type: 'real',
      derived: { from: 'settings', read: (settings) => tableAmount(settings, 'max') },
    },
  },
  primaryKey: ['id'],
  // Their last columns let them check other filters without reading the rows.
  indexes: [
    ['currency', 'tableId', 'id', 'partnerId', 'type', 'limitType'],
    [...AMOUNTS, 'id'],
    [...AMOUNTS, 'partnerId', 'tableId', 'id'],
    ['tableId', 'id', ...AMOUNTS],
  ],
  counted: [...COUNTED, AMOUNTS, [...AMOUNTS, 'limitType', 'type']],
};

/** The product of two doubles can miss a bound that their decimals meet exactly. */
const SLACK = 1e-14;

/** The bounds of the list's filter, as the database and the past's reader both use them. */
export function boundsOf({ tableMaxFrom: from, tableMaxTo: to }: Values) {
  if (from === undefined && to === undefined) return undefined;
  const [lowest, highest] = [Number(from ?? 0), Number(to ?? Number.MAX_SAFE_INTEGER)];
  if (highest < lowest) throw fieldError({ tableMaxTo: limitFault('limit.backwards') });
  return { lowest: lowest * (1 - SLACK), highest: highest * (1 + SLACK) };
}

type Bounds = NonNullable<ReturnType<typeof boundsOf>>;

/** Null without a table max or a rate. */
const WORTH = sql<number>`limits."tableMax" * (select "toEUR" from currencies as rates
  where rates.code = limits.currency and "toEUR" > 0)`;

/**
 * The first limits by id that have one of these amounts, and some more. They can only be of the amounts
 * that begin first, and end no later than those of any one amount do.
 */
function firstIds(amounts: Expression<unknown>, count: number, down: boolean) {
  const order = sql.raw(down ? 'desc' : 'asc');
  const idAt = (place: number) => sql`(select id from limits as same
    where same.currency = amount.currency and same."tableMax" = amount."tableMax"
    order by id ${order} limit 1 offset ${sql.lit(place - 1)})`;
  const last = down
    ? sql`>= (select coalesce(max(${idAt(count)}), 0) from near as amount)`
    : sql`<= (select coalesce(min(${idAt(count)}), ${sql.lit(Number.MAX_SAFE_INTEGER)}) from near as amount)`;
  return sql`(with near as materialized (select * from ${amounts} as amount
      order by ${idAt(1)} ${order} limit ${sql.lit(count)})
    select id from limits where (currency, "tableMax") in (select * from near) and id ${last})`;
}

function withinBounds({ context }: Work, { lowest, highest }: Bounds): Condition {
  const within = sql`between ${lowest} and ${highest}`;
  // The kept counts list the few amounts that there are, so only those are converted.
  const amounts = sql`(select currency, "tableMax" from limits__counts as kept
    join currencies as rates on rates.code = kept.currency and "toEUR" > 0
    where "grouping" = ${sql.lit(COUNTED.length)} and "tableMax" * "toEUR" ${within})`;
  const quick = sql<SqlBool>`(limits.currency, limits."tableMax") in ${amounts}`;
  const plain = context.database.hashesSubqueries
    ? sql<SqlBool>`coalesce(${quick}, false)`
    : sql<SqlBool>`${WORTH} ${within}`;
  return {
    columns: AMOUNTS,
    isOneValue: false,
    plain,
    quick,
    firstIds: (count, down) => firstIds(amounts, count, down),
  };
}

/** By what share the table max is above that of the EUR limit in the same place. */
const DRIFT: Expression<number | null> = sql`${WORTH} / (select "tableMax"
  from limits as euros where euros."partnerId" = limits."partnerId" and euros."tableId" = limits."tableId"
    and euros.currency = ${sql.lit(EURO)} and euros."limitType" = limits."limitType" and "tableMax" > 0) - 1`;

function drifted(percent: number): Condition {
  const plain = sql<SqlBool>`abs(${DRIFT}) > ${percent / 100 + SLACK}`;
  return { isOneValue: false, plain, quick: plain };
}

export function refuseNegative(work: Work, values: Values): void {
  for (const { name, label } of limitsOf(work).list.filters) {
    if (Number(values[name]) < 0)
      throw fieldError({ [name]: limitFault('limit.negative', { label }) });
  }
}

export function worthConditions(work: Work, values: Values): Condition[] {
  // The list answers it in its own way, so this is a change by filter.
  if (values.asOf !== undefined) throw fieldError({ asOf: limitFault('past.readOnly') });
  refuseNegative(work, values);
  const bounds = boundsOf(values);
  return [
    ...(bounds ? [withinBounds(work, bounds)] : []),
    ...(values.driftOver === undefined ? [] : [drifted(Number(values.driftOver))]),
  ];
}

/** Gives each of a page's limits its `drift`, in percent. */
export async function addDrift(work: Work, limits: Values[]): Promise<void> {
  const rows = await limitRows(work, { id: limits.map(({ id }) => Number(id)) })
    .select(['id', sql<number | null>`${DRIFT}`.as('drift')])
    .execute();
  const drifts = new Map(
    rows.map(({ id, drift }) => [id, Number((Number(drift) * 100).toFixed(2))]),
  );
  for (const limit of limits) limit.drift = drifts.get(limit.id) ?? null;
}
