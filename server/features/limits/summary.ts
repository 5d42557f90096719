import { EURO } from '../../../domain/currencies/currency';
import { DEFAULT_TYPE, slotKey, type Content, type Limit } from '../../../domain/limits/limit';
import { refusalsOf } from '../../../domain/limits/readSettings';
import { warningsOf } from '../../../domain/limits/warnings';
import {
  warned,
  type ChangeGroup,
  type LimitsSummary,
  type Warned,
} from '../../../domain/limits/wire';
import type { Change, Work } from '../../context';
import { countsOf } from '../../engine/walk';
import { forEachPaced, remembering } from '../../pace';
import { loadKnown, settingOf, type Known } from './known';
import { asLimit, bySlot, findLimits } from './store';

/**
 * Gives what looks wrong with each of the `limits`, once they are saved and the `removed` are gone.
 * A EUR limit is compared with the one that it replaces.
 */
export async function warningsFor(
  work: Work,
  known: Known,
  limits: Limit[],
  removed: Limit[] = [],
) {
  const place = {
    partnerId: limits.map(({ partnerId }) => partnerId),
    tableId: limits.map(({ tableId }) => tableId),
  };
  const withVip = new Set(
    limits.filter(({ limitType }) => limitType).map(({ currency }) => currency),
  );
  const stored = await bySlot([
    ...(await findLimits(work, { ...place, currency: [EURO] })),
    ...(await findLimits(work, { ...place, currency: [...withVip], limitType: [DEFAULT_TYPE] })),
  ]);
  const isCompared = ({ currency }: Limit) => currency === EURO || withVip.has(currency);
  const later = await bySlot(limits.filter(isCompared), new Map(stored));
  await forEachPaced(removed, (limit) => later.delete(slotKey(limit)));

  const once = remembering<Warned>();
  return (limit: Limit): Warned => {
    const { settings, currency, limitType } = limit;
    const { money, family } = settingOf(known, limit);
    const inEuros = (currency === EURO ? stored : later).get(slotKey({ ...limit, currency: EURO }));
    const usual = limitType ? later.get(slotKey({ ...limit, limitType: DEFAULT_TYPE })) : undefined;
    const surroundings = { money, family, inEuros: inEuros?.settings, usual: usual?.settings };
    return once([settings, ...Object.values(surroundings)], () =>
      warned([
        // A stored limit can break a rule too, after its currency has lost digits.
        ...Object.values(refusalsOf(settings, surroundings)),
        ...Object.values(warningsOf(settings, surroundings)),
      ]),
    );
  };
}

const MAX_GROUPS = 200;

const contentOf = (limit: Limit | null): Content | null =>
  limit && { settings: limit.settings, limitName: limit.limitName, templateId: limit.templateId };

const urgency = ({ before, after, warnings }: ChangeGroup) =>
  (after ? 0 : 4) + (warnings.length > 0 ? 2 : 0) + (before ? 1 : 0);

/** What a change set does to limits, in as few groups as say it all. */
export async function summarize(work: Work, changes: Change[]): Promise<LimitsSummary> {
  const [saved, removed]: [Limit[], Limit[]] = [[], []];
  for (const { before, after } of changes)
    (after ? saved : removed).push(asLimit(after ?? before ?? {}));
  const warningsOf = await warningsFor(work, await loadKnown(work), saved, removed);
  const textOnce = remembering<string>();
  const partsOf = (limit: Limit | null) => [
    textOnce([limit?.settings], () => JSON.stringify(limit?.settings ?? null)),
    limit?.limitName,
    limit?.templateId,
  ];

  const groups = new Set<ChangeGroup>();
  const groupOnce = remembering<ChangeGroup>();
  await forEachPaced(changes, (change) => {
    const before = change.before && asLimit(change.before);
    const after = change.after && asLimit(change.after);
    const limit = after ?? before;
    if (!limit) return;
    const { currency, limitType } = limit;
    const { warnings, warningFaults } = after ? warningsOf(after) : warned([]);
    const parts = [currency, limitType, warnings.join(), ...partsOf(before), ...partsOf(after)];
    const group = groupOnce(parts, () => ({
      currency,
      limitType,
      warnings,
      warningFaults,
      count: 0,
      operators: [],
      tables: [],
      before: contentOf(before),
      after: contentOf(after),
    }));
    group.count += 1;
    group.operators.push(limit.partnerId);
    group.tables.push(limit.tableId);
    groups.add(group);
  });

  const sorted = [...groups].sort((a, b) => urgency(b) - urgency(a));
  const total = (some: ChangeGroup[]) => some.reduce((sum, { count }) => sum + count, 0);
  const distinct = (ids: number[]) => [...new Set(ids)].sort((a, b) => a - b);
  return {
    ...countsOf(changes),
    warned: total(sorted.filter(({ warnings }) => warnings.length > 0)),
    groups: sorted.slice(0, MAX_GROUPS).map((group) => ({
      ...group,
      operators: distinct(group.operators),
      tables: distinct(group.tables),
    })),
    unlisted: total(sorted.slice(MAX_GROUPS)),
  };
}
