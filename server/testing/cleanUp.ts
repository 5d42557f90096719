import { afterAll, onTestFinished, TestRunner } from 'vitest';

/** Undoes something when the running test ends or, at the top of a file, when the file does. */
export function cleanUp(undo: () => Promise<unknown>) {
  const register = TestRunner.getCurrentTest() ? onTestFinished : afterAll;
  register(async () => {
    await undo();
  });
}
