import { useSyncExternalStore } from 'react';
import { useLocale } from 'react-admin';
import { formatTime } from '../../core/fields/date/kind';
import { serverNow } from '../api/serverClock';
import { describeSpan } from './format';

function everySecond(listener: () => void) {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** How long ago something began, by the server's clock. It keeps counting. */
export function Elapsed({ since }: { since: string }) {
  const locale = useLocale();
  const seconds = useSyncExternalStore(everySecond, () => Math.floor(serverNow() / 1000));
  return (
    <time
      dateTime={since}
      title={formatTime(since)}
      style={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}
    >
      {describeSpan(seconds * 1000 - Date.parse(since), locale)}
    </time>
  );
}
