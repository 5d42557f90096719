import { useOptionalUser } from '../api/currentUser';
import { stored, useObservable } from '../api/observable';

export const debugToggle = stored('debug', (found) => found === true);

export const useMayDebug = (): boolean => useOptionalUser()?.username === 'admin';

export function useDebugTools(): boolean {
  const isOn = useObservable(debugToggle);
  return useMayDebug() && isOn;
}
