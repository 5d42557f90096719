import { ALARM_KINDS } from '../../../domain/alarms';
import type { Work } from '../../context';
import { readAll } from '../../store/query';
import type { Threshold } from './trouble';

/** The most exact setting counts, and of two alike the shorter. */
export async function thresholdsIn(work: Work): Promise<Threshold> {
  const set = await readAll(work, 'alarm-thresholds');
  const secondsFor = (kind: string, gameType: unknown) =>
    set.flatMap((each) =>
      each.kind === kind && each.gameType === gameType ? Number(each.seconds) : [],
    );
  return (kind, gameType = null) => {
    const choices = [
      secondsFor(kind, gameType),
      secondsFor(kind, null),
      [ALARM_KINDS[kind].seconds],
    ];
    return Math.min(...(choices.find((each) => each.length > 0) ?? [])) * 1000;
  };
}
