import { setImmediate } from 'node:timers/promises';

const TURN_MS = 8;

let turnBegan: number | undefined;

/** Lets other requests in, if this one has held the thread for a while. */
export async function giveWay(): Promise<void> {
  if (turnBegan === undefined) {
    turnBegan = performance.now();
    void setImmediate().then(() => (turnBegan = undefined));
  } else if (performance.now() - turnBegan > TURN_MS) {
    await setImmediate();
    await giveWay();
  }
}

/** A loop over very many items that never holds up the server. */
export async function forEachPaced<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => unknown,
): Promise<void> {
  let done = 0;
  for (const item of items) {
    if (done++ % 250 === 0) await giveWay();
    visit(item);
  }
}

/** Maps as it is read, so that the results need not all be held. */
export function* lazily<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result) {
  for (const item of items) yield map(item);
}

export function* inBatches<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

interface Branch<Result> {
  next?: Map<unknown, Branch<Result>>;
  found?: [Result];
}

/** Runs `work` once for each distinct list of parts. Objects are told apart by identity. */
export function remembering<Result>() {
  const root: Branch<Result> = {};
  return (parts: unknown[], work: () => Result): Result => {
    let branch = root;
    for (const part of parts) {
      const next = (branch.next ??= new Map<unknown, Branch<Result>>());
      const known = next.get(part);
      branch = known ?? {};
      if (!known) next.set(part, branch);
    }
    return (branch.found ??= [work()])[0];
  };
}
