import { asText, type Values } from '../../../core/values';
import { EURO } from '../../../domain/currencies/currency';
import { deriveRates, isMultiplier } from '../../../domain/currencies/multipliers';
import type { Change, ResourceHooks, Work } from '../../context';
import { batchesOf, untyped } from '../../db/database';
import { fieldError, Refusal } from '../../refusal';
import { readAll } from '../../store/query';
import { tableOf } from '../../store/storage';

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

/**
 * For rates that came without a date. It comes after the plan, where the time would give each dry
 * run another digest.
 */
async function stampNewRates({ db, context }: Work, changes: Change[]): Promise<void> {
  const updated = new Date().toISOString();
  const moved = changes.flatMap(({ before, after, given }) =>
    after &&
    !given.updated &&
    after.toEUR !== before?.toEUR &&
    after.updated === (before?.updated ?? null)
      ? [after]
      : [],
  );
  for (const after of moved) after.updated = updated;
  for (const ids of batchesOf(moved.map(({ id }) => id))) {
    await untyped(db)
      .updateTable(tableOf(context.catalog.get('currencies')))
      .set({ updated })
      .where('id', 'in', ids)
      .execute();
  }
}

export const rateHooks: ResourceHooks = {
  // Whatever rate is sent for a multiplier, `followBases` decides it.
  prepare: (record, before) =>
    isMultiplier(record) ? { ...record, toEUR: before?.toEUR ?? 1 } : record,
  review(work, changes) {
    if (changes.some(({ before, after }) => before?.code === EURO && !after)) {
      throw new Refusal(409, 'The euro cannot be removed, since every rate is in euros');
    }
    return followBases(work, changes);
  },
  applied: stampNewRates,
};
