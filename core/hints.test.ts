import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pacer } from './hints';

/** The waits of a screen that gets a hint so long after each reading. */
function waitsAfter(gaps: number[], tookMs: number) {
  const pace = pacer(() => 0);
  let now = 0;
  return gaps.map((gap) => {
    const wait = pace((now += gap), tookMs);
    now += wait;
    return wait;
  });
}

it('follows a few hints in a row at once, and so any number that are two seconds apart', () => {
  expect(waitsAfter(Array(8).fill(0), 20)).toEqual(Array(8).fill(0));
  expect(Math.max(...waitsAfter(Array(500).fill(2000), 20))).toBe(0);
});

it('follows an endless stream more rarely the slower the server is, within bounds', () => {
  const steady = (tookMs) => waitsAfter(Array(20).fill(0), tookMs).at(-1);
  expect([5, 100, 5000].map(steady)).toEqual([1500, 4000, 10_000]);
});

it('never reads more than a burst beyond its steady pace', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3000), { maxLength: 200 }), (gaps) => {
      const time = [...gaps, ...waitsAfter(gaps, 0)].reduce((sum, each) => sum + each, 0);
      return gaps.length <= 8.001 + time / 1500;
    }),
    { seed: 1 },
  );
});
