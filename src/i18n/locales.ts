import { stored } from '../api/observable';

export const LANGUAGES = ['en', 'es', 'ja', 'ru'] as const;

/** `debug` shows each text's key in its place. */
export const LOCALES = [...LANGUAGES, 'debug'] as const;

export type Locale = (typeof LOCALES)[number];

export const chosenLocale = stored<Locale>(
  'locale',
  (found) => LOCALES.find((locale) => locale === found) ?? 'en',
);
