import { asText, type Values } from '../../../core/values';
import { EURO } from '../../../domain/currencies/currency';
import { deriveRates, isMultiplier } from '../../../domain/currencies/multipliers';
import { contentFault } from '../../../domain/faults';
import type { Change, ResourceHooks, Work } from '../../context';
import { fieldError, Refusal } from '../../refusal';
import { readAll } from '../../store/query';

/** Works out the set's multipliers, and adds every other one whose base has moved. */
async function followBases(work: Work, changes: Change[]): Promise<Change[]> {
  const resource = work.context.catalog.get('currencies');
  const saved = new Map<unknown, Values>(
    changes.flatMap(({ after }) => (after ? [[after.code, after]] : [])),
  );
  if (saved.size === 0) return [];
  const others = (await readAll(work, resource)).filter(({ code }) => !saved.has(code));
  const { rates, faults } = deriveRates([...saved.values(), ...others]);
  const [fault] = faults.values();
  if (fault) throw fieldError({ parentCode: fault });

  const rateOf = ({ code }: Values) => rates.get(asText(code));
  for (const after of saved.values()) after.toEUR = rateOf(after);
  return others
    .filter((before) => before.toEUR !== rateOf(before))
    .map((before) => ({
      resource,
      before,
      after: { ...before, toEUR: rateOf(before), version: Number(before.version) + 1 },
      given: {},
    }));
}

export const rateHooks: ResourceHooks = {
  // Whatever rate is sent for a multiplier, `followBases` decides it.
  prepare: (record, before) =>
    isMultiplier(record) ? { ...record, toEUR: before?.toEUR ?? 1 } : record,
  async review(work, changes) {
    if (changes.some(({ before, after }) => before?.code === EURO && !after)) {
      throw new Refusal(409, contentFault('currency.euroStays'));
    }
    const followers = await followBases(work, changes);
    // A new rate that came without a date is as of now.
    for (const { before, after } of [...changes, ...followers]) {
      if (after && after.toEUR !== before?.toEUR && after.updated === (before?.updated ?? null))
        after.updated = work.now;
    }
    return followers;
  },
};
