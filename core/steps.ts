/**
 * Long work that pauses often, and says at each pause how many rows it has done since the last.
 * The console runs it `atOnce`, and the server `inTurns`.
 */
export type Steps<Result = void> = Generator<number, Result, void>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* mapInSteps<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item, index: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(map(item, results.length));
    yield 1;
  }
  return results;
}

const SORTED_AT_ONCE = 2000;

/** A stable merge sort. `compare` is as for `Array.sort`. */
export function* sortInSteps<Item extends object>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
): Steps<Item[]> {
  yield 0;
  if (items.length <= SORTED_AT_ONCE) return items.toSorted(compare);
  const middle = items.length >> 1;
  const left = yield* sortInSteps(items.slice(0, middle), compare);
  const right = yield* sortInSteps(items.slice(middle), compare);
  const merged: Item[] = [];
  for (let [l, r] = [0, 0]; ;) {
    const [a, b] = [left[l], right[r]];
    if (!a || !b) return merged.concat(left.slice(l), right.slice(r));
    const next = compare(a, b) <= 0 ? a : b;
    if (next === a) l++;
    else r++;
    if (merged.push(next) % SORTED_AT_ONCE === 0) yield 0;
  }
}
