import type { Values } from '../../core/values';
import { toast } from '../ui/toast';
import { createI18nProvider } from './i18nProvider';
import { languageOf, shownLanguage, type Language } from './language';
import { chosenLocale, type Locale } from './locales';

/** Each is one download, made only by those who choose it. */
const BOOKS: Partial<Record<Locale, () => Promise<{ default: Values[] }>>> = {
  es: () => import('./books/es'),
  ja: () => import('./books/ja'),
  ru: () => import('./books/ru'),
};

export const loadLanguage = async (locale: Locale): Promise<Language> =>
  languageOf(locale, (await BOOKS[locale]?.())?.default ?? []);

/** If the download fails, the present language stays. */
export async function showChosenLanguage(): Promise<void> {
  try {
    const language = await loadLanguage(chosenLocale.get());
    // A slow download must not undo a later choice.
    if (language.locale === chosenLocale.get()) shownLanguage.set(language);
  } catch {
    toast.error(createI18nProvider(shownLanguage.get()).translate('app.languageFailed'));
  }
}
