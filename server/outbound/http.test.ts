import { once } from 'node:events';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { startOutside } from '../testing/startOutside';
import { callOutside as call } from './http';

const callOutside = (url, options = {}) => call(url, { timeoutMs: 10_000, ...options });

test('sends a call and gives the answer', async () => {
  const url = await startOutside((request, response) => request.pipe(response));
  expect(String(await callOutside(url, { method: 'POST', body: 'echo' }))).toBe('echo');
});

test('follows no redirect, and keeps the address out of the error', async () => {
  const asked = [];
  const url = await startOutside((request, response) => {
    asked.push(request.url);
    response.writeHead(302, { location: '/moved' }).end();
  });
  await expect(callOutside(`${url}/feed?key=1`)).rejects.toThrow(
    /^127\.0\.0\.1:\d+ answered 302, and redirects are not followed$/,
  );
  expect(asked).toEqual(['/feed?key=1']);
});

test('caps the size after decompression', async () => {
  const url = await startOutside((_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('a'.repeat(1001))),
  );
  expect(await callOutside(url, { maxBytes: 1001 })).toHaveLength(1001);
  await expect(callOutside(url, { maxBytes: 1000 })).rejects.toThrow('more than 1000 bytes');
});

test('gives up on an answer that never ends', async () => {
  const url = await startOutside((_, response) => response.write('a start'));
  await expect(callOutside(url, { timeoutMs: 500 })).rejects.toThrow('within 500 ms');
});

test('reports a broken connection', async () => {
  const url = await startOutside((request) => request.destroy());
  await expect(callOutside(url)).rejects.toMatchObject({
    outcome: 'unknown',
    message: expect.stringContaining('dropped the connection'),
  });
});

test('goes by the status of an answer that breaks off', async () => {
  const url = await startOutside((_, response) =>
    response.writeHead(429).write('{', () => response.destroy()),
  );
  await expect(callOutside(url)).rejects.toMatchObject({ outcome: 'unsent' });
});

test('sends no call on a connection that the other side may be closing', async () => {
  const sockets = new Set();
  const url = await startOutside(({ socket }, response) => {
    if (sockets.has(socket)) socket.destroy();
    else response.end(String(sockets.add(socket).size));
  });
  for (const count of ['1', '2', '3'])
    expect(String(await callOutside(url, { method: 'POST', body: '{}' }))).toBe(count);
});

test('has sent nothing when the time runs out in the handshake, and hangs up', async () => {
  const mute = createServer().listen(0, '127.0.0.1');
  await once(mute, 'listening');
  onTestFinished(() => void mute.close());
  const hungUp = once(mute, 'connection').then(([socket]) => once(socket.resume(), 'close'));
  await expect(
    callOutside(`https://127.0.0.1:${mute.address().port}`, { timeoutMs: 300 }),
  ).rejects.toMatchObject({
    outcome: 'unsent',
    message: expect.stringContaining('could not be reached (ETIMEDOUT)'),
  });
  await hungUp;
});

test.each([
  [
    'fails',
    'ENOTFOUND',
    (_host, _options, done) => done(Object.assign(new Error(), { code: 'ENOTFOUND' })),
  ],
  ['hangs', 'ETIMEDOUT', () => {}],
])('has sent nothing when the look-up of the name %s', async (_, code, lookup) => {
  await expect(
    callOutside('http://localhost', {
      timeoutMs: code === 'ETIMEDOUT' ? 50 : 10_000,
      pin: async () => lookup,
    }),
  ).rejects.toMatchObject({
    outcome: 'unsent',
    message: `localhost could not be reached (${code})`,
  });
});
