import { EURO } from '../../../domain/currencies/currency';
import {
  DEFAULT_TYPE,
  slotKey,
  type Content,
  type Limit,
  type Settings,
  type Slot,
} from '../../../domain/limits/limit';
import { refusalsOf } from '../../../domain/limits/readSettings';
import { hasWarnings, warningsOf, type Surroundings } from '../../../domain/limits/warnings';
import {
  warned,
  type ChangeGroup,
  type LimitsSummary,
  type Warned,
} from '../../../domain/limits/wire';
import type { Change, Work } from '../../context';
import { countsOf } from '../../engine/walk';
import { forEachPaced, inBatches, remembering } from '../../pace';
import { loadKnown, settingOf, type Known } from './known';
import { settingsPacker } from './settingsPacker';
import { asLimit, AT_A_TIME, findSlots } from './store';

/** Wording a limit's warnings takes far longer than finding that it has one. */
export interface Verdict {
  isWarned: boolean;
  worded: () => Warned;
}

function verdictOn(settings: Settings, surroundings: Surroundings): Verdict {
  // A stored limit can break a rule too, after its currency has lost digits.
  const broken = () => Object.values(refusalsOf(settings, surroundings));
  const isWarned = hasWarnings(settings, surroundings) || broken().length > 0;
  let known = isWarned ? undefined : warned([]);
  const all = () => [...broken(), ...Object.values(warningsOf(settings, surroundings))];
  return { isWarned, worded: () => (known ??= warned(all())) };
}

const verdictOnce = remembering<Verdict>();

/**
 * Gives what looks wrong with each of the `limits`. `planned` tells what a change makes of other
 * slots, with null for a removal. A EUR limit is compared with the one that it replaces.
 */
export async function warningsFor(
  work: Work,
  known: Known,
  limits: Slot[],
  planned: (key: string) => Settings | null | undefined = () => undefined,
) {
  const euroSlot = ({ partnerId, tableId, limitType }: Slot) => ({
    partnerId,
    tableId,
    limitType,
    currency: EURO,
  });
  const defaultSlot = ({ partnerId, tableId, currency }: Slot) => ({
    partnerId,
    tableId,
    currency,
    limitType: DEFAULT_TYPE,
  });
  const euros = await findSlots(work, limits.map(euroSlot));
  const usuals = await findSlots(
    work,
    limits.filter(({ limitType }) => limitType).map(defaultSlot),
  );
  function later(stored: Map<string, Limit>, slot: Slot) {
    const key = slotKey(slot);
    const settings = planned(key);
    return settings === undefined ? stored.get(key)?.settings : (settings ?? undefined);
  }

  return (limit: Slot, settings: Settings): Verdict => {
    const { money, family } = settingOf(known, limit);
    const inEuros =
      limit.currency === EURO ? euros.get(slotKey(limit))?.settings : later(euros, euroSlot(limit));
    const usual = limit.limitType ? later(usuals, defaultSlot(limit)) : undefined;
    return verdictOnce([settings, money, family, inEuros, usual], () =>
      verdictOn(settings, { money, family, inEuros, usual }),
    );
  };
}

const MAX_GROUPS = 200;

/** Equal ones have the same `number`. */
type Packed = Omit<Content, 'settings'> & { settings: string; number: number };

/** All that is kept of a change. */
interface Noted extends Slot {
  before: Packed | null;
  after: Packed | null;
}

type Group = Omit<ChangeGroup, 'operators' | 'tables'> &
  Record<'operators' | 'tables', Set<number>>;

/**
 * Says what a change set does to limits, in as few groups as say it all. A limit's warnings depend on
 * others in any batch, so a little of each change is kept until the end.
 */
