import polyglotI18nProvider from 'ra-i18n-polyglot';
import type { I18nProvider, TranslationMessages } from 'react-admin';
import type { Values } from '../../core/values';
import { chosenLocale, LOCALES, type Locale } from './locales';

/** English is in `texts.ts` files. A translation goes beside one, as `texts.es.ts`. */
const FILES = import.meta.glob<Values>(['../**/texts.ts', '../**/texts.{es,ja,ru}.ts'], {
  eager: true,
  import: 'default',
});

function phrasebook(locale: string, texts: Values[], options: object): I18nProvider {
  const phrases = Object.fromEntries(texts.flatMap((file) => Object.entries(file)));
  return polyglotI18nProvider(() => phrases as TranslationMessages, locale, [], options);
}

/** `extra` holds English texts that load later than the sign-in page. */
export function createI18nProvider(
  locale: Locale,
  extra: Values = {},
  files = FILES,
): I18nProvider {
  const named = (name: string) =>
    Object.entries(files).flatMap(([path, texts]) => (path.endsWith(`/${name}`) ? [texts] : []));
  // Two books rather than one merged, so that English text keeps English plural rules.
  const english = phrasebook('en', [extra, ...named('texts.ts')], { allowMissing: true });
  const own = phrasebook(locale, named(`texts.${locale}.ts`), { onMissingKey: () => '' });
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
