import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, sameValue } from './values';

test.each([
  ['Иван', 'иВАН'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['Straße', 'STRASSE'],
  ['STRAẞE', 'straße'],
  ['İzmir', 'izmir'],
  ['É', 'e\u0301'],
  ['ＶＩＰ ｶｼﾞﾉ', 'vip カジノ'],
])('%s and %s fold alike', (a, b) => expect(fold(a)).toBe(fold(b)));

test('folding keeps accents and signs', () => expect(fold('É 50%_')).toBe('é 50%_'));

const letters = fc.string({ unit: fc.constantFrom(...'aZiIİıßẞſΣσςЁёǅÉ東ﬁ1 '.split('')) });

test('a part of a text is found in it, in either case', () =>
  fc.assert(
    fc.property(letters, letters, letters, (before, part, after) => {
      for (const typed of [part, part.toUpperCase(), part.toLowerCase()]) {
        expect(fold(before + part + after)).toContain(fold(typed));
      }
    }),
    { seed: 1, numRuns: 1000 },
  ));

test.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1 }, true],
  [null, undefined, true],
  [[1, 2], [2, 1], false],
  [{ a: null }, { b: null }, false],
  [{}, [], false],
  [0, null, false],
  ['1', 1, false],
])('sameValue(%j, %j) is %s', (a, b, same) => {
  expect([sameValue(a, b), sameValue(b, a)]).toEqual([same, same]);
});
