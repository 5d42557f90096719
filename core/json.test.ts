import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatJson, parseJson, tryParseJson } from './json';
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
])('%s is read', (text) => expect(parseJson(text)).toEqual(JSON.parse(text)));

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
  expect(() => parseJson('{"a": 1, "b": {}, "\\u0061" : 2}')).toThrow('is given twice');
  expect(parseJson('[{"a": {"a": "a"}, "b": "a"}, {"a": 1}]')).toHaveLength(2);
});
