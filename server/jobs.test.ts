import Fastify from 'fastify';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startJobs } from './jobs';

function started(run: () => Promise<void>) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const logged: string[] = [];
  const inBackground = (job) => job.catch(({ message }) => logged.push(message));
  const context = { stopping: new AbortController().signal, inBackground };
  startJobs(Fastify(), context, [{ everyMs: 1000, run }]);
  return logged;
}

test('however many runs fall due during a slow one, one follows it', async () => {
  let finish = () => {};
  const run = vi.fn(async () => {});
  run.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  started(run);
  await vi.advanceTimersByTimeAsync(10_500);
  expect(run).toHaveBeenCalledTimes(1);
  finish();
  await vi.advanceTimersByTimeAsync(1);
  expect(run).toHaveBeenCalledTimes(2);
});

test('a failure is logged once for as long as it lasts', async () => {
  const failures = ['down', 'down', 'full', '', 'full'];
  const logged = started(async () => {
    const failure = failures.shift();
    if (failure) throw new Error(failure);
  });
  await vi.advanceTimersByTimeAsync(5000);
  expect(logged).toEqual(['down', 'full', 'full']);
});
