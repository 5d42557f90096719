import { useObservable } from '../api/observable';
import { stored } from '../api/stored';
import { useDebugTools } from '../ui/useDebugTools';

export const LANGUAGES = ['en', 'es', 'ja', 'ru'] as const;

/** `debug` shows each text's key in its place. */
export const LOCALES = [...LANGUAGES, 'debug'] as const;

export type Locale = (typeof LOCALES)[number];

export const chosenLocale = stored<Locale>(
  'locale',
  (found) => LOCALES.find((locale) => locale === found) ?? 'en',
);

export function useActiveLocale(): Locale {
  const chosen = useObservable(chosenLocale);
  const debugging = useDebugTools();
  return chosen === 'debug' && !debugging ? 'en' : chosen;
}
