import { useEffect, useState } from 'react';
import type { Health } from './watchPlayback';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

interface Connection {
  /** Counts the tries at connecting. Each has a player of its own. */
  attempt: number;
  /** In a row. */
  failures: number;
  health: Health | 'connecting';
}

/** Tries a stream that is down again and again, waiting twice as long each time. */
export function useConnection() {
  const [{ attempt, failures, health }, setConnection] = useState<Connection>({
    attempt: 0,
    failures: 0,
    health: 'connecting',
  });
  const isWaiting = health === 'down';

  useEffect(() => {
    if (!isWaiting) return;
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (failures - 1));
    const timer = setTimeout(
      () => setConnection({ attempt: attempt + 1, failures, health: 'connecting' }),
      // Spread, so that a whole wall does not call at once.
      wait * (1 - Math.random() / 4),
    );
    return () => clearTimeout(timer);
  }, [isWaiting, attempt, failures]);

  return {
    attempt,
    isWaiting,
    /** It stays down through the tries, until a picture moves. */
    health: failures > 0 ? 'down' : health,
    report: (next: Health) =>
      setConnection({ attempt, health: next, failures: next === 'down' ? failures + 1 : 0 }),
  };
}
