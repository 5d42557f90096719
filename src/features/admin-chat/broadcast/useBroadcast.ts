import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { randomGroups } from '../../../../core/random';
import { ApiError, wasRefused } from '../../../api/ApiError';
import type { StaffMessage } from '../../../api/calls/chat';
import { useProvider } from '../../../api/dataProvider';
import { toast } from '../../../ui/toast';

const RESET_MS = 3000;

/** The tables that a broadcast has not reached. */
export interface Missed {
  message: StaffMessage;
  /** One that may have arrived has its `key`, under which a retry arrives once. */
  failures: { tableId: number; reason: string; key?: string }[];
  /** Those that were never tried, because it was stopped. */
  unsent: number[];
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

  /** Only a retry of the missed tables has `earlier`: what it leaves for later. */
  async function start(message: StaffMessage, tableIds: number[], earlier?: Partial<Missed>) {
    if (run.current) return;
    const control: Control = {};
    run.current = control;
    const total = tableIds.length;
    const failures: Missed['failures'] = [];
    const retried = (earlier && missed?.failures) ?? [];
    let done = 0;
    setMissed(undefined);
    try {
      for (const tableId of tableIds) {
        if (control.stopped) break;
        setProgress({ phase: 'sending', done, total });
        const key = retried.find((each) => each.tableId === tableId)?.key ?? randomGroups(32);
        const sending = provider.sendChatMessage({ ...message, tableId }, { idempotencyKey: key });
        await sending.catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          failures.push({
            tableId,
            reason: error.message,
            key: wasRefused(error) ? undefined : key,
          });
        });
        done += 1;
      }
      announce(done, failures.length, total);
    } catch {
      toast.error(translate('broadcast.unexpected'));
    }
    run.current = undefined;

    if (control.left) {
      for (const { tableId, reason } of failures)
        toast.error(reason, { title: translate('broadcast.tableFailed', { id: tableId }) });
      return;
    }
    setProgress({ phase: 'ended', done, total });
    // A retry that was stopped leaves its tables as failed as they were.
    const rest = tableIds.slice(done);
    const stillFailed = retried.filter(({ tableId }) => rest.includes(tableId));
    setMissed({
      message,
      failures: [...(earlier?.failures ?? []), ...failures, ...stillFailed],
      unsent: [
        ...(earlier?.unsent ?? []),
        ...rest.filter((id) => !stillFailed.some(({ tableId }) => tableId === id)),
      ],
    });
    if (done > failures.length) onSent(message);
  }

  function stop() {
    if (!run.current) return;
    run.current.stopped = true;
    setProgress((old) => old && { ...old, phase: 'stopping' });
  }

  return {
    progress,
    missed,
    running: progress !== undefined && !ended,
    start,
    stop,
    dismiss: () => setMissed(undefined),
  };
}
