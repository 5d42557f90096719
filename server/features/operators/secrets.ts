import type { Values } from '../../../core/values';
import { isOverlapping, NO_OVERLAP, secretsOf } from '../../../domain/operators';
import { SERVER, type Change, type Context, type Job, type Planning } from '../../context';
import { Refusal } from '../../refusal';
import { asSystem } from '../../scope';
import { rowsOf } from '../../store/query';
import { operatorFault } from './faults';

export const END_DUE_OVERLAP = 'operators.end-due-overlap';

/** The end is a change like any other, so that the feed has it. */
export const overlapJob = (context: Context): Job => ({
  everyMs: 1000,
  async run() {
    const work = asSystem(context);
    const due = await rowsOf(work, context.catalog.get('operators'))
      .select('id')
      .where('previousSecretUntil', '<=', new Date().toISOString())
      .orderBy('id')
      .execute();
    for (const { id } of due) {
      if (!context.stopping.aborted) await context.submit(SERVER, END_DUE_OVERLAP, { id });
    }
  },
});

/** An operator as the platform API gives it, however late that job is. */
export const asPublished = (operator: Values): Values => ({
  ...operator,
  // The feed also has what earlier releases recorded.
  suspended: operator.suspended ?? false,
  ...(!isOverlapping(operator) && NO_OVERLAP),
});

/**
 * A secret that has ended may have leaked, so no undo or revert brings it back. Each secret after a
 * change is new, or was valid before it.
 */
export function refuseEndedSecrets({ now }: Planning, changes: Change[]): void {
  for (const { before, after } of changes) {
    if (!before || !after) continue;
    const valid = secretsOf(before);
    const comesBack = (name: string) =>
      typeof after[name] === 'string' &&
      after[name] !== before[name] &&
      !valid.includes(after[name]);
    // A pulled operator may have had none, and an edit then gives it one.
    const isNew = after.secretRotatedAt === now || !before.secret;
    if ((!isNew && comesBack('secret')) || comesBack('previousSecret'))
      throw new Refusal(409, operatorFault('operator.secretEnded'));
  }
}
