import { useSyncExternalStore } from 'react';
import { useLocale } from 'react-admin';
import { formatTime } from '../../core/fields/date/kind';
import { serverNow } from '../api/serverClock';
import { describeSpan } from './format';

function everySecond(listener: () => void) {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** The server's time, in steps of a second. Whoever uses it is drawn again at each. */
export const useNow = () =>
  useSyncExternalStore(everySecond, () => Math.floor(serverNow() / 1000) * 1000);

/** How long ago something began, by the server's clock. It keeps counting. */
export function Elapsed({ since }: { since: string }) {
  const [locale, now] = [useLocale(), useNow()];
  return (
    <time
      dateTime={since}
      title={formatTime(since)}
      style={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}
    >
      {describeSpan(now - Date.parse(since), locale)}
    </time>
  );
}
