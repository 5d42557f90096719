import { isObject, type Values } from '../../core/values';
import { useOptionalUser } from './currentUser';
import { stored, useObservable } from './observable';

const preferences = stored('lists', (found): Values => (isObject(found) ? found : {}));

/** What is kept for this user under a name. It can be anything, and must be checked. */
export function usePreference(name: string) {
  const key = `${useOptionalUser()?.username} ${name}`;
  const keep = (value: unknown) => preferences.set({ ...preferences.reload(), [key]: value });
  return [useObservable(preferences)[key], keep] as const;
}
