import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import Fastify from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { acceptBodies, readBody } from './body';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

it('lets go of a file that its route is done with, while the request goes on', async () => {
  const app = Fastify();
  onTestFinished(() => app.close());
  await acceptBodies(app);
  const watchFile = async (request) =>
    new WeakRef((await readBody(request, { takesFile: () => true })).files[0].bytes.buffer);
  app.post('/', async (request) => {
    const file = await watchFile(request);
    await setImmediate();
    collectGarbage();
    return { isHeld: file.deref() !== undefined };
  });
  const body = new FormData();
  body.set('file', new File(['x'.repeat(200_000)], 'a.csv'));
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  expect(await (await fetch(url, { method: 'POST', body })).json()).toEqual({ isHeld: false });
});
