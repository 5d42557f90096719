import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atOnce } from '../../core/steps';
import { compilePhrases, type Phrase } from './matcher';
import { readPhrase } from './phrase';

const matcherOf = (...phrases: (string | [Phrase['kind'], string])[]) =>
  atOnce(
    compilePhrases(
      phrases
        .map((each) => (typeof each === 'string' ? (['harm', each] as const) : each))
        .map(([kind, phrase], id) => ({ id, kind, phrase })),
    ),
  );

it.each([
  [
    "can't stop",
    ['I CANT STOP', 'can´t...stop!', 'ｃａｎ＇ｔ　ｓｔｏｐ'],
    ['scant stop', 'cant stops'],
  ],
  ['perdí', ['PERDI', 'perdi\u0301', 'per\u00addí'], ['perdida']],
  ['всё мой', ['ВСЕ МОЙ', 'все мои\u0306', 'вcе мoй'], ['все мои']],
  ['ass', ['asssss', 'ass😡'], ['as', 'class', 'assess']],
  ['バカ', ['ﾊﾞｶ', 'ハ゛カ', 'このばか！', 'ばーか'], ['ハカ', 'パカ', 'バカンス', '赤ばかり']],
  ['カス', ['カスだな'], ['カスタマー', 'フォーカス', 'ガス']],
  ['死ね', ['お前死ね', '死ねー'], ['必死ねばり']],
  ['gambl*', ['gambling', 'GAMBLE'], ['gamb', 'ingambling']],
  ['lost ... rent', ['lost rent', 'lost a b c d rent'], ['lost a b c d e rent', 'rent lost']],
  ['家賃 ... 使っ*', ['家賃まで全部使った'], ['家賃は先週きちんと払い終えて残りを使った']],
  ['(ban|shut down) (my|) account', ['ban account', 'shut down my account'], ['shut account']],
  ['^ im 17 $', ['im 17', 'hi, im 17, ok'], ['im 17 and he has 20', 'now im 17', 'im 170']],
  ['17 yo', ['17yo'], ['117yo']],
])('matches %s', (phrase, found, passed) => {
  expect([...found, ...passed].filter(matcherOf(phrase))).toEqual(found);
});

it('gives the gravest kind, and the alternatives that matched', () => {
  const match = matcherOf(['abuse', 'idiot'], '(lost|spent) ... (rent|wage*)');
  const expected = { kind: 'harm', phrase: 'spent … wage*', phraseId: 1 };
  expect(match('Idiot, I spent my wages')).toEqual(expected);
});

it('excuses only what lies wholly inside an exception', () => {
  const match = matcherOf('cant stop', ['innocent', 'cant stop laughing'], ['innocent', 'stop']);
  expect(match('cant stop laughing')).toBeUndefined();
  expect(match('cant stop laughing, cant stop betting')?.kind).toBe('harm');
});

it.each([
  ['(a|b', 'brackets'],
  ['a|b', 'brackets'],
  ['((a|b) c)', 'brackets'],
  ['los(e|t)', 'partOfWord'],
  ['a*', 'star'],
  ['rent.*', 'star'],
  ['fuc*k', 'star'],
  ['... rent', 'gap'],
  ['rent ... (a|)', 'gap'],
  ['a ... b ... c ... d ... e', 'gap'],
  ['[a-z]+', 'sign'],
  ['rent\nwages', 'lines'],
  ['(a|) !', 'empty'],
])('refuses %s', (phrase, key) => {
  expect(readPhrase(phrase).fault?.key).toBe(`phrase.${key}`);
});

const SEEDED = { seed: 19, numRuns: 200 };
const wordOf = (letters: string) =>
  fc.string({ unit: fc.constantFrom(...Array.from(letters)), minLength: 3, maxLength: 7 });
const word = fc.oneof(wordOf('abcdenost'), wordOf('бгдежийя')).filter((w) => !/(.)\1/.test(w));
const words = fc.array(word, { minLength: 1, maxLength: 4 });

const DISGUISES = [
  (letter: string) => letter,
  (letter: string) => letter.toUpperCase(),
  (letter: string) => `${letter}\u0301`,
  (letter: string) => `${letter}\u200b`,
  (letter: string) => `${letter}’`,
  (letter: string) =>
    letter.replace(/[a-z]/, () => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
];

it('finds a phrase however it is disguised', () => {
  const disguises = fc.infiniteStream(fc.constantFrom(...DISGUISES));
  const between = fc.constantFrom(' ', ', ', '-', '\n', '\u3000', ' 😭 ');
  fc.assert(
    fc.property(words, disguises, between, (phrase, each, joint) => {
      const said = phrase.map((one) => one.replace(/./g, (letter) => each.next().value(letter)));
      expect(matcherOf(phrase.join(' '))(['xyz', ...said, 'xyz'].join(joint))).toBeDefined();
    }),
    SEEDED,
  );
});

it('never finds a word inside a longer one', () => {
  fc.assert(
    fc.property(word, fc.constantFrom('', '\u200b', '\u00ad'), (phrase, hidden) => {
      const said = `z${hidden}${phrase} ${phrase}${hidden}z z${phrase}z`;
      expect(matcherOf(phrase)(said)).toBeUndefined();
    }),
    SEEDED,
  );
});

it('agrees with a regular expression on gaps, stems and alternatives', () => {
  const one = fc.constantFrom('aba', 'abac', 'dod', 'ene');
  const part = fc.oneof(
    one.map((a) => [a, ` ${a}`]),
    one.map((a) => [`${a}*`, ` ${a}\\w*`]),
    fc.tuple(one, one, one).map(([a, b, c]) => [`(${a}|${b} ${c})`, ` (${a}|${b} ${c})`]),
    fc.tuple(one, one).map(([a, b]) => [`(${a}|) ${b}`, `( ${a})? ${b}`]),
    fc.tuple(one, one).map(([a, b]) => [`${a} ... ${b}`, ` ${a}( \\w+){0,4} ${b}`]),
  );
  const parts = fc.array(part, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(parts, fc.array(one, { minLength: 4, maxLength: 14 }), (all, said) => {
      const pattern = new RegExp(`${all.map(([, source]) => source).join('')} `);
      const match = matcherOf(all.map(([text]) => text).join(' '))(said.join(' '));
      expect(match !== undefined).toBe(pattern.test(` ${said.join(' ')} `));
    }),
    SEEDED,
  );
});

it('takes any text as a phrase and as a message', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), wordOf('(|)*.^$ aバー'));
  fc.assert(
    fc.property(text, text, (phrase, said) => {
      const match = matcherOf(phrase)(said);
      expect(readPhrase(phrase).fault && match).toBeUndefined();
    }),
    SEEDED,
  );
});
