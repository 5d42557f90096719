import { useLocation } from 'react-router';
import { isObject, type Values } from '../../../core/values';
import { useCurrentUser } from '../../api/currentUser';
import { useObservable } from '../../api/observable';
import { stored } from '../../api/stored';

const preferences = stored('lists', (found): Values => (isObject(found) ? found : {}));

export const useListPath = () => useLocation().pathname.replace(/(?<=.)\/+$/, '');

/** What this browser keeps for this user and list. It can be anything, and must be checked. */
export function useListPreference(name: 'columns' | 'filters') {
  const key = `${useCurrentUser().username} ${useListPath()} ${name}`;
  const keep = (value: unknown) => preferences.set({ ...preferences.reload(), [key]: value });
  return [useObservable(preferences)[key], keep] as const;
}
