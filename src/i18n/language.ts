import type { Values } from '../../core/values';
import { observable } from '../api/observable';
import type { Locale } from './locales';
import { phrasesOf, type Phrases } from './phrases';
import { createWording } from './wording';

export interface Language {
  locale: Locale;
  /** English needs none, being always at hand. */
  phrases: Phrases;
  reword: (english: string) => string;
}

export function languageOf(locale: Locale, files: Values[]): Language {
  const phrases = phrasesOf(files);
  return { locale, phrases, reword: createWording(phrases, locale === 'ja' ? '。' : undefined) };
}

export const ENGLISH = languageOf('en', []);

/** Follows the choice, but only once its texts are here, so that no English shows in between. */
export const shownLanguage = observable(ENGLISH);

/**
 * A label or a message from `core/` or the server, in the user's language if `words/` has it.
 * Never give it what a user wrote.
 */
export function inOwnWords(english: string): string;
export function inOwnWords(english: string | undefined): string | undefined;
export function inOwnWords(english: string | undefined) {
  return english && shownLanguage.get().reword(english);
}
