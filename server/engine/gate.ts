import { sql } from 'kysely';
import { rightTo } from '../../core/access';
import { NEEDS_APPROVAL, RULES, type ApprovalRule, type Hold } from '../../core/approvals';
import { saying, type Fault } from '../../core/faults/fault';
import { groupedDigits } from '../../core/numbers';
import { HOUR_MS } from '../../core/time';
import { approvalFault } from '../../domain/approvalFaults';
import type { Change, Planning, Work } from '../context';
import { BRIEF, untyped, type Db } from '../db/database';
import { Refusal } from '../refusal';
import { tableOf } from '../store/storage';
import type { Turn } from '../submitOptions';
import type { Operation } from './operation';
import type { Plan } from './planning';
import { weigher, type Load } from './weights';

export async function readRules(db: Db): Promise<ApprovalRule[]> {
  const rows = await untyped(db)
    .selectFrom(tableOf({ name: RULES }))
    .select(['id', 'page', 'verbs', 'fromRows', 'fromEUR'])
    .orderBy('id')
    .modifyEnd(BRIEF)
    .execute();
  return rows.map((row) => ({ ...row, verbs: JSON.parse(String(row.verbs)) as unknown }) as never);
}

export const isAlways = ({ fromRows, fromEUR }: ApprovalRule) =>
  fromRows === null && fromEUR === null;

/** The part of a load that a rule is about. */
function shareOf({ page, verbs }: ApprovalRule, { weights }: Load) {
  const share = { rows: 0, cost: 0, maximum: 0, isUnvalued: false };
  for (const { rights, rows, cost = 0, maximum = 0, isUnvalued = false } of weights) {
    if (!verbs.some((verb) => rights.includes(rightTo(page, verb)))) continue;
    share.rows += rows;
    share.cost += cost;
    share.maximum = Math.max(share.maximum, maximum);
    share.isUnvalued ||= isUnvalued;
  }
  return share;
}

/** Sums of decimal amounts can fall short by a rounding error. */
const reaches = (euros: number, threshold: number) => euros >= threshold * (1 - 1e-12);

/**
 * Judges loads by the rules. With `at`, the time at which the change takes effect, it adds what the
 * actor has asked for in the past hour, and what they have scheduled for within an hour of that time.
 */
export function judge({ context, db, actor }: Work, rules: ApprovalRule[], at?: number) {
  const earlier = new Map<number, { rows: number; cost: number }>();

  async function earlierUnder({ id }: ApprovalRule) {
    if (at === undefined) return { rows: 0, cost: 0 };
    const known = earlier.get(id);
    if (known) return known;
    const sums = await db
      .selectFrom('sys_rule_counts')
      .select([sql`sum("rows")`.as('rows'), sql`sum(cost)`.as('cost')])
      .where((eb) => eb.and({ userId: actor.id ?? 0, ruleId: id }))
      .where(
        sql<boolean>`("madeAt" > ${Date.now() - HOUR_MS}
          or ("expiresAt" > ${at} and "expiresAt" < ${at + 2 * HOUR_MS}))`,
      )
      .executeTakeFirstOrThrow();
    const found = { rows: Number(sums.rows), cost: Number(sums.cost) };
    earlier.set(id, found);
    return found;
  }

  async function whyHeld(rule: ApprovalRule, load: Load): Promise<Fault | undefined> {
    const { id, page, fromRows, fromEUR } = rule;
    const share = shareOf(rule, load);
    if (share.rows === 0) return undefined;
    const label = context.catalog.pages.find(({ path }) => path === page)?.label ?? page;
    if (isAlways(rule)) return approvalFault('hold.always', { id, label });
    const { rows, cost } = await earlierUnder(rule);
    if (fromRows !== null && rows + share.rows >= fromRows)
      return approvalFault('hold.rows', { id, label, limit: fromRows });
    if (fromEUR === null) return undefined;
    const named = { id, label, limit: groupedDigits(fromEUR) };
    if (share.isUnvalued) return approvalFault('hold.unvalued', named);
    if (share.maximum > 0 && reaches(share.maximum, fromEUR))
      return approvalFault('hold.maximum', named);
    return reaches(cost + share.cost, fromEUR) ? approvalFault('hold.cost', named) : undefined;
  }

  async function holdsOn(load: Load): Promise<Hold[]> {
    const holds = rules.length > 0 ? [...load.bypasses] : [];
    for (const rule of rules) {
      const fault = await whyHeld(rule, load);
      if (fault) holds.push({ page: rule.page, rule, ...saying(fault) });
    }
    return holds;
  }

  const countsOf = (load: Load) =>
    rules.flatMap((rule) => {
      const { rows, cost } = shareOf(rule, load);
      return rows > 0 && !isAlways(rule) ? { ruleId: rule.id, rows, cost } : [];
    });

  /** Remembers a change that went by without a second person, for the thresholds. */
  async function count(writer: Db, load: Load, request: string) {
    const made = { request, userId: actor.id ?? 0, madeAt: Date.now() };
    const expiresAt = (at ?? made.madeAt) + HOUR_MS;
    const rows = countsOf(load).map((each) => ({ ...each, ...made, expiresAt }));
    if (rows[0]) await writer.insertInto('sys_rule_counts').values(rows).execute();
  }

  return { holdsOn, count, counts: (load: Load) => countsOf(load).length > 0 };
}

export function refuseHeld(holds: Hold[]): void {
  if (holds.length === 0) return;
  const fault = approvalFault('hold.needed', { clauses: holds.map((hold) => hold.fault) });
  throw new Refusal(428, fault, { code: NEEDS_APPROVAL, holds });
}

/** The server's own changes have nobody to ask. */
export const isRuled = ({ actor }: Work, { neverHeld }: Operation) =>
  actor.id !== null && !neverHeld;

/** What a plan must get past, if there is any rule. A stored request was counted when it was made. */
export async function gateFor(read: Planning, operation: Operation, plan: Plan, turn?: Turn) {
  const rules = isRuled(read, operation) ? await readRules(read.db) : [];
  if (rules.length === 0) return undefined;
  const { load, add } = await weigher(read, operation, plan);
  const { holdsOn, count, counts } = judge(read, rules, turn ? undefined : Date.now());
  const holds = async () => (await holdsOn(load)).filter((hold) => !turn?.clears(hold));
  return {
    add,
    holds,
    /** Throws as soon as the plan is held, so that little of a large one is written in vain. */
    async pass(batch: Change[] = []) {
      await add(batch);
      refuseHeld(await holds());
    },
    isCounted: () => !turn && counts(load),
    count: (db: Db, request: string) => (turn ? undefined : count(db, load, request)),
  };
}

export type Gate = NonNullable<Awaited<ReturnType<typeof gateFor>>>;
