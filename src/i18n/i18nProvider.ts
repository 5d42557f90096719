import polyglotI18nProvider from 'ra-i18n-polyglot';
import type { I18nProvider, TranslationMessages } from 'react-admin';
import type { Values } from '../../core/values';
import { englishTexts } from './englishTexts';
import type { Language } from './language';
import { chosenLocale, LOCALES } from './locales';
import { WORDS, type Phrases } from './phrases';

const phrasebook = (locale: string, phrases: Phrases, options: object): I18nProvider =>
  polyglotI18nProvider(() => phrases as TranslationMessages, locale, [], options);

export function createI18nProvider(
  { locale, phrases }: Language,
  texts = englishTexts,
): I18nProvider {
  // Two books rather than one merged, so that English text keeps English plural rules.
  const english = phrasebook('en', {}, { allowMissing: true });
  const own = phrasebook(locale, phrases, { onMissingKey: () => '' });

  /** `_` is what a declaration says. Without a translation by key, one of the English words will do. */
  function translate(key: string, options?: Values): string {
    const { _: declared = texts[key], ...values } = options ?? {};
    return (
      own.translate(key, values) ||
      (typeof declared === 'string' && own.translate(WORDS + declared, values)) ||
      english.translate(key, { ...values, _: texts[key] ?? declared })
    );
  }

  return {
    translate: locale === 'debug' ? (key) => key : translate,
    getLocale: () => locale,
    changeLocale: (wanted) => {
      chosenLocale.set(LOCALES.find((known) => known === wanted) ?? 'en');
      return Promise.resolve();
    },
  };
}
