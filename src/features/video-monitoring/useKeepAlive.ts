import { useEffect, useEffectEvent } from 'react';
import { lastRequest, recordActivity } from '../../api/activity';
import { prolongSession } from '../../api/refresh';

export const KEEP_ALIVE_MS = 300_000;
const MAX_WATCH_MS = 86_400_000;
const TICK_MS = 10_000;

/** Keeps a user who only watches signed in, and calls `onEnd` after 24 hours of it. */
export function useKeepAlive(onEnd: () => void): void {
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const started = Date.now();
    let renewed = started;
    // Compares times rather than counting ticks, which stop while the computer sleeps.
    const timer = setInterval(() => {
      if (Date.now() - started >= MAX_WATCH_MS) return end();
      // Calls to an existing game back end carry no sign-in, and so do not count by themselves.
      recordActivity(lastRequest);
      if (Date.now() - renewed < KEEP_ALIVE_MS) return;
      renewed = Date.now();
      void prolongSession();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, []);
}
