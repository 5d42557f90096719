import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { randomGroups } from '../../../../core/random';
import { ApiError, wasRefused } from '../../../api/ApiError';
import type { StaffMessage } from '../../../api/calls/chat';
import { useProvider } from '../../../api/dataProvider';
import { holdsIn, Stored } from '../../../api/requests';
import { toast, toastFailedWrite } from '../../../api/toast';

const RESET_MS = 3000;
const MOST_AT_ONCE = 1000;

/** A table that is still to get a message. Without a `reason`, it has not been tried. */
export interface Target {
  tableId: number;
  reason?: string;
  /** Of a try that may have arrived. Under it, a retry arrives once. */
  key?: string;
}

/** The tables that a broadcast has not reached. */
export interface Missed {
  message: StaffMessage;
  targets: Target[];
}

export interface Progress {
  phase: 'sending' | 'stopping' | 'ended';
  done: number;
  total: number;
}

interface Control {
  stopped?: boolean;
  /** The page is gone, so only toasts can say how it went. */
  left?: boolean;
}

/** Sends table by table. `onSent` is told at the end, if any table got the message. */
export function useBroadcast(onSent: (message: StaffMessage) => void) {
  const [translate, provider] = [useTranslate(), useProvider()];
  const [progress, setProgress] = useState<Progress>();
  const [missed, setMissed] = useState<Missed>();
  const run = useRef<Control>(undefined);

  useEffect(
    () => () => {
      if (run.current) Object.assign(run.current, { stopped: true, left: true });
    },
    [],
  );
  const ended = progress?.phase === 'ended';
  useEffect(() => {
    const timer = ended ? setTimeout(() => setProgress(undefined), RESET_MS) : undefined;
    return () => clearTimeout(timer);
  }, [ended]);

  function announce(done: number, failed: number, total: number) {
    if (done < total) toast.warning(translate('broadcast.stopped', { n: done, total }));
    else if (failed === 0) toast.success(translate('broadcast.allSent'));
    else if (failed === total) toast.error(translate('broadcast.allFailed'));
    else toast.warning(translate('broadcast.someFailed', { n: failed, total }));
  }

  /** The tables that a rule holds become one request. Gives how many are dealt with. */
  async function askFor(message: StaffMessage, held: Target[]) {
    const tableId = held.map((target) => target.tableId);
    try {
      await provider.sendChatMessage(
        { ...message, tableId, broadcast: true },
        { idempotencyKey: randomGroups(32) },
      );
    } catch (error) {
      toastFailedWrite(error);
      if (!(error instanceof Stored)) return 0;
    }
    return held.length;
  }

  /** A retry of some missed tables leaves the others `forLater`. */
  async function start(message: StaffMessage, targets: Target[], forLater: Target[] = []) {
    if (run.current) return;
    const control: Control = {};
    run.current = control;
    const total = targets.length;
    const failures: Target[] = [];
    let [done, asked, isHeld] = [0, 0, false];
    setMissed(undefined);
    try {
      for (const { tableId, key = randomGroups(32) } of targets) {
        if (control.stopped) break;
        setProgress({ phase: 'sending', done, total });
        const call = { idempotencyKey: key, propose: false };
        const sending = provider.sendChatMessage({ ...message, tableId, broadcast: true }, call);
        await sending.catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          if (holdsIn(error)) isHeld = true;
          else
            failures.push({
              tableId,
              reason: error.message,
              key: wasRefused(error) ? undefined : key,
            });
        });
        if (isHeld) break;
        done += 1;
      }
      if (isHeld) asked = await askFor(message, targets.slice(done, done + MOST_AT_ONCE));
      else announce(done, failures.length, total);
    } catch {
      toast.error(translate('broadcast.unexpected'));
    }
    run.current = undefined;

    if (control.left) {
      for (const { tableId, reason = '' } of failures)
        toast.error(reason, { title: translate('broadcast.tableFailed', { id: tableId }) });
      return;
    }
    setProgress(isHeld ? undefined : { phase: 'ended', done, total });
    // A retry that was stopped leaves its tables as failed as they were.
    const left = [...forLater, ...failures, ...targets.slice(done + asked)];
    if (left.length > 0) setMissed({ message, targets: left });
    if (done + asked > failures.length) onSent(message);
  }

  function stop() {
    if (!run.current) return;
    run.current.stopped = true;
    setProgress((old) => old && { ...old, phase: 'stopping' });
  }

  const running = progress !== undefined && !ended;
  return { progress, missed, running, start, stop, dismiss: () => setMissed(undefined) };
}
