import type { Values } from '../../../core/values';
import { ALARM_KINDS } from '../../../domain/alarms';
import type { Change, Work } from '../../context';
import { fieldError } from '../../refusal';
import { readAll } from '../../store/query';
import { alarmFault } from './faults';
import type { Threshold } from './trouble';

const THRESHOLDS = 'alarm-thresholds';

const caseOf = ({ kind, gameType }: Values) => JSON.stringify([kind, gameType ?? null]);

/** A game type's row goes before one that names none. */
export async function thresholdsIn(work: Work): Promise<Threshold> {
  const set = new Map((await readAll(work, THRESHOLDS)).map((row) => [caseOf(row), row.seconds]));
  return (kind, gameType) =>
    Number(
      set.get(caseOf({ kind, gameType })) ?? set.get(caseOf({ kind })) ?? ALARM_KINDS[kind].seconds,
    ) * 1000;
}

/** A declared `unique` would let rows without a game type repeat. */
async function refuseSecond(work: Work, changes: Change[]): Promise<undefined> {
  const changed = new Set(changes.map(({ before }) => before?.id));
  const others = (await readAll(work, THRESHOLDS)).filter(({ id }) => !changed.has(id));
  const cases = [...others, ...changes.flatMap(({ after }) => (after ? [after] : []))].map(caseOf);
  if (new Set(cases).size < cases.length)
    throw fieldError({ kind: alarmFault('alarm.secondThreshold') }, 409);
}

export const THRESHOLD_HOOKS = { [THRESHOLDS]: { review: refuseSecond } };
