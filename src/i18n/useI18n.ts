import { useMemo } from 'react';
import type { I18nProvider } from 'react-admin';
import type { Values } from '../../core/values';
import { createI18nProvider } from './i18nProvider';
import { useActiveLocale } from './locales';

/** A new provider for each language: texts change in place, and nothing typed is lost. */
export function useI18n(extra?: Values): I18nProvider {
  const locale = useActiveLocale();
  return useMemo(() => createI18nProvider(locale, extra), [locale, extra]);
}
