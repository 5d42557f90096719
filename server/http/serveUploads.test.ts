import { expect, test } from 'vitest';
import { ok } from '../testing/client';
import { startServer } from '../testing/startServer';
import { fileParts, svg } from '../uploads/testing/sampleFiles';

const server = await startServer();
const SOUND = 'ID3 0123456789';
const files = fileParts({ 'a.svg': svg(), 'a.pdf': '%PDF-1.7', 'a.mp3': SOUND });
await ok(server.admin.multipart('/files', { type: 'images', ...files }));

const get = (path, headers = {}) => fetch(`${server.url}/uploads/${path}`, { headers });

test('serves a file to anyone, so that nothing in it runs', async () => {
  const response = await get('images/a.svg');
  expect(await response.text()).toBe(svg());
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/svg+xml',
    'content-security-policy': expect.stringMatching(/^default-src 'none';.*; sandbox$/),
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'cross-origin',
    'access-control-allow-origin': '*',
    'cache-control': 'no-cache',
  });
  expect(response.headers.get('content-security-policy')).not.toContain('script');
  expect((await get('images/a.pdf')).headers.get('content-disposition')).toBe('attachment');
});

test('answers 304 to a tag that is current, weak or not', async () => {
  const etag = (await get('images/a.svg')).headers.get('etag');
  expect((await get('images/a.svg', { 'if-none-match': `W/${etag}` })).status).toBe(304);
  expect((await get('images/a.svg', { 'if-none-match': '"old"' })).status).toBe(200);
});

test.each([
  [{ range: 'bytes=4-6' }, 206, '012', 'bytes 4-6/14'],
  [{ range: 'bytes=12-999' }, 206, '89', 'bytes 12-13/14'],
  [{ range: 'bytes=-3' }, 206, '789', 'bytes 11-13/14'],
  [{ range: 'bytes=99-' }, 200, SOUND, null],
  [{ range: 'bytes=4-6', 'if-range': '"old"' }, 200, SOUND, null],
])('answers %o of a sound', async (headers, status, text, range) => {
  const response = await get('images/a.mp3', headers);
  expect([response.status, await response.text()]).toEqual([status, text]);
  expect(response.headers.get('content-range')).toBe(range);
});

test.each([
  'images',
  'images/b.svg',
  '..%2Fpitboss.sqlite',
  'images/%00.svg',
  `pictures/${'0'.repeat(64)}.png`,
])('has nothing at %s', async (path) => expect((await get(path)).status).toBe(404));

test('finishes a download during a shutdown, and then lets go of its connection', async () => {
  const long = Buffer.alloc(30_000_000, 'ID3');
  await ok(server.admin.multipart('/files', { type: 'sounds', ...fileParts({ 'a.mp3': long }) }));
  const download = await get('sounds/a.mp3');
  const restarted = server.restart();
  expect((await download.arrayBuffer()).byteLength).toBe(long.length);
  await restarted;
});
