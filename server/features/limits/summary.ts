import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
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
import { forEachPaced, giveWay, inBatches, mapPaced, remembering } from '../../pace';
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

/** Equal ones have the same `key`. */
type Packed = Omit<Content, 'settings'> & { settings: string; key: string };

/** All that is kept of a change. */
interface Noted extends Slot {
  before: Packed | null;
  after: Packed | null;
}

type Group = Omit<ChangeGroup, 'operators' | 'tables'> &
  Record<'operators' | 'tables', Set<number>>;

/**
 * Says what a change set does to limits, in as few groups as say it all. A limit's warnings depend on
 * others in any batch, so a little of each change is kept until the end, compressed.
 */
export function summarizer(work: Work) {
  const [kept, counts, { pack, unpack }] = [[] as Uint8Array[], countsOf([]), settingsPacker()];
  const [packedOnce, withVip] = [remembering<Packed>(), new Set<string>()];
  function contentOf({ limitName, templateId, settings: whole }: Limit) {
    const settings = pack(whole);
    const key = JSON.stringify([settings, limitName, templateId]);
    return { settings, limitName, templateId, key };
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

  function note({ before, after }: Change): Noted {
    const { partnerId, tableId, currency, limitType } = asLimit(after ?? before ?? {});
    if (after && limitType) withVip.add(currency);
    const [old, now] = [packed(before && asLimit(before)), packed(after && asLimit(after))];
    return { partnerId, tableId, currency, limitType, before: old, after: now };
  }

  async function add(changes: Change[]) {
    countsOf(changes, counts);
    for (const some of inBatches(changes, AT_A_TIME)) {
      // Copied, since the result is a view of a larger buffer.
      kept.push(
        Uint8Array.from(deflateRawSync(serialize(await mapPaced(some, note)), { level: 1 })),
      );
    }
  }

  async function* noted() {
    for (const bytes of kept) {
      await giveWay();
      yield deserialize(inflateRawSync(bytes)) as Noted[];
    }
  }

  /** What the change makes of the limits that others are compared with. */
  async function plannedSlots() {
    const planned = new Map<string, string | null>();
    for await (const some of noted()) {
      for (const each of some)
        if (each.currency === EURO || (!each.limitType && withVip.has(each.currency)))
          planned.set(slotKey(each), each.after?.settings ?? null);
    }
    return (key: string) => {
      const settings = planned.get(key);
      return typeof settings === 'string' ? unpack(settings) : settings;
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
      const content = `${before?.key} ${after?.key} ${limitType} ${currency}`;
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

    for await (const some of noted()) {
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
        unlisted: listed.reduce(
          (rest, group) => rest - group.count,
          counts.created + counts.updated + counts.removed,
        ),
      },
    };
  }

  return { add, done };
}

const NONE: Verdict = { isWarned: false, worded: () => warned([]) };
