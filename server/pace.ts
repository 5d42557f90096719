import { setImmediate } from 'node:timers/promises';
import type { Steps } from '../core/steps';
import { standingBack } from './standBack';

/** A request needs a turn for each of its statements, and a table command has a dozen. */
const TURN_MS = 1;

let turnBegan: number | undefined;

const isTurnOver = () => turnBegan === undefined || performance.now() - turnBegan > TURN_MS;

const waitingForTurn: (() => void)[] = [];

function beginTurn() {
  turnBegan = performance.now();
  void setImmediate().then(() => {
    turnBegan = undefined;
    if (waitingForTurn.length > 0) beginTurn();
    // Each gets at least one step, so short work is never behind long work. The rest of the turn goes round.
    for (const goOn of waitingForTurn.splice(0).reverse()) goOn();
  });
}

/** Lets other requests in, if this one has held the thread for a while. */
export async function giveWay(): Promise<void> {
  if (turnBegan === undefined) beginTurn();
  else if (isTurnOver()) await new Promise<void>((resolve) => waitingForTurn.push(resolve));
}

/** A loop over very many items that never holds up the server. */
export async function forEachPaced<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => unknown,
): Promise<void> {
  let began = performance.now();
  for (const item of items) {
    // A short loop ends without a pause, whoever has used up the turn.
    if (performance.now() - began > TURN_MS / 4) {
      await giveWay();
      began = performance.now();
    }
    visit(item);
  }
}

/**
 * Takes each item through the stages, of which each works on its next item while the later ones are
 * still busy. It ends only once all is quiet, with the first error if there was one.
 */
export async function inStages<Item>(
  items: AsyncIterable<Item>,
  stages: ((item: Item) => unknown)[],
): Promise<void> {
  const failures: unknown[] = [];
  const fail = (error: unknown) => failures.push(error);
  const [busy, underWay]: [Promise<unknown>[], Promise<unknown>[]] = [[], []];
  try {
    for await (const item of items) {
      let passing: Promise<unknown> = Promise.resolve();
      stages.forEach((stage, place) => {
        const ready = Promise.all([passing, busy[place]]);
        passing = busy[place] = ready.then(() => failures.length > 0 || stage(item)).catch(fail);
      });
      if (underWay.push(passing) > stages.length) await underWay.shift();
      if (failures.length > 0) break;
    }
  } catch (error) {
    fail(error);
  }
  await Promise.all(underWay);
  if (failures.length > 0) throw failures[0];
}

/** Runs long work, and lets other requests in at its pauses. `progress` hears of each. */
export async function inTurns<Result>(
  steps: Steps<Result>,
  progress?: { advance(count: number): void },
): Promise<Result> {
  const standBack = standingBack();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    progress?.advance(step.value);
    if (isTurnOver()) await standBack().then(giveWay);
  }
}

export async function mapPaced<Item, Result>(items: Iterable<Item>, map: (item: Item) => Result) {
  const results: Result[] = [];
  await forEachPaced(items, (item) => results.push(map(item)));
  return results;
}

/** Runs at most `most` jobs with the same key at once. The others wait, in order. */
export function takingTurns(most: number) {
  const lines = new Map<unknown, { running: number; waiting: (() => void)[] }>();
  return async <Result>(key: unknown, job: () => Promise<Result>): Promise<Result> => {
    const line = lines.get(key) ?? { running: 0, waiting: [] };
    lines.set(key, line);
    if (line.running < most) line.running++;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = line.waiting.shift();
      if (next) next();
      else if (--line.running === 0) lines.delete(key);
    }
  };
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

/** The same for items that take a while to make. */
export async function* inPacedBatches<Item>(items: Iterable<Item>, size: number) {
  const rest = items[Symbol.iterator]();
  function* some() {
    for (let left = size, next; left-- > 0 && !(next = rest.next()).done;) yield next.value;
  }
  for (let batch; (batch = await mapPaced(some(), (item) => item)).length > 0;) yield batch;
}

interface Branch<Result> {
  plain?: Map<unknown, Branch<Result>>;
  objects?: WeakMap<object, Branch<Result>>;
  found?: [Result];
}

/**
 * Runs `work` once for each distinct list of parts. Objects are told apart by identity, and what
 * follows an object is forgotten with it.
 */
export function remembering<Result>() {
  const root: Branch<Result> = {};
  return (parts: unknown[], work: () => Result): Result => {
    let branch = root;
    for (const part of parts) {
      const isObject = typeof part === 'object' && part !== null;
      const known = isObject ? branch.objects?.get(part) : branch.plain?.get(part);
      const next = known ?? {};
      if (!known && isObject) (branch.objects ??= new WeakMap()).set(part, next);
      else if (!known) (branch.plain ??= new Map()).set(part, next);
      branch = next;
    }
    return (branch.found ??= [work()])[0];
  };
}

/** A list, or what stands for one and makes its items anew for each reading. */
export type Listed<Item> = Iterable<Item> & { readonly length: number };

export class LazyList<Item> implements Listed<Item> {
  constructor(
    readonly length: number,
    private readonly items: () => Iterator<Item>,
  ) {}

  [Symbol.iterator]() {
    return this.items();
  }

  toJSON() {
    return [...this];
  }
}

export const lazyList = <Item, Result>(items: Item[], map: (item: Item) => Result) =>
  new LazyList(items.length, () => lazily(items, map));
