import { useQuery } from '@tanstack/react-query';
import { asList, asText } from '../../../core/values';
import { HELP_PATH } from '../../../domain/localization/help';
import type { HelpFolder, Language } from '../../../domain/localization/wire';
import { useCapability } from '../../api/capabilities';
import { request } from '../../api/http';
import { stored } from '../../api/stored';

export const LANGUAGES_PATH = '/localization/languages';
export const TERMS_PATH = '/localization/terms';
export const FOLDERS_PATH = `${HELP_PATH}/folders`;

/** As `options`, these are read again after every write. */
export const itemsKey = (path: string) => [path, 'options'];

/** A whole list that only the bundled server has. In front of another, it stays empty. */
function useItems<Item>(path: string) {
  const { data, error, isSuccess, refetch } = useQuery({
    queryKey: itemsKey(path),
    queryFn: async ({ signal }) => ((await request(path, { signal })) as { items: Item[] }).items,
    enabled: useCapability('translations'),
  });
  return { items: data ?? [], error, isSuccess, refetch };
}

export const useLanguages = () => useItems<Language>(LANGUAGES_PATH);
export const useGroups = () => useItems<{ name: string; terms: number }>('/localization/groups');
export const useHelpFolders = () => useItems<HelpFolder>(FOLDERS_PATH);

/** The codes of the columns that this browser leaves out of the grid. */
export const hiddenLanguages = stored('hiddenLanguages', (found) => asList(found).map(asText));

export function toggleLanguage(code: string): void {
  const hidden = hiddenLanguages.get();
  hiddenLanguages.set(
    hidden.includes(code) ? hidden.filter((other) => other !== code) : [...hidden, code],
  );
}
