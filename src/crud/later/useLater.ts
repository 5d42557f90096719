import { useState } from 'react';
import { useTranslate } from 'react-admin';
import { rightTo, type WriteVerb } from '../../../core/access';
import type { Call } from '../../api/http';
import { useObservable } from '../../api/observable';
import { requestSummary } from '../../api/requests';

/** As the date inputs hold them: blank, an ISO time, or something half typed. */
export type Times = Record<'runAt' | 'revertAt', string>;

export interface LaterOptions {
  /** What the change takes, so that a rule which always holds it is known beforehand. */
  right?: [page: string, verb: WriteVerb];
  /** A preview has said that it would be held. */
  isHeld?: boolean;
  /** How it can be taken back. A stop is started again, and the inputs are named for that. */
  revert?: 'undo' | 'close' | 'pause' | 'never';
  initial?: Times;
}

/** The keys of the texts that say what is wrong. */
function problemsOf(times: Times): Partial<Times> {
  const [runAt, revertAt] = [times.runAt, times.revertAt].map((time) => {
    if (!time) return undefined;
    if (!/^\d{4}-/.test(time)) return 'later.incomplete';
    return Date.parse(time) > Date.now() ? undefined : 'later.past';
  });
  const isBackwards = !runAt && times.revertAt !== '' && times.revertAt <= times.runAt;
  return { runAt, revertAt: revertAt ?? (isBackwards ? 'later.backwards' : undefined) };
}

export type Later = ReturnType<typeof useLater>;

/** What a dialog keeps of when its change is to happen, and whether it must be asked for. */
export function useLater({ right, revert = 'undo', initial, ...options }: LaterOptions = {}) {
  const translate = useTranslate();
  const [times, setTimes] = useState<Times>(initial ?? { runAt: '', revertAt: '' });
  const alwaysHeld = useObservable(requestSummary)?.alwaysHeld ?? [];
  const isHeld = options.isHeld ?? (right !== undefined && alwaysHeld.includes(rightTo(...right)));
  const problems = problemsOf(times);
  const call: Call = {
    runAt: times.runAt || undefined,
    revertAt: times.revertAt || undefined,
    asksIfHeld: isHeld,
  };
  return {
    times,
    setTimes,
    problems,
    revert,
    call,
    isSet: Boolean(times.runAt || times.revertAt),
    isValid: !problems.runAt && !problems.revertAt,
    /** In place of its button's usual text. */
    label: isHeld ? translate('later.ask') : times.runAt ? translate('later.schedule') : undefined,
  };
}
