import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslate } from 'react-admin';
import { DAY_MS } from '../../../core/time';
import { lastRequest, recordActivity } from '../../api/activity';
import { hasStatus } from '../../api/ApiError';
import { getConfig } from '../../api/config';
import { useProvider } from '../../api/dataProvider';
import { messageOf } from '../../api/messageOf';
import { prolongSession } from '../../api/tokens';
import { inTime } from '../../api/transport';
import type { Health } from './HlsPlayer';

const KEEP_ALIVE_MS = 300_000;
const MAX_WATCH_MS = DAY_MS;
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

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

interface Connection {
  /** Counts the tries at connecting. Each has a player of its own. */
  attempt: number;
  /** In a row. */
  failures: number;
  health: Health | 'connecting';
}

const UNTRIED: Connection = { attempt: 0, failures: 0, health: 'connecting' };

/** Tries a stream that is down again and again, waiting twice as long each time. */
export function useConnection() {
  const [{ attempt, failures, health }, setConnection] = useState(UNTRIED);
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

const RETRY_MS = 30_000;
const NO_GAME_BACK_END = 503;

interface Token {
  /** The try at connecting that it is for. */
  attempt?: number;
  jwt?: string;
  failure?: string;
}

/**
 * A table's token, asked for anew with each attempt and every 5 minutes. After a failure the old
 * one stays, since it may still be good.
 */
export function useVideoToken(tableId: string, attempt: number): Token {
  const emptyAnswer = useTranslate()('video.emptyToken');
  const provider = useProvider();
  const isWanted = getConfig().streamUrl?.includes('{jwt}');
  const [token, setToken] = useState<Token>({});

  useEffect(() => {
    if (!isWanted) return;
    const left = new AbortController();

    async function ask(): Promise<Token> {
      try {
        const load = (signal: AbortSignal) => provider.getVideoToken(tableId, { signal });
        const jwt = await inTime(load, left.signal);
        return jwt ? { jwt } : { failure: emptyAnswer };
      } catch (error) {
        const isUnset = hasStatus(error, NO_GAME_BACK_END);
        return isUnset ? {} : { failure: messageOf(error) };
      }
    }
    async function renew() {
      const { jwt, failure } = await ask();
      if (left.signal.aborted) return;
      setToken((old) => ({ attempt, failure, jwt: jwt ?? old.jwt }));
      timer = setTimeout(() => void renew(), failure ? RETRY_MS : KEEP_ALIVE_MS);
    }
    let timer = setTimeout(() => void renew());
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [provider, tableId, attempt, isWanted, emptyAnswer]);

  return isWanted ? token : { attempt };
}
