// Messages and phrases are compared as units: words, numbers, and single Japanese characters.

export interface Unit {
  /** Its spelling, and what else it may stand for. */
  forms: string[];
  /** Where it begins in the plain text. */
  at: number;
  isJapanese: boolean;
  /** Punctuation, an emoji or a line break stands before it. */
  followsPause: boolean;
}

const APOSTROPHES = /['`´ʹʻʼ‘’‛′＇｀]/gu;
/** The breve of й and the voicing of kana make other letters, so they are no accents. */
const ACCENTS = /(?<!и)\u0306|(?![\u0306\u3099\u309a])\p{M}/gu;

/** Without case, accents, width, apostrophes, invisible characters and drawn-out hiragana. */
export const plainText = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(APOSTROPHES, '')
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/ (?=[\u3099\u309a])/gu, '')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(/(?<=\p{sc=Hiragana})ー+/gu, '');

const JAPANESE = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;
const UNIT = new RegExp(String.raw`(${JAPANESE})|\p{N}+|(?:(?!${JAPANESE})\p{L})+`, 'gu');

const asHiragana = (sign: string) =>
  /[ァ-ヶ]/u.test(sign) ? String.fromCharCode(sign.charCodeAt(0) - 0x60) : sign;

const [LATIN, CYRILLIC] = ['abcehkmoptxy', 'авсенкмортху'];
const swapped = (word: string, from: string, to: string) =>
  word.replace(/./gu, (letter) => to[from.indexOf(letter)] ?? letter);

const DRAWN_OUT = /(\p{L})\1{2,}/gu;

/** Only a word that nobody spells so gets further forms, or "ass" would be found in "as". */
function formsOf(word: string): string[] {
  if (/[a-z]/.test(word) && /[а-я]/.test(word))
    return [word, swapped(word, LATIN, CYRILLIC), swapped(word, CYRILLIC, LATIN)];
  const short = word.replace(DRAWN_OUT, '$1');
  return short === word ? [word] : [word, short, word.replace(DRAWN_OUT, '$1$1')];
}

export function unitsOf(plain: string): Unit[] {
  let end = 0;
  return Array.from(plain.matchAll(UNIT), ({ 0: text, 1: japanese, index: at }) => {
    const followsPause = /[^ \t-]/u.test(plain.slice(end, at));
    end = at + text.length;
    const forms = japanese ? [asHiragana(text)] : formsOf(text);
    return { forms, at, isJapanese: Boolean(japanese), followsPause };
  });
}

const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });
const [HIRAGANA, KATAKANA] = [/\p{sc=Hiragana}/u, /^[\p{sc=Katakana}ー]+$/u];

/**
 * Tells whether a word ends before the unit at a place. Japanese has no spaces, so a dictionary is
 * asked. It cuts endings in hiragana almost at random, so a `lenient` caller takes any cut there.
 */
export function wordEdges(plain: string, units: Unit[]) {
  let segments: Intl.Segments | undefined;
  return (place: number, lenient: boolean): boolean => {
    const [before, after] = [units[place - 1], units[place]];
    if (!before?.isJapanese || !after?.isJapanese || after.at - before.at > 1) return true;
    const pair = plain.slice(before.at, after.at + 1);
    if (lenient && HIRAGANA.test(pair)) return true;
    segments ??= segmenter.segment(plain);
    const [left, right] = [segments.containing(before.at), segments.containing(after.at)];
    if (right?.index !== after.at) return false;
    // It leaves a single katakana over when it does not know the loan word.
    return !KATAKANA.test(pair) || (left?.segment.length !== 1 && right.segment.length !== 1);
  };
}
