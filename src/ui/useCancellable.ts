import { useEffect, useState } from 'react';
import { messageOf } from '../api/messageOf';
import { toast } from '../api/toast';

/** A long job behind a button. Leaving the page cancels it, and any other failure is a toast. */
export function useCancellable(job: (signal: AbortSignal) => Promise<unknown>) {
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  async function run() {
    const call = new AbortController();
    setRunning(call);
    try {
      await job(call.signal);
    } catch (error) {
      if (!call.signal.aborted) toast.error(messageOf(error));
    } finally {
      setRunning((current) => (current === call ? undefined : current));
    }
  }

  return {
    running: running !== undefined,
    start: () => void run(),
    cancel: () => {
      running?.abort();
      setRunning(undefined);
    },
  };
}
