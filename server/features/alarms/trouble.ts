import type { Fault } from '../../../core/faults/fault';
import type { AlarmKind } from '../../../domain/alarms';
import type { Work } from '../../context';

/** One cause for an alarm, for as long as it is there. */
export interface Trouble {
  kind: AlarmKind;
  /** Tells it from others of its kind. */
  subject: string;
  fault: Fault;
  since: number;
  /** It has lasted long enough. Until then it raises no alarm, but keeps one from clearing. */
  isDue: boolean;
  /** Whoever may open this page sees the alarm. Without it, only Admins do. */
  page?: string;
  tableId?: number;
  operatorId?: number;
  /** It tells of many tables' or operators' records, so it is not for those who have only some. */
  isWhole?: true;
}

/** For how long a kind's trouble must last, in milliseconds. */
export type Threshold = (kind: AlarmKind, gameType?: unknown) => number;

/** The part of a trouble that is due once it has lasted for its kind's threshold. */
export const lasting = (kind: AlarmKind, since: number, threshold: Threshold) => ({
  kind,
  since,
  isDue: Date.now() - since >= threshold(kind),
});

/** The default export of `server/features/<name>/watch.ts`, alone or in a list. */
export interface Watch {
  /** No other watch has any of them. */
  kinds: readonly AlarmKind[];
  everyMs: number;
  /**
   * All its trouble, or undefined while it cannot tell. It only reads the database, so that every
   * instance finds the same.
   */
  find(work: Work, threshold: Threshold): Promise<Trouble[] | undefined>;
  /** For trouble that is over once someone has seen it, gives what ends it. */
  acknowledged?(subject: string): ((work: Work) => Promise<unknown>) | undefined;
}
