import { warned, type Warned } from '../../../core/faults/fault';
import { EURO } from '../../../domain/currencies/currency';
import {
  DEFAULT_TYPE,
  slotKey,
  type Limit,
  type Settings,
  type Slot,
} from '../../../domain/limits/limit';
import { refusalsOf } from '../../../domain/limits/readSettings';
import { hasWarnings, warningsOf, type Surroundings } from '../../../domain/limits/warnings';
import type { Work } from '../../context';
import { remembering } from '../../pace';
import { settingOf, type Known } from './known';
import { findSlots } from './store';

/** Wording a limit's warnings takes far longer than finding that it has one. */
export interface Verdict {
  isWarned: boolean;
  worded: () => Warned;
}

export const NO_WARNINGS: Verdict = { isWarned: false, worded: () => warned([]) };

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
