import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseKeepingDigits } from './json';
import { mergeEdits, type Side } from './merge';
import { isObject, type Values } from './values';

const contestedIn = ({ changes }: ReturnType<typeof mergeEdits>) =>
  changes.filter(({ contested }) => contested).map(({ steps }) => steps);

test('merges inside objects, and asks only where both changed one value differently', () => {
  const original = { name: 'a', same: 1, json: { 'x.y': 1, gone: 1, kept: 1 }, tags: [1, 2] };
  const theirs = { name: 'b', same: 2, json: { 'x.y': 2, kept: 1 }, tags: [3, 2] };
  const mine = { ...original, same: 2, json: { 'x.y': 3, gone: 1, added: null }, tags: [1, 4] };
  const choose = ([name]: string[]): Side => (name === 'json' ? 'theirs' : 'mine');
  const result = mergeEdits({ original, theirs, mine }, { choose });
  expect(contestedIn(result)).toEqual([['json', 'x.y'], ['tags']]);
  expect(result.merged).toStrictEqual({
    name: 'b',
    same: 2,
    json: { 'x.y': 2, added: null },
    tags: [1, 4],
  });
});

test('a section that one removed and the other edited is contested as a whole', () => {
  const sides = { original: { a: { b: 1, c: 1 } }, theirs: {}, mine: { a: { b: 2, c: 1 } } };
  expect(contestedIn(mergeEdits(sides))).toEqual([['a']]);
});

test('lists merge by place only while their length stays', () => {
  const merge = (mine: number[]) =>
    mergeEdits(
      { original: { chips: [1, 2] }, theirs: { chips: [1, 3] }, mine: { chips: mine } },
      { byPlace: true },
    );
  expect(merge([0.5, 2]).merged).toEqual({ chips: [0.5, 3] });
  expect(contestedIn(merge([0.5, 1, 2]))).toEqual([['chips']]);
});

test('a long number stays one value', () => {
  const read = (last: number) => parseKeepingDigits(`{"id": 900719925474099312${last}}`) as Values;
  const { merged } = mergeEdits({ original: read(1), theirs: read(2), mine: read(1) });
  expect(merged).toStrictEqual(read(2));
});

test('no edit is lost unasked, and it does not matter who saved first', () => {
  // So few keys and values that the three sides often meet.
  const leaf = fc.constantFrom<unknown>(0, 1, null, [0], [0, 1]);
  const group = (value: fc.Arbitrary<unknown>) =>
    fc.dictionary(fc.constantFrom('a', 'b', 'constructor'), value, { noNullPrototype: true });
  const record = group(fc.oneof(leaf, group(fc.oneof(leaf, group(leaf)))));
  const leaves = (value: unknown, path = ''): [string, string][] =>
    isObject(value)
      ? Object.entries(value).flatMap(([name, inner]) => leaves(inner, `${path}/${name}`))
      : [[`${path}/`, JSON.stringify(value)]];

  const property = fc.property(record, record, record, (original, theirs, mine) => {
    expect(mergeEdits({ original, theirs, mine: original }).merged).toEqual(theirs);
    expect(mergeEdits({ original, theirs: original, mine }).merged).toEqual(mine);
    expect(contestedIn(mergeEdits({ original, theirs, mine: theirs }))).toEqual([]);

    const result = mergeEdits({ original, theirs, mine }, { choose: () => 'theirs' });
    const swapped = mergeEdits({ original, theirs: mine, mine: theirs }, { choose: () => 'mine' });
    expect(swapped.merged).toEqual(result.merged);

    const asked = contestedIn(result).map((steps) => `/${steps.join('/')}/`);
    const [old, first, second, merged] = [original, theirs, mine, result.merged].map(
      (side) => new Map(leaves(side)),
    );
    const paths = [old, first, second, merged].flatMap((side) => [...side.keys()]);
    for (const path of new Set(paths)) {
      const isMine =
        second.get(path) !== old.get(path) && !asked.some((start) => path.startsWith(start));
      expect(merged.get(path)).toBe((isMine ? second : first).get(path));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
