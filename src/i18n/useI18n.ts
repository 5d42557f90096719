import { useMemo } from 'react';
import type { I18nProvider } from 'react-admin';
import { useObservable } from '../api/observable';
import { useDebugTools } from '../ui/useDebugTools';
import { createI18nProvider } from './i18nProvider';
import { ENGLISH, shownLanguage } from './language';
import { showChosenLanguage } from './loadLanguage';
import { chosenLocale } from './locales';

// The choice may also be made in another tab.
chosenLocale.subscribe(() => void showChosenLanguage());

/** A new provider for each language: texts change in place, and nothing typed is lost. */
export function useI18n(): I18nProvider {
  const shown = useObservable(shownLanguage);
  const debugging = useDebugTools();
  const language = shown.locale === 'debug' && !debugging ? ENGLISH : shown;
  return useMemo(() => createI18nProvider(language), [language]);
}
