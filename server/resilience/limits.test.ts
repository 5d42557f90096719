import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { ok } from '../testing/client';
import { startProcess } from '../testing/startProcess';
import { onPostgres } from '../testing/temporaryData';

const MB = 1024 * 1024;
/** What the sockets between the two may hold, and more. */
const IN_TRANSIT = 30 * MB;
const JSON_TYPE = { 'content-type': 'application/json' };
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=b' };

const part = (attributes: string) => `--b\r\ncontent-disposition: form-data; ${attributes}\r\n\r\n`;

/** As much of `unit` as fits in an import. */
const filled = (opening: string, unit: string, closing = '', size = 19 * MB) =>
  opening + unit.repeat(size / unit.length) + closing;

const numbered = (opening: string, rest: string) =>
  opening + Array.from({ length: MB }, (_, n) => n + rest).join('');

// None of it reaches the database, so one of the two is enough.
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=160' };
const { admin, url } = onPostgres ? {} : await startProcess(SMALL_HEAP);

describe.skipIf(onPostgres)('a server with a heap of 160 MB', () => {
  test.each([
    ['JSON', '/proxies', JSON_TYPE, '"', 5],
    ['an import', '/wazdan-freespins/import', JSON_TYPE, '"', 20],
    ['an imported file', '/currencies/import', MULTIPART, part('name="file"; filename="a"'), 20],
    ['an upload', '/files', MULTIPART, part('name="files_0"; filename="a.txt"'), 50],
    ['a field', '/proxies', MULTIPART, part('name="source"'), 5 + 50],
    ['what precedes the first part', '/token/get', MULTIPART, '', 1],
  ])('answers %s without end', async (_, path, type, opening, limit) => {
    const headers = { ...type, authorization: `Bearer ${admin.token}` };
    const call = request(`${url}/api/v1${path}`, { method: 'POST', headers });
    let status: number | undefined;
    const answered = once(call, 'response').then(([response]) => (status = response.statusCode));
    call.on('error', () => {}).write(opening);
    const chunk = Buffer.alloc(MB / 16, 'a');
    for (let sent = 0; !status; sent += chunk.length) {
      expect(sent).toBeLessThan(limit * MB + IN_TRANSIT);
      await Promise.race([
        answered,
        new Promise((done) => call.write(chunk, () => setImmediate(done))),
      ]);
    }
    call.destroy();
    expect(status).toBe(413);
  });

  test('lets a proxy finish sending a body that is too large', async () => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    const head = `host: a\r\ncontent-type: application/json\r\ncontent-length: ${6 * MB}`;
    socket.write(`POST /api/v1/token/get HTTP/1.1\r\n${head}\r\n\r\n${' '.repeat(6 * MB)}`);
    socket.write('GET /healthz HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n');
    expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 413', 'HTTP/1.1 200']);
  });

  test.each([
    ['nested more than 32', () => filled('', '[', ']'.repeat(9 * MB), 9 * MB)],
    ['200,000', () => filled('[', '{},', '{}]')],
    ['1,000,000', () => filled('[', `[${'{},'.repeat(999)}{}],`, '{}]')],
  ])('refuses an import that is %s', async (cause, body) => {
    expect(await admin.raw('POST', '/wazdan-freespins/import', body(), JSON_TYPE)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(cause) },
    });
  });

  test.each([
    ['/currencies/import', 'JSON', () => filled('[', '{},', '{}]'), 'more than 20,000'],
    ['/currencies/import', 'XML', () => filled('<list>', '<a/>\n', '</list>'), 'more than 500,000'],
    ['/localization/import/en', 'JSON', () => filled('{"a":[', '"",', '""]}'), 'more than 200,000'],
    ['/localization/import/en', 'CSV', () => numbered('key;en\n', ';b\n'), 'at most 200,000'],
    [
      '/localization/import/en',
      'faulty CSV',
      () => filled('key;en\n', 'a\n'),
      'Line 2: The header',
    ],
    ['/localization/import/en', 'one line', () => filled('', ';'), 'at most 200,000 characters'],
  ])('refuses too much at %s in %s', async (path, _, content, cause) => {
    expect(await admin.multipart(path, { file: new File([content()], 'file') })).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(cause) },
    });
  });

  test('and goes on serving', async () => {
    expect((await ok(admin.get('/currencies'))).items).toHaveLength(1);
  });
});
