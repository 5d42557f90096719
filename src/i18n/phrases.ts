import { isObject, type Values } from '../../core/values';

/** Texts by their whole keys, such as `crud.save`. */
export type Phrases = Record<string, string>;

/** Under this, labels are found by their English rather than by a key. */
export const WORDS = 'words.';

export const entriesOf = (texts: Values, prefix = ''): [key: string, text: string][] =>
  Object.entries(texts).flatMap(([name, value]) =>
    isObject(value) ? entriesOf(value, `${prefix}${name}.`) : [[prefix + name, String(value)]],
  );

/** Several files may add to one group of keys. */
export const phrasesOf = (files: Values[]): Phrases =>
  Object.fromEntries(files.flatMap((texts) => entriesOf(texts)));
