import { asList, asText, toggledIn } from '../../../core/values';
import type { InputOf, MethodName } from '../../api/dataProvider';
import { stored } from '../../api/observable';
import { useRead } from '../../api/useRead';

/** As `options`, these are read again after every write. */
export const listKey = (method: MethodName) => [method, 'options'];

/** A whole list that only the bundled server has. In front of another, it stays empty. */
function useItems<M extends 'getLanguages' | 'getTermGroups' | 'getHelpFolders'>(method: M) {
  const { lastData, error, refetch } = useRead(method, undefined as InputOf<M>, {
    key: listKey(method),
  });
  return { items: lastData ?? ([] as never[]), error, refetch };
}

export const useLanguages = () => useItems('getLanguages');
export const useGroups = () => useItems('getTermGroups');
export const useHelpFolders = () => useItems('getHelpFolders');

/** The codes of the columns that this browser leaves out of the grid. */
export const hiddenLanguages = stored('hiddenLanguages', (found) => asList(found).map(asText));

export function toggleLanguage(code: string): void {
  const hidden = hiddenLanguages.get();
  hiddenLanguages.set(toggledIn(hidden, code));
}
