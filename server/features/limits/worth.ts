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
    [...AMOUNTS, 'partnerId', 'tableId', 'id'],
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
const worthIn = (table: string) =>
  sql<number>`${sql.id(table, 'tableMax')} * (select "toEUR" from currencies as rates
    where rates.code = ${sql.id(table, 'currency')} and "toEUR" > 0)`;

function withinBounds({ context }: Work, { lowest, highest }: Bounds): Condition {
  const test = (table: string) => sql<SqlBool>`${worthIn(table)} between ${lowest} and ${highest}`;
  // The kept counts list the few amounts that there are, so only those are converted.
  const quick = sql<SqlBool>`(limits.currency, limits."tableMax") in
    (select currency, "tableMax" from limits__counts as kept
      where "grouping" = ${sql.lit(COUNTED.length)} and ${test('kept')})`;
  const plain = context.database.hashesSubqueries
    ? sql<SqlBool>`coalesce(${quick}, false)`
    : test('limits');
  return { columns: AMOUNTS, isOneValue: false, plain, quick };
}

/** By what share the table max is above that of the EUR limit in the same place. */
const DRIFT: Expression<number | null> = sql`${worthIn('limits')} / (select "tableMax"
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
