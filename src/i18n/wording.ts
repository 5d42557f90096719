import { PLACEHOLDER } from '../../core/faults/fault';
import type { Phrases } from './phrases';

/** Under this, translations are found by their English rather than by a key. */
export const WORDS = 'words.';

/** No message of ours is longer, and it bounds the work of matching. */
const LONGEST = 500;

/** `%{n}` is a number. Any other placeholder is some part of one sentence. */
const groupOf = (name: string) =>
  `(?<${name}>${/^n\d*$/.test(name) ? String.raw`-?\d[\d.,]*` : String.raw`(?:(?!\. ).)+?`})`;

function patternOf([english, own]: [string, string]) {
  const parts = english.split(PLACEHOLDER);
  const literals = parts.filter((_, index) => index % 2 === 0);
  const source = parts.map((part, index) =>
    index % 2 ? groupOf(part) : part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'),
  );
  return { own, literals, shape: new RegExp(`^${source.join('')}$`) };
}

/**
 * Translates finished English, as the server and the shared rules produce it. What fills a
 * placeholder is someone's data and stays as it is, with two exceptions: a `%{field}` is
 * translated if it can be, and a `%{label}` must be, or the message is some other one.
 */
export function createWording(phrases: Phrases, fullStop = '. '): (english: string) => string {
  const words = new Map(
    Object.entries(phrases)
      .filter(([key]) => key.startsWith(WORDS))
      .map(([key, own]) => [key.slice(WORDS.length), own]),
  );
  const patterns = [...words]
    .filter(([english]) => english.includes('%{'))
    .map(patternOf)
    .sort((a, b) => b.literals.join('').length - a.literals.join('').length);

  function fillerOf(name: string, found: string): string | undefined {
    if (name.startsWith('label')) return /\p{L}/u.test(found) ? known(found) : found;
    return name.startsWith('field') ? (known(found) ?? found) : found;
  }

  function known(english: string): string | undefined {
    if (words.has(english) || english.length > LONGEST) return words.get(english);
    for (const { own, literals, shape } of patterns) {
      const found = literals.every((part) => english.includes(part)) && shape.exec(english)?.groups;
      if (!found) continue;
      const fillers = new Map(
        Object.entries(found).map(([name, text]) => [name, fillerOf(name, text)]),
      );
      if ([...fillers.values()].includes(undefined)) continue;
      return own.replace(PLACEHOLDER, (whole, name: string) => fillers.get(name) ?? whole);
    }
    return undefined;
  }

  return (english) => {
    const whole = known(english);
    if (whole !== undefined) return whole;
    const sentences = english.split('. ');
    const own = sentences.map(known);
    return own.some(Boolean)
      ? sentences.map((sentence, index) => own[index] ?? sentence).join(fullStop)
      : english;
  };
}
