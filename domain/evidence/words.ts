// Finds any of very many words in a text at once, where one expression of them all would be too slow.

const PREFIX = 4;

/** It keeps the length, so that a place in the result is one in the text. */
const lowered = (text: string) => text.replaceAll('İ', 'I').toLowerCase();

/** Scripts that put no space between words cannot show where one ends. */
const LETTER = /^(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Hang}])[\p{L}\p{M}]{2}$/u;

function isInsideWord(text: string, at: number) {
  if (at === 0) return false;
  const [pair, before, after] = [
    text.slice(at - 1, at + 1),
    text.slice(Math.max(at - 2, 0), at + 1),
    text.slice(at - 1, at + 2),
  ];
  const isLetters = LETTER.test(pair) && LETTER.test(pair.charAt(1) + pair.charAt(0));
  return isLetters || /\d\d/.test(pair) || /\d[.:]\d/.test(before) || /\d[.:]\d/.test(after);
}

export interface Word {
  text: string;
  /** Also inside a longer word. */
  anywhere?: boolean;
  /** It stays, with any shorter word inside it. */
  spared?: boolean;
}

/** Gives what puts `mark` in place of each of the words, in any case. The longest at a place counts. */
export function wordBlanker(mark: string) {
  const words = new Map<string, Word>();
  /** The lengths of the words that begin so, and those of the beginnings. */
  const [lengthsBy, beginnings] = [new Map<string, Set<number>>(), new Set<number>()];

  const spellings = new Set<string>();

  function add({ text: given, ...how }: Word) {
    spellings.add(given);
    const text = lowered(given);
    const prefix = text.slice(0, PREFIX);
    if (!text || words.get(text)?.spared) return;
    words.set(text, { text, ...how });
    lengthsBy.set(prefix, (lengthsBy.get(prefix) ?? new Set<number>()).add(text.length));
    beginnings.add(prefix.length);
  }

  function wordAt(text: string, at: number, onlyAnywhere: boolean) {
    let longest: Word | undefined;
    for (const beginning of beginnings) {
      for (const length of lengthsBy.get(text.slice(at, at + beginning)) ?? []) {
        const word = words.get(text.slice(at, at + length));
        if (!word || word.text.length <= (longest?.text.length ?? 0)) continue;
        const isWhole = () => !isInsideWord(text, at) && !isInsideWord(text, at + word.text.length);
        if (word.anywhere || (!onlyAnywhere && isWhole())) longest = word;
      }
    }
    return longest;
  }

  /** `gently` takes a word only as it was given, and no short number, which may be an amount. */
  function blank(text: string, { onlyAnywhere = false, gently = false } = {}) {
    const sought = lowered(text);
    let [result, done] = ['', 0];
    for (let at = 0; at < sought.length; at++) {
      const word = wordAt(sought, at, onlyAnywhere);
      if (!word) continue;
      const found = text.slice(at, at + word.text.length);
      const isDoubtful = gently && (!spellings.has(found) || /^\d{1,4}$/.test(found));
      if (!word.spared && !isDoubtful)
        [result, done] = [result + text.slice(done, at) + mark, at + word.text.length];
      at += word.text.length - 1;
    }
    return result + text.slice(done);
  }

  add({ text: mark, spared: true });
  return { add, blank };
}

const NAMED: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Without the escapes of addresses, JSON and XML. */
const unescaped = (text: string) =>
  text
    .replace(/(?:%[\da-f]{2})+/gi, (run) => new URLSearchParams(`v=${run}`).get('v') ?? run)
    .replace(
      /\\u([\da-f]{4})|&#x([\da-f]{1,4});|&#(\d{1,5});/gi,
      (_, a?: string, b?: string, c?: string) =>
        String.fromCharCode(c ? Number(c) : Number.parseInt(a ?? b ?? '', 16)),
    )
    .replace(/\\+([/"\\])/g, '$1')
    .replace(/&(\w+);/g, (entity, name: string) => NAMED[name] ?? entity);

const ESCAPED = /(?:[^\s&"'<>=?\\]|\\.|&#?\w+;)+/g;

/** Blanks each part of a text that, without its escapes, has something to blank. */
export function blankEscaped(text: string, mark: string, blank: (text: string) => string) {
  if (!/[%\\&+]/.test(text)) return text;
  const rest = text.replace(ESCAPED, (part) => {
    const once = unescaped(part);
    const readings = [once, unescaped(once), unescaped(part.replaceAll('+', ' '))];
    return readings.some((each) => each !== part && blank(each) !== each) ? mark : part;
  });
  // What spans several parts is found only in the whole, which then loses its escapes.
  const whole = unescaped(rest);
  const blanked = whole === rest ? whole : blank(whole);
  return blanked === whole ? rest : blanked;
}

/** An amount or a table's number that happens to equal a short id or secret is still only that. */
export const isFigure = (key: string, text: string) =>
  /^-?[\d.]+$/.test(text) &&
  /amount|balance|stake|sum|value|total|payout|^(bet|win|min|max|count)$|table|operator/i.test(key);
