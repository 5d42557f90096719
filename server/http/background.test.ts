import Fastify from 'fastify';
import { expect, it, onTestFinished, vi } from 'vitest';
import { orderRequests } from './background';

it('lets two reads of the background in at a time, and any other request past them', async () => {
  // No turn runs out.
  const timeOut = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(new AbortController().signal);
  const [app, held] = [Fastify(), [] as ((answer: string) => void)[]];
  orderRequests(app);
  app.get('/held', () => new Promise((resolve) => held.push(resolve)));
  app.get('/asked', () => Promise.resolve(`${held.length} are in`));
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close().then(() => timeOut.mockRestore()));
  const text = async (path, headers = {}) => (await fetch(url + path, { headers })).text();

  const reads = [1, 2, 3, 4, 5].map(() => text('/held', { 'x-background': '1' }));
  for (const [turn, count] of [2, 3, 4, 5, 5].entries()) {
    await expect.poll(() => held.length).toBe(count);
    expect(await text('/asked')).toBe(`${count} are in`);
    held[turn]('read');
  }
  expect(await Promise.all(reads)).toEqual(Array(5).fill('read'));
});
