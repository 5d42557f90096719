import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatJson, tryParseJson } from './json';
import { limitedTo, walkJson } from './jsonWalk';
import { atOnce } from './steps';
import { worded } from './testing/worded';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test.each([
  ['{"id": 9007199254740993}', true],
  ['[0.12345678901234567890]', true],
  ['["\\\\", 1e400]', true],
  [nested(33), true],
  ['{"a": 1,}', false],
  ['', false],
])('%s is refused (unsafe: %s)', (text, unsafe) => {
  expect(worded(tryParseJson(text))).toEqual({ cause: expect.any(String), unsafe });
});

test.each([
  nested(32),
  `[${Array(40).fill('[]').join()}]`,
  `"\\"9007199254740993${'['.repeat(40)}"`,
  '[9007199254740991, 1.50, 1E2, 0.00000001, 0.0, 0e0]',
])('%s is read', (text) => expect(tryParseJson(text).value).toEqual(JSON.parse(text)));

test('JSON is read unchanged, unless a number in it is too large to be exact', () =>
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 5, stringUnit: 'binary' }), (value) => {
      let tooLarge = false;
      const text = JSON.stringify(value, (_, each) => {
        tooLarge ||= typeof each === 'number' && Math.abs(each) > Number.MAX_SAFE_INTEGER;
        return each;
      });
      const result = tryParseJson(formatJson(value));
      expect(result.unsafe ?? JSON.stringify(result.value)).toBe(tooLarge || text);
    }),
    { seed: 1, numRuns: 500 },
  ));

test('a whole number keeps its digits or is refused', () =>
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 55n), 2n ** 55n), (id) => {
      const result = tryParseJson(`{"id": ${id}}`);
      expect(result.unsafe ?? BigInt(result.value.id) === id).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  ));

test('a repeated key is refused, however it is spelled, but may recur in another object', () => {
  expect(worded(tryParseJson('{"a": 1, "b": {}, "\\u0061" : 2}')).cause).toMatch('is given twice');
  expect(tryParseJson('[{"a": {"a": "a"}, "b": "a"}, {"a": 1}]').value).toHaveLength(2);
});

const keyed = (count, value: unknown = 0, prefix = 'k') =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [prefix + n, value]));

test.each([
  ['an object has more than 10,000 keys', { inner: [keyed(10_001)] }],
  ['it has more than 100,000 different keys', keyed(101, keyed(1000))],
  ['it has more than 250,000 objects and lists', Array(250_000).fill([])],
  [undefined, keyed(10_000)],
  [undefined, Array(101).fill({ details: keyed(1000) })],
])('of many keys it says: %s', (cause, value) => {
  expect(worded(tryParseJson(JSON.stringify(value)).cause)).toBe(cause);
});

test('the walk takes just what JSON.parse takes', () => {
  const parts = '{ } [ ] , : "a" "a": " \\ \\u00e9 \\n 1 0 - .5 e2 true nul null \n \t'.split(' ');
  const passes = (read) =>
    Promise.resolve()
      .then(read)
      .then(
        () => true,
        () => false,
      );
  const texts = fc.string({ unit: fc.constantFrom(...parts), maxLength: 7 });
  const edited = fc
    .tuple(fc.json({ maxDepth: 3 }), fc.nat(), fc.constantFrom('', ...parts))
    .map(
      ([text, at, part]) =>
        text.slice(0, at % text.length) + part + text.slice(1 + (at % text.length)),
    );
  return fc.assert(
    fc.asyncProperty(fc.oneof(texts, edited), async (text) => {
      const walked = await passes(() => atOnce(walkJson(text, limitedTo(Infinity))));
      expect(walked).toBe(await passes(() => JSON.parse(text)));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
