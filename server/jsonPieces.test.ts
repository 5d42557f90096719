import { expect, it, vi } from 'vitest';
import { jsonPieces } from './jsonPieces';
import { lazyList } from './pace';

const numbers = (length) => Array.from({ length }, (_, at) => at);

it.each([0, 1, 1000, 1001, 3000])('writes lists of %i as JSON would, lazy or not', (length) => {
  const items = numbers(length);
  const answer = (list) => ({ none: undefined, deep: { list, few: [1] }, list, last: '"' });
  const wanted = JSON.stringify(answer(items));
  expect([...jsonPieces(answer(items))].join('')).toBe(wanted);
  expect([...jsonPieces(answer(lazyList(items, Number)))].join('')).toBe(wanted);
});

it('makes the items of a lazy list only as they are written', () => {
  const make = vi.fn(String);
  jsonPieces(lazyList(numbers(5000), make)).next();
  expect(make).toHaveBeenCalledTimes(1000);
});
