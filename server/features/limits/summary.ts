import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { EURO } from '../../../domain/currencies/currency';
import { slotKey, type Content, type Limit, type Slot } from '../../../domain/limits/limit';
import type { ChangeGroup, LimitsSummary } from '../../../domain/limits/wire';
import type { Change, Work } from '../../context';
import { countsOf } from '../../engine/walk';
import { forEachPaced, giveWay, inBatches, mapPaced, remembering } from '../../pace';
import { loadKnown } from './known';
import { settingsPacker } from './settingsPacker';
import { asLimit, AT_A_TIME } from './store';
import { NO_WARNINGS, warningsFor, type Verdict } from './verdicts';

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

const sorted = (ids: Set<number>) => [...ids].sort((a, b) => a - b);

/** Notes the limits that stop following a template, by template and operator. */
function leavers() {
  type Found = { templateId: number; count: number; tables: Set<number>; currencies: Set<string> };
  const groups = new Map<string, Found & Pick<Slot, 'partnerId'>>();
  let count = 0;
  function add({ before, after, partnerId, tableId, currency }: Noted) {
    const templateId = before?.templateId;
    if (!templateId || !after || after.templateId) return;
    count += 1;
    const key = `${templateId} ${partnerId}`;
    if (!groups.has(key) && groups.size < MAX_GROUPS)
      groups.set(key, {
        templateId,
        partnerId,
        count: 0,
        tables: new Set(),
        currencies: new Set(),
      });
    const group = groups.get(key);
    if (!group) return;
    group.count += 1;
    group.tables.add(tableId);
    group.currencies.add(currency);
  }
  const done = (): LimitsSummary['leavingTemplate'] => ({
    count,
    groups: [...groups.values()].map(({ partnerId, tables, currencies, ...group }) => ({
      ...group,
      operators: [partnerId],
      tables: sorted(tables),
      currencies: [...currencies].sort(),
    })),
  });
  return { add, done: () => (count > 0 ? { leavingTemplate: done() } : {}) };
}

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
    const [grouped, leaving] = [new Set<string>(), leavers()];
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
      await forEachPaced(some, (each) => {
        leaving.add(each);
        count(each, each.after ? warningsAt(each, unpack(each.after.settings)) : NO_WARNINGS);
      });
    }
    const listed = ranks
      .toReversed()
      .flatMap((rank) => [...rank.values()])
      .slice(0, MAX_GROUPS);
    return {
      limits: {
        ...counts,
        ...leaving.done(),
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
