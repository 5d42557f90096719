import type { Decimal } from 'decimal.js';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { Exact } from '../../../core/exact';
import { saying, type Fault } from '../../../core/faults/fault';
import { chargeOf } from '../../../domain/campaigns/charge';
import { CAMPAIGNS_PAGE, type Budget, type BudgetCheck } from '../../../domain/campaigns/wire';
import type { Terms } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { eurosInSteps } from '../../../domain/grants/totals';
import type { Context, Planning, Work } from '../../context';
import { batchesOf } from '../../db/database';
import { needAccess } from '../../engine/operation';
import { idOf } from '../../http/queries';
import { forEachPaced, inTurns, lazily } from '../../pace';
import { Refusal } from '../../refusal';
import { readInPages } from '../../store/pages';
import { findByKeys, notFound } from '../../store/query';
import { grantsIn, type Grants } from './ledger';

/** A record of `/campaigns`. */
export interface Promotion {
  id: number;
  name: string;
  operatorId: number;
  budgetEUR: number;
  startDate: string | null;
  endDate: string | null;
}

/** It stands in for the operator's secret, so only those who may open Campaigns can name one. */
export async function findPromotion(work: Work, given: unknown): Promise<Promotion> {
  needAccess(work.actor, { pages: [CAMPAIGNS_PAGE] }, 'view');
  const campaigns = work.context.catalog.get('campaigns');
  const id = idOf(given);
  const found = (await findByKeys(work, campaigns, [id])).get(id);
  if (!found) throw notFound(campaigns, given);
  return found as unknown as Promotion;
}

export const promotionOf = (work: Work, id: number | null | undefined) =>
  typeof id === 'number' ? findPromotion(work, id) : undefined;

export type Rates = ReadonlyMap<string, number>;

export async function readRates(work: Work): Promise<Rates> {
  const currencies = await readInPages(work, 'currencies', ['code', 'toEUR']);
  return new Map(currencies.map(({ code, toEUR }) => [String(code), Number(toEUR)]));
}

export const isCanceled = sql<SqlBool>`("canceledAt" is not null or coalesce(outcome, '') = 'canceled')`;

/** All that `chargeOf` asks of a canceled grant, as one text by which such grants can be grouped. */
export function endingText({ database }: Context) {
  const [count, start] = ['count', 'start'].map((name) => database.member(sql.ref('terms'), name));
  const parts = [
    sql`status`,
    sql`case when "canceledAt" is not null then "inDoubt" end`,
    sql`case when "canceledAt" < ${start} then 1 end`,
    sql`outcome`,
    sql`"roundsLeft"`,
    count,
  ].map((part) => sql`coalesce(cast(${part} as text), '')`);
  return sql<string>`(${sql.join(parts, sql` || ' ' || `)})`;
}

/** The part of a cost that counts. Only a canceled grant has an `ending`. */
export function charged(cost: Decimal, ending: string | null): Decimal {
  if (ending === null) return cost;
  const [status, doubt, early, outcome = '', left, count] = ending.split(' ');
  return chargeOf(cost, {
    mayHaveArrived: status !== 'refused' || doubt === '1',
    neverBegan: early === '1',
    outcome,
    roundsLeft: left ? Number(left) : undefined,
    count: count ? Number(count) : undefined,
  });
}

/** By promotion, in euros. It counts everyone's grants, whoever asks. */
export async function spentBy({ context, db }: Work, ids: number[]) {
  const spent = new Map<number | null, Decimal>();
  const grouped = (rows: Grants, ending: RawBuilder<string | null>) =>
    rows
      .select((eb) => [
        'promotionId',
        'costEUR',
        ending.as('ending'),
        eb.fn.countAll<number>().as('size'),
      ])
      .groupBy(['promotionId', 'costEUR', 'ending']);
  for (const batch of batchesOf(ids, 2)) {
    const own = grantsIn(db).where('promotionId', 'in', batch).where('costEUR', 'is not', null);
    const live = own.where(sql<SqlBool>`not ${isCanceled}`).where('status', '<>', 'refused');
    // One statement, so that a grant that is canceled meanwhile counts once.
    const groups = await grouped(live, sql`cast(null as text)`)
      .unionAll(grouped(own.where(isCanceled), endingText(context)))
      .execute();
    await forEachPaced(groups, ({ promotionId, costEUR, ending, size }) => {
      const cost = charged(new Exact(costEUR ?? 0), ending).times(size);
      spent.set(promotionId, cost.plus(spent.get(promotionId) ?? 0));
    });
  }
  return (id: number) => spent.get(id) ?? new Exact(0);
}

export async function budgetOf(work: Work, { id, budgetEUR }: Promotion): Promise<Budget> {
  const [budget, spent] = [new Exact(budgetEUR), (await spentBy(work, [id]))(id)];
  return {
    budgetEUR: budget.toFixed(),
    spentEUR: spent.toFixed(),
    leftEUR: budget.minus(spent).toFixed(),
  };
}

function whyClosed({ now, runsAt = now }: Planning, promotion: Promotion): Fault | undefined {
  const [day, { name, startDate, endDate }] = [runsAt.slice(0, 10), promotion];
  if (startDate && day < startDate) return grantFault('promotion.notYet', { name, day: startDate });
  return endDate && day > endDate
    ? grantFault('promotion.ended', { name, day: endDate })
    : undefined;
}

/**
 * Holds new grants against their promotion. It is part of the plan, which holds the lock, so no other
 * call on any instance can spend the same euros.
 */
export async function checkBudget(
  read: Planning,
  id: number,
  grants: { terms: Terms }[],
  { rates, isFree }: { rates: Rates; isFree: boolean },
): Promise<BudgetCheck> {
  const promotion = await findPromotion(read, id);
  const used = new Map<string, number>();
  const all = lazily(isFree ? [] : grants, ({ terms }) => terms);
  const cost = await inTurns(
    eurosInSteps(all, (code) => used.set(code, rates.get(code) ?? 0).get(code)),
  );
  // The rows were read before the lock was taken.
  if (!cost || (grants[0] && grants[0].terms.operatorId !== promotion.operatorId))
    throw new Refusal(409, grantFault('promotion.changed'));
  const budget = await budgetOf(read, promotion);
  const over = grantFault('promotion.overBudget', {
    name: promotion.name,
    cost: cost.toFixed(),
    left: Exact.max(budget.leftEUR, 0).toFixed(),
    budget: budget.budgetEUR,
  });
  const isOver = !cost.isZero() && cost.greaterThan(budget.leftEUR);
  const cause = whyClosed(read, promotion) ?? (isOver ? over : undefined);
  const figures = { ...budget, costEUR: cost.toFixed(), rates: Object.fromEntries(used) };
  return { ...figures, ...(cause && saying(cause)) };
}
