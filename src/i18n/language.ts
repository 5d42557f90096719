import {
  inEnglish,
  mapProblems,
  wordFault,
  type Fault,
  type Faults,
  type Said,
  type Tongue,
} from '../../core/faults/fault';
import type { Problems, Values } from '../../core/values';
import { observable } from '../api/observable';
import type { Locale } from './locales';
import { phrasesOf, WORDS, type Phrases } from './phrases';

export interface Language extends Tongue {
  locale: Locale;
  /** English needs none, being always at hand. */
  phrases: Phrases;
}

export function languageOf(locale: Locale, files: Values[]): Language {
  const phrases = phrasesOf(files);

  return {
    locale,
    phrases,
    template: (key) => (Object.hasOwn(phrases, key) ? phrases[key] : undefined),
    label: (english) => phrases[WORDS + english] ?? english,
    fullStop: locale === 'ja' ? '。' : '. ',
  };
}

export const ENGLISH = languageOf('en', []);

/** Follows the choice, but only once its texts are here, so that no English shows in between. */
export const shownLanguage = observable(ENGLISH);

/**
 * A fault, a declared label, or an answer's English with the fault that came beside it, in the
 * user's language. Never give it what a user wrote.
 */
export function inOwnWords(said: Said, fault?: Fault): string;
export function inOwnWords(said: Said | undefined, fault?: Fault): string | undefined;
export function inOwnWords(said: Said | undefined, fault?: Fault) {
  const language = shownLanguage.get();
  if (typeof said === 'object') return wordFault(said, language) ?? inEnglish(said);
  return (fault && wordFault(fault, language)) ?? (said && language.label(said));
}

export const allInOwnWords = (faults: Faults): Problems =>
  mapProblems(faults, (fault) => inOwnWords(fault));

/** An answer's English texts, with the faults that came beside them. */
export const eachInOwnWords = (texts: readonly string[] = [], faults?: readonly Fault[]) =>
  texts.map((text, index) => inOwnWords(text, faults?.[index]));
