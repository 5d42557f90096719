import type { Steps } from '../../core/steps';
import { neededWords, openingWords, readPhrase, type Part, type Words } from './phrase';
import { plainText, unitsOf, wordEdges, type Unit } from './units';
import { FLAG_KINDS, type FlagKind, type PhraseMatch } from './wire';

export interface Phrase {
  id: number;
  /** What lies wholly inside an innocent phrase raises no flag. */
  kind: FlagKind | 'innocent';
  phrase: string;
}

/** A gap holds four words, or ten Japanese characters. */
const GAP = { room: 20, word: 5, japanese: 2 };
/** No innocent word ends in so many units of a phrase by chance. */
const UNMISTAKABLE = 5;

interface Message {
  units: Unit[];
  isEdge: ReturnType<typeof wordEdges>;
}

/** By the place that it has reached, the words that a match has taken. Nothing is ever tried twice. */
type Reached = Map<number, string>;

const standsAt = (units: Unit[], place: number, { units: wanted, isStem }: Words) =>
  wanted.every((word, at) =>
    units[place + at]?.forms.some((form) =>
      isStem && at === wanted.length - 1 ? form.startsWith(word) : form === word,
    ),
  );

function advance(message: Message, from: Reached, part: Part): Reached {
  const { units, isEdge } = message;
  if (part.type === 'choice')
    return new Map(part.options.flatMap((option) => [...follow(message, from, option)]));
  const reached: Reached = new Map();
  for (const [place, taken] of from) {
    if (part.type === 'words') {
      const joint = units[place]?.isJapanese && !taken.endsWith('…') ? '' : ' ';
      if (standsAt(units, place, part))
        reached.set(place + part.units.length, taken + joint + part.text);
    } else if (part.type === 'edge') {
      const [before, after] = [units[place - 1], units[place]];
      const isSpaced = before?.isJapanese && after?.isJapanese && after.at - before.at > 1;
      if (!before || !after || after.followsPause || isSpaced) reached.set(place, taken);
    } else if (taken.endsWith('*') || isEdge(place, true)) {
      for (let to = place, room = GAP.room; to < units.length && room >= 0; to++) {
        if (isEdge(to, true)) reached.set(to, `${taken} …`);
        room -= units[to]?.isJapanese ? GAP.japanese : GAP.word;
      }
    }
  }
  return reached;
}

function follow(message: Message, from: Reached, parts: Part[]): Reached {
  let reached = from;
  for (const part of parts) if (reached.size > 0) reached = advance(message, reached, part);
  return reached;
}

function* spansOf(message: Message, parts: Part[], starts: Set<number>) {
  for (const start of starts) {
    for (const [end, taken] of follow(message, new Map([[start, '']]), parts)) {
      const lenient = end - start >= UNMISTAKABLE;
      if (message.isEdge(start, lenient) && (taken.endsWith('*') || message.isEdge(end, lenient)))
        yield { start, end, taken: taken.trim() };
    }
  }
}

/** A stem is known by its beginning, and other words by their first two units. */
const STEM_KEY = 3;
function keyOf({ units: [first = '', second], isStem, units }: Words) {
  if (units.length > 2 || (second && (!isStem || second.length === 1))) return `${first} ${second}`;
  return isStem && !second && first.length >= STEM_KEY ? `${first.slice(0, STEM_KEY)}*` : first;
}

/** The places at which each key stands. */
function keysIn(units: Unit[]) {
  const keys = new Map<string, number[]>();
  units.forEach(({ forms }, at) => {
    for (const form of forms) {
      const pairs = units[at + 1]?.forms.map((next) => `${form} ${next}`) ?? [];
      for (const key of [form, `${form.slice(0, STEM_KEY)}*`, ...pairs]) addTo(keys, key, at);
    }
  });
  return keys;
}

function addTo<Item>(lists: Map<string, Item[]>, key: string, item: Item) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

interface Compiled extends Omit<Phrase, 'phrase'> {
  parts: Part[];
  /** A message must have one key out of each. */
  needs: string[][];
  openers: string[];
}

export type Matcher = (text: string) => PhraseMatch | undefined;

const ORDER = ['innocent', ...FLAG_KINDS];

/** Gives what finds a message's gravest match. A phrase is tried only if its words are there. */
export function* compilePhrases(phrases: Phrase[]): Steps<Matcher> {
  const byKey = new Map<string, Compiled[]>();
  for (const { id, kind, phrase } of phrases) {
    const { parts } = readPhrase(phrase);
    const needs = neededWords(parts).map((any) => any.map(keyOf));
    const compiled = { id, kind, parts, needs, openers: openingWords(parts).map(keyOf) };
    for (const key of needs.at(-1) ?? []) addTo(byKey, key, compiled);
    yield 1;
  }

  return (text) => {
    const plain = plainText(text);
    const units = unitsOf(plain);
    const [keys, message] = [keysIn(units), { units, isEdge: wordEdges(plain, units) }];
    const likely = [...new Set([...keys.keys()].flatMap((key) => byKey.get(key) ?? []))]
      .filter(({ needs }) => needs.every((any) => any.some((key) => keys.has(key))))
      .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.id - b.id);
    const innocent: { start: number; end: number }[] = [];
    for (const { id, kind, parts, openers } of likely) {
      const starts = new Set(openers.flatMap((key) => keys.get(key) ?? []));
      for (const { start, end, taken } of spansOf(message, parts, starts)) {
        if (kind === 'innocent') innocent.push({ start, end });
        else if (!innocent.some((span) => span.start <= start && end <= span.end))
          return { kind, phrase: taken, phraseId: id };
      }
    }
    return undefined;
  };
}
