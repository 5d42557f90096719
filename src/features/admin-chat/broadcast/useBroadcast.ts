import { useEffect, useRef, useState } from 'react';
import { useTranslate } from 'react-admin';
import { ApiError } from '../../../api/http';
import { toast } from '../../../ui/toast';
import { useSendMessage, type StaffMessage } from '../useSendMessage';

const RESET_MS = 3000;

/** The tables that a broadcast has not reached. */
export interface Missed {
  message: StaffMessage;
  failures: { tableId: number; reason: string }[];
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
  const translate = useTranslate();
  const send = useSendMessage();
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

  /** `earlier` is what a repeat leaves for later. */
  async function start(message: StaffMessage, tableIds: number[], earlier: Partial<Missed> = {}) {
    if (run.current) return;
    const control: Control = {};
    run.current = control;
    const total = tableIds.length;
    const failures: Missed['failures'] = [];
    let done = 0;
    setMissed(undefined);
    try {
      for (const tableId of tableIds) {
        if (control.stopped) break;
        setProgress({ phase: 'sending', done, total });
        await send(message, tableId).catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          failures.push({ tableId, reason: error.message });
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
    setMissed({
      message,
      failures: [...(earlier.failures ?? []), ...failures],
      unsent: [...(earlier.unsent ?? []), ...tableIds.slice(done)],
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
