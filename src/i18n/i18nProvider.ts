import polyglotI18nProvider from 'ra-i18n-polyglot';
import type { I18nProvider, TranslationMessages } from 'react-admin';
import type { Values } from '../../core/values';
import ENGLISH_TEXTS from './books/en';
import { chosenLocale, LOCALES, type Language } from './locales';

function phrasebook(locale: string, texts: Values[], options: object): I18nProvider {
  const phrases = Object.fromEntries(texts.flatMap((file) => Object.entries(file)));
  return polyglotI18nProvider(() => phrases as TranslationMessages, locale, [], options);
}

/** `extra` holds English texts that load later than the sign-in page. */
export function createI18nProvider({ locale, texts }: Language, extra: Values = {}): I18nProvider {
  // Two books rather than one merged, so that English text keeps English plural rules.
  const english = phrasebook('en', [extra, ...ENGLISH_TEXTS], { allowMissing: true });
  const own = phrasebook(locale, texts, { onMissingKey: () => '' });
  return {
    translate: (key: string, options?: Values) =>
      locale === 'debug'
        ? key
        : own.translate(key, { ...options, _: undefined }) || english.translate(key, options),
    getLocale: () => locale,
    changeLocale: (wanted) => {
      chosenLocale.set(LOCALES.find((known) => known === wanted) ?? 'en');
      return Promise.resolve();
    },
  };
}
