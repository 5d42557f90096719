import type { Decimal } from 'decimal.js';
import { sql, type SqlBool } from 'kysely';
import { Type } from 'typebox';
import { Exact } from '../../../core/exact';
import { DAY_MS, isoOf } from '../../../core/time';
import { MAX_REPORT_MONTHS, type CostReport, type CostRow } from '../../../domain/campaigns/wire';
import { EURO } from '../../../domain/currencies/currency';
import type { ImportKind } from '../../../domain/grants/columns';
import { costOf, eurosOf } from '../../../domain/grants/totals';
import { DELIVERIES } from '../../../domain/grants/wire';
import type { Work } from '../../context';
import { giveWay } from '../../pace';
import { inputOf } from '../../store/input';
import { charged, endingText, isCanceled } from '../grants/budget';
import { operatorNames } from '../grants/listRoutes';
import { pastRates } from './pastRates';
import { providersOf, query, visibleGrants } from './visible';

/** The grants of a span of time, in groups that cost the same. */
function groupsBetween(work: Work, from: number, to: number) {
  const term = <Name extends string>(name: Name) =>
    sql<string | number | null>`${work.context.database.member(sql.ref('terms'), name)}`.as(name);
  const time = sql<string | null>`case when "costEUR" is null and coalesce("isUndated", 0) = 0
    then "createdAt" end`;
  const ending = sql<string | null>`case when ${isCanceled} then ${endingText(work.context)} end`;
  return (
    visibleGrants(work)
      .select(['operatorId', 'kind', 'costEUR', time.as('at'), ending.as('ending')])
      .select([term('currency'), term('value'), term('count'), term('stake')])
      .select((eb) => eb.fn.countAll<number>().as('size'))
      // With every status named, the index of status and time serves.
      .where('status', 'in', DELIVERIES)
      .where('createdAt', '>=', isoOf(from))
      .where('createdAt', '<', isoOf(to))
      .where(sql<SqlBool>`(status <> 'refused' or ${isCanceled})`)
      .groupBy(['operatorId', 'kind', 'costEUR', 'at', 'ending'])
      .groupBy(['currency', 'value', 'count', 'stake'])
      .execute()
  );
}

type Sum = Omit<CostRow, 'operatorName' | 'amount' | 'costEUR'> & {
  amount: Decimal | null;
  costEUR?: Decimal;
};

const numberIn = (value: unknown) => (value === null ? undefined : Number(value));

async function reportOf(work: Work, month: string, months: number): Promise<CostReport> {
  const [year = 0, number = 0] = month.split('-').map(Number);
  const [from, to] = [Date.UTC(year, number - months), Date.UTC(year, number)];
  const [sums, rateAt] = [new Map<string, Sum>(), pastRates(work)];
  // A day at a time, so that no statement is long.
  for (let day = from; day < to; day += DAY_MS) {
    for (const group of await groupsBetween(work, day, day + DAY_MS)) {
      await giveWay();
      const { operatorId, at, ending, size } = group;
      const share = charged(new Exact(1), ending);
      if (share.isZero()) continue;
      const currency = String(group.currency);
      const [value, count, stake] = [group.value, group.count, group.stake].map(numberIn);
      const euros = group.costEUR
        ? new Exact(group.costEUR)
        : eurosOf({ value, count, stake }, await rateAt(currency, at));

      const own = currency === EURO ? euros : costOf({ value, count, stake });
      const place = {
        month: isoOf(day).slice(0, 7),
        operatorId,
        provider: group.kind as ImportKind,
        currency,
      };
      const key = JSON.stringify(place);
      const sum: Sum = sums.get(key) ?? { ...place, grants: 0, unknown: 0, amount: new Exact(0) };
      sums.set(key, sum);
      sum.grants += size;
      sum.amount = own && sum.amount ? charged(own, ending).times(size).plus(sum.amount) : null;
      if (euros)
        sum.costEUR = charged(euros, ending)
          .times(size)
          .plus(sum.costEUR ?? 0);
      else sum.unknown += size;
    }
  }
  const rows = [...sums]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, sum]) => sum);
  const names = await operatorNames(work, rows);
  const items = rows.map((row) => ({
    ...row,
    operatorName: names.get(row.operatorId) ?? null,
    amount: row.amount?.toFixed() ?? null,
    costEUR: row.costEUR?.toFixed() ?? null,
  }));
  return { providers: providersOf(work), items };
}

export const reportRoute = query(
  'GET /campaigns/report',
  'Give the cost of all grants by month, operator, provider and currency',
  {
    description:
      'It counts as a budget does, for the providers whose pages you may open. Each row has ' +
      '`costEUR` as exact text, and counts in `unknown` the grants whose cost or rate is ' +
      'not known. A pulled grant without a date is in the month of its pull.',
    input: inputOf({
      month: Type.Optional(
        Type.String({
          pattern: '^2\\d{3}-(0[1-9]|1[0-2])$',
          description: 'The last month, as 2027-03. By default it is the present one, in UTC.',
        }),
      ),
      months: Type.Integer({ minimum: 1, maximum: MAX_REPORT_MONTHS, default: 1 }),
    }),
    answer: (work, { month = new Date().toISOString().slice(0, 7), months }) =>
      reportOf(work, month, months),
  },
);