export function summarizer(work: Work) {
  const [noted, counts, { pack, unpack }] = [[] as Noted[], countsOf([]), settingsPacker()];
  const [packedOnce, contents] = [remembering<Packed>(), new Map<string, Packed>()];
  function contentOf({ limitName, templateId, settings: whole }: Limit) {
    const settings = pack(whole);
    const key =
      limitName === null && templateId === null
        ? settings
        : JSON.stringify([settings, limitName, templateId]);
    const content = contents.get(key) ?? { settings, limitName, templateId, number: contents.size };
    contents.set(key, content);
    return content;
  }
  const packed = (limit: Limit | null) =>
    limit &&
    packedOnce([limit.settings, limit.limitName, limit.templateId], () => contentOf(limit));
  const unpacked = (content: Packed | null): Content | null =>
    content && {
      settings: unpack(content.settings),
      limitName: content.limitName,
      templateId: content.templateId,
    };

  async function add(changes: Change[]) {
    countsOf(changes, counts);
    await forEachPaced(changes, ({ before, after }) => {
      const { partnerId, tableId, currency, limitType } = asLimit(after ?? before ?? {});
      const [old, now] = [packed(before && asLimit(before)), packed(after && asLimit(after))];
      noted.push({ partnerId, tableId, currency, limitType, before: old, after: now });
    });
  }

  /** What the change makes of the limits that others are compared with. */
  async function plannedSlots() {
    const [withVip, planned] = [new Set<string>(), new Map<string, Packed | null>()];
    await forEachPaced(noted, (each) => each.after && each.limitType && withVip.add(each.currency));
    await forEachPaced(noted, (each) => {
      if (each.currency === EURO || (!each.limitType && withVip.has(each.currency)))
        planned.set(slotKey(each), each.after);
    });
    return (key: string) => {
      const content = planned.get(key);
      return content && unpack(content.settings);
    };
  }

  async function done(): Promise<{ limits: LimitsSummary }> {
    const [known, planned] = [await loadKnown(work), await plannedSlots()];
    // By urgency. Only the first of each can be among those that are listed.
    const ranks = Array.from({ length: 8 }, () => new Map<string, Group>());
    const grouped = new Set<string>();
    let warnedCount = 0;

    function count(
      { partnerId, tableId, currency, limitType, before, after }: Noted,
      { isWarned, worded }: Verdict,
    ) {
      warnedCount += Number(isWarned);
      const rank = ranks[(after ? 0 : 4) + (isWarned ? 2 : 0) + (before ? 1 : 0)];
      const content = `${before?.number} ${after?.number} ${limitType} ${currency}`;
      if (!rank || (rank.size >= MAX_GROUPS && !grouped.has(content))) return;
      const { warnings, warningFaults } = worded();
      const key = `${content}\n${warnings.join()}`;
      if (!rank.has(key) && rank.size < MAX_GROUPS) {
        grouped.add(content);
        const lists = { operators: new Set<number>(), tables: new Set<number>() };
        const sides = { before: unpacked(before), after: unpacked(after) };
        rank.set(key, {
          currency,
          limitType,
          warnings,
          warningFaults,
          count: 0,
          ...lists,
          ...sides,
        });
      }
      const group = rank.get(key);
      if (!group) return;
      group.count += 1;
      group.operators.add(partnerId);
      group.tables.add(tableId);
    }

    for (const some of inBatches(noted, AT_A_TIME)) {
      const warningsAt = await warningsFor(
        work,
        known,
        some.filter(({ after }) => after),
        planned,
      );
      await forEachPaced(some, (each) =>
        count(each, each.after ? warningsAt(each, unpack(each.after.settings)) : NONE),
      );
    }
    const listed = ranks
      .toReversed()
      .flatMap((rank) => [...rank.values()])
      .slice(0, MAX_GROUPS);
    const sorted = (ids: Set<number>) => [...ids].sort((a, b) => a - b);
    return {
      limits: {
        ...counts,
        warned: warnedCount,
        groups: listed.map((group) => ({
          ...group,
          operators: sorted(group.operators),
          tables: sorted(group.tables),
        })),
        unlisted: listed.reduce((rest, group) => rest - group.count, noted.length),
      },
    };
  }

  return { add, done };
}

const NONE: Verdict = { isWarned: false, worded: () => warned([]) };
