import { useOptionalUser } from '../api/currentUser';
import { useObservable } from '../api/observable';
import { stored } from '../api/stored';

export const debugToggle = stored('debug', (found) => found === true);

export const useMayDebug = (): boolean => useOptionalUser()?.username === 'admin';

export function useDebugTools(): boolean {
  const isOn = useObservable(debugToggle);
  return useMayDebug() && isOn;
}
