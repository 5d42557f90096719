import type { Values } from '../../core/values';
import { toast } from '../api/toast';
import { createI18nProvider } from './i18nProvider';
import { languageOf, shownLanguage, type Language } from './language';
import { chosenLocale, type Locale } from './locales';

type Books = Partial<Record<Locale, () => Promise<{ default: Values[] }>>>;

/** Each is downloaded only by those who choose it. */
const BOOKS: Books = {
  es: () => import('./books/es'),
  ja: () => import('./books/ja'),
  ru: () => import('./books/ru'),
};

/** The part of each that the pages outside the layout need. */
const SIGN_IN_BOOKS: Books = {
  es: () => import('./books/signIn.es'),
  ja: () => import('./books/signIn.ja'),
  ru: () => import('./books/signIn.ru'),
};

let booksInUse = SIGN_IN_BOOKS;

export const loadLanguage = async (locale: Locale, books = BOOKS): Promise<Language> =>
  languageOf(locale, (await books[locale]?.())?.default ?? []);

/** If the download fails, the present language stays. */
export async function showChosenLanguage(): Promise<void> {
  const books = booksInUse;
  try {
    const language = await loadLanguage(chosenLocale.get(), books);
    // A slow download must not undo a later choice, nor put a part in the place of the whole.
    if (language.locale === chosenLocale.get() && books === booksInUse) shownLanguage.set(language);
  } catch {
    toast.error(createI18nProvider(shownLanguage.get()).translate('app.languageFailed'));
  }
}

/** For the pages inside the layout. From now on, every language loads whole. */
export function showWholeLanguage(): Promise<void> {
  booksInUse = BOOKS;
  return showChosenLanguage();
}
