import type { Fault } from '../../core/faults/fault';
import { flagFault } from './faults';
import { plainText, unitsOf } from './units';

// A phrase is words, with `stem*`, `(one|other|)`, a gap `...`, and `^` or `$` for a clause's edge.

export interface Words {
  type: 'words';
  /** As it was typed. */
  text: string;
  units: string[];
  /** Its last word may go on. */
  isStem: boolean;
}

export type Simple = Words | { type: 'gap' } | { type: 'edge' };
export type Part = Simple | { type: 'choice'; options: Simple[][] };

const [MOST_GAPS, SHORTEST_STEM] = [3, 3];
const SPACED = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}]`;
const STAR_IN_WORD = new RegExp(String.raw`\*${SPACED}`, 'u');
const BRACKET_IN_WORD = new RegExp(
  String.raw`${SPACED}\)?\(${SPACED}|${SPACED}\|?\)${SPACED}`,
  'u',
);

class Mistake extends Error {
  constructor(readonly fault: Fault) {
    super(fault.key);
  }
}

function simplePart(piece: string): Simple[] {
  if (piece === '...') return [{ type: 'gap' }];
  if (piece === '^' || piece === '$') return [{ type: 'edge' }];
  const [units, isStem] = [unitsOf(plainText(piece)), piece.endsWith('*')];
  const last = units.at(-1);
  const isLongEnough = last?.isJapanese === true || (last?.forms[0] ?? '').length >= SHORTEST_STEM;
  if (isStem && !(isLongEnough && /[\p{L}\p{M}]\*$/u.test(piece)))
    throw new Mistake(flagFault('phrase.star'));
  const spellings = units.map(({ forms: [spelling = ''] }) => spelling);
  return last ? [{ type: 'words', text: piece.trim(), units: spellings, isStem }] : [];
}

function simpleParts(text: string): Simple[] {
  if (/[()|]/.test(text)) throw new Mistake(flagFault('phrase.brackets'));
  const pieces = text.split(/(\.{3}|[$^])/).flatMap((piece) => piece.split(/(?<=\*)/));
  return pieces.flatMap(simplePart);
}

const optionsOf = (part: Part) => (part.type === 'choice' ? part.options : [[part]]);
const hasWords = (part: Part) =>
  optionsOf(part).every((option) => option.some(({ type }) => type === 'words'));
const isGap = ({ type }: Part) => type === 'gap';
const hasGap = (part: Part) => optionsOf(part).some((option) => option.some(isGap));

function partsOf(typed: string): Part[] {
  const text = typed.normalize('NFKC');
  if (text.includes('\n')) throw new Mistake(flagFault('phrase.lines'));
  const [sign] = /[[\]{}\\+]/.exec(text) ?? [];
  if (sign) throw new Mistake(flagFault('phrase.sign', { sign }));
  const parts = text.split(/\(([^()]*)\)/).flatMap((piece, at): Part[] => {
    if (at % 2 === 0) return simpleParts(piece);
    return [{ type: 'choice', options: piece.split('|').map(simpleParts) }];
  });
  if (STAR_IN_WORD.test(text)) throw new Mistake(flagFault('phrase.star'));
  if (BRACKET_IN_WORD.test(text)) throw new Mistake(flagFault('phrase.partOfWord'));
  const [first, last] = [parts.findIndex(hasWords), parts.findLastIndex(hasWords)];
  if (first < 0) throw new Mistake(flagFault('phrase.empty'));
  const isAstray = (part: Part, at: number) =>
    hasGap(part) && (part.type === 'choice' || at < first || at > last);
  if (parts.some(isAstray) || parts.filter(isGap).length > MOST_GAPS)
    throw new Mistake(flagFault('phrase.gap'));
  return parts;
}

export function readPhrase(text: string): { parts: Part[]; fault?: Fault } {
  try {
    return { parts: partsOf(text) };
  } catch (error) {
    if (error instanceof Mistake) return { parts: [], fault: error.fault };
    throw error;
  }
}

const firstWords = (part: Part) =>
  optionsOf(part).flatMap((option) => option.find((each) => each.type === 'words') ?? []);

/** For each part that a match cannot do without, the words of which it needs one. */
export const neededWords = (parts: Part[]): Words[][] => parts.filter(hasWords).map(firstWords);

/** The words that a match can begin with. */
export const openingWords = (parts: Part[]): Words[] =>
  parts.slice(0, parts.findIndex(hasWords) + 1).flatMap(firstWords);
