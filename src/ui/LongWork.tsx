import { useEffect, useState, type ComponentType } from 'react';
import { longCalls, type LongCall } from '../api/longWork';
import { useObservable } from '../api/observable';

/** Drawn once, it shows every call that takes long. */
export function LongWork() {
  const calls = useObservable(longCalls);
  const [loaded, setLoaded] = useState<{ LongWorkPanel: ComponentType<{ calls: LongCall[] }> }>();
  const isNeeded = calls.length > 0;
  useEffect(() => {
    // With `lazy`, a download that fails would put the error screen in place of the form.
    if (isNeeded) import('./LongWorkPanel').then(setLoaded, () => undefined);
  }, [isNeeded]);
  return isNeeded && loaded && <loaded.LongWorkPanel calls={calls} />;
}
