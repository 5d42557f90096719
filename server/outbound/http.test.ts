import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startOutside } from '../testing/startOutside';
import { callOutside } from './http';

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
  await expect(callOutside(url, { timeoutMs: 100 })).rejects.toThrow('within 100 ms');
});

test('reports a broken connection', async () => {
  const url = await startOutside((request) => request.destroy());
  await expect(callOutside(url)).rejects.toThrow('dropped the connection');
});
