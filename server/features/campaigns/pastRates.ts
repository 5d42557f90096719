import { EURO } from '../../../domain/currencies/currency';
import type { Work } from '../../context';
import { itemReader } from '../../engine/audit/sharedValues';
import { PAGE_ROWS, pagesOf } from '../../store/pages';

interface Step {
  at: string;
  rate?: number;
}

async function historyOf(work: Work, code: string): Promise<Step[]> {
  const [steps, read] = [[] as Step[], itemReader(work)];
  const items = work.db
    .selectFrom('sys_audit_items as item')
    .innerJoin('sys_audit_entries as entry', 'entry.id', 'item.entryId')
    .select(['entry.at', 'item.entryId', 'item.resource', 'item.key', 'item.before', 'item.after'])
    .where('item.resource', '=', 'currencies')
    .where('item.key', '=', code)
    .orderBy('item.entryId')
    .limit(PAGE_ROWS);
  type Row = Awaited<ReturnType<typeof items.execute>>[number];
  const next = (last?: Row) => items.where('item.entryId', '>', last?.entryId ?? 0).execute();
  for await (const page of pagesOf(next)) {
    for (const [index, { after }] of (await read(page)).entries())
      steps.push({ at: page[index]?.at ?? '', rate: after ? Number(after.toEUR) : undefined });
  }
  return steps;
}

/**
 * Gives a currency's rate at a time, from the audit, for grants that were stored without their cost.
 * There is none before the currency's first entry, or without a time.
 */
export function pastRates(work: Work) {
  const histories = new Map<string, Step[]>();
  return async (code: string, at: string | null): Promise<number | undefined> => {
    if (code === EURO) return 1;
    if (at === null) return undefined;
    const steps = histories.get(code) ?? (await historyOf(work, code));
    histories.set(code, steps);
    return steps.findLast((step) => step.at <= at)?.rate;
  };
}
