import { useEffect, useState, type ComponentType } from 'react';
import { useObservable } from '../../api/observable';
import { heldCalls, type HeldCall } from '../../api/requests';

const declineAll = () => heldCalls.get().forEach(({ answer }) => answer());

/** Drawn once, it asks about each write that turns out to need a second person. */
export function HeldCalls() {
  const [call] = useObservable(heldCalls);
  const [loaded, setLoaded] = useState<{ AskDialog: ComponentType<{ call: HeldCall }> }>();
  const isNeeded = call !== undefined;
  useEffect(() => {
    // With `lazy`, a download that fails would put the error screen in place of the form.
    if (isNeeded) import('./AskDialog').then(setLoaded, declineAll);
  }, [isNeeded]);
  useEffect(() => declineAll, []);
  return call && loaded && <loaded.AskDialog key={call.id} call={call} />;
}
