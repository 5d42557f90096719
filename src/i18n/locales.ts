import type { Values } from '../../core/values';
import { stored } from '../api/stored';

export const LANGUAGES = ['en', 'es', 'ja', 'ru'] as const;

/** `debug` shows each text's key in its place. */
export const LOCALES = [...LANGUAGES, 'debug'] as const;

export type Locale = (typeof LOCALES)[number];

export interface Language {
  locale: Locale;
  /** Its translation files. English needs none, being always at hand. */
  texts: Values[];
}

export const ENGLISH: Language = { locale: 'en', texts: [] };

export const chosenLocale = stored<Locale>(
  'locale',
  (found) => LOCALES.find((locale) => locale === found) ?? 'en',
);
