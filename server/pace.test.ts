import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { giveWay, inStages, takingTurns } from './pace';

async function wait(turns: number) {
  for (let turn = 0; turn < turns; turn++) await setImmediate();
}

test('stages keep the order, hold few items, stop at the first error, and end only when quiet', async () => {
  const delays = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3)), { maxLength: 12 });
  const property = fc.asyncProperty(delays, fc.nat(40), async (items, failing) => {
    const passed: number[][] = [[], [], []];
    let [running, steps, isOver] = [0, 0, false];
    async function step(stage: number, index: number) {
      expect(isOver).toBe(false);
      running++;
      await wait(items[index][stage]);
      running--;
      if (steps++ >= failing) throw new Error(`step ${steps - 1}`);
      passed[stage].push(index);
    }
    async function* making() {
      for (const index of items.keys()) {
        expect(index - passed[2].length).toBeLessThanOrEqual(3);
        await step(0, index);
        yield index;
      }
    }
    const stages = [1, 2].map((stage) => (index: number) => step(stage, index));
    const outcome = await inStages(making(), stages).catch(({ message }) => message);
    isOver = true;
    expect(running).toBe(0);
    expect(outcome).toBe(failing < 3 * items.length ? `step ${failing}` : undefined);
    for (const order of passed) expect(order).toEqual([...order.keys()]);
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
});

test('turns are taken in order, by key, and a failure passes the turn on', async () => {
  const [inTurn, started] = [takingTurns(2), [] as string[]];
  const ends = new Map<string, (error?) => void>();
  const jobs = ['a1', 'a2', 'a3', 'a4', 'b1'].map((name) =>
    inTurn(
      name[0],
      () => new Promise((_, reject) => (started.push(name), ends.set(name, reject))),
    ).catch(() => {}),
  );
  await wait(1);
  expect(started).toEqual(['a1', 'a2', 'b1']);
  ends.get('a2')();
  await wait(1);
  expect(started.slice(3)).toEqual(['a3']);
  for (const name of ['a1', 'a3', 'b1', 'a4']) await wait(1).then(() => ends.get(name)());
  await Promise.all(jobs);
});

test('long work that never waits for anything does not keep other work from its turn', async () => {
  let [isOver, rounds] = [false, 0];
  async function work(isDone: () => boolean) {
    while (!isDone()) {
      await giveWay();
      for (const end = performance.now() + 3; performance.now() < end;);
    }
  }
  const long = work(() => isOver || ++rounds > 100);
  let left = 3;
  await work(() => left-- === 0);
  isOver = true;
  await long;
  expect(rounds).toBeLessThan(10);
});
