import { readdir } from 'node:fs/promises';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { MAX_UPLOAD_BYTES } from '../../../core/wire';
import { ok, refusedAt } from '../../testing/client';
import { startServer } from '../../testing/startServer';
import { fileParts, PNG, svg } from '../../uploads/testing/sampleFiles';

const server = await startServer();
const { admin } = server;

const upload = (directory, files, type = 'documents') =>
  admin.multipart('/files', { type, directory, ...fileParts(files) });

const textAt = async (path) =>
  (
    await fetch(`${server.url}/uploads/${path.split('/').map(encodeURIComponent).join('/')}`)
  ).text();

const stored = async () => ({
  rows: await server.rows('files'),
  blobs: (await readdir(server.context.settings.dataDir, { recursive: true })).filter(
    (name) => !name.includes('sqlite'),
  ),
});

test('takes any files_N, and keeps names in any script', async () => {
  const name = 'Правила 50% #1 + é.txt';
  const parts = {
    files_7: new File(['seven'], name.normalize('NFD')),
    files_31: new File([PNG], 'b.png'),
  };
  const { items } = await ok(
    admin.multipart('/files', { type: 'images', directory: ' /x/y/ ', ...parts }),
  );
  expect(items).toMatchObject([{ name, size: 5 }, { path: 'images/x/y/b.png' }]);
  expect(await textAt(`images/x/y/${name}`)).toBe('seven');
});

test('replaces a file of the same name in any case, at the same address', async () => {
  const [first] = (await ok(upload('swap', { 'a.txt': 'old' }))).items;
  const [second] = (await ok(upload('Swap', { 'A.txt': 'new' }))).items;
  expect(second).toMatchObject({ id: first.id, path: first.path, version: 2 });
  expect(await textAt(first.path)).toBe('new');
});

test.each([
  ['', { '../x.txt': 'x' }, 'files_1', 'The file name "../x.txt"'],
  ['', { '.hidden.txt': 'x' }, 'files_1', '".hidden.txt" may not start'],
  ['', { 'a\u202Egnp.txt': 'x' }, 'files_1', 'control character'],
  ['', { 'GOOD.txt': 'x' }, 'files_1', '"GOOD.txt" is in this upload twice'],
  ['', { 'a.svg': svg('<script>alert(1)</script>') }, 'files_1', '"a.svg" holds a script'],
  ['../x', {}, 'directory', 'The directory "../x"'],
  ['a\\..\\b', {}, 'directory', 'may not hold'],
  ['a//b', {}, 'directory', 'has an empty part'],
])('stores nothing of an upload to "%s" with %o', async (directory, files, field, text) => {
  const before = await stored();
  expect(await upload(directory, { 'good.txt': 'fine', ...files })).toMatchObject(
    refusedAt(field, text),
  );
  expect(await stored()).toEqual(before);
});

test('refuses an unknown type, a stray part and an upload without files', async () => {
  expect(await upload('', { 'a.txt': 'a' }, '..')).toMatchObject(refusedAt('type', 'images'));
  expect(await upload('', {})).toMatchObject(refusedAt('files_0', 'at least one file'));
  const send = (parts) => admin.multipart('/files', { type: 'images', ...parts });
  expect(await send({ file: new File([PNG], 'a.png') })).toMatchObject(
    refusedAt('file', 'no file'),
  );
  expect(await send({ files_2: 'text' })).toMatchObject(refusedAt('files_2', 'must be a file'));
});

test('takes 50 MB in all, and not a byte more', async () => {
  const half = Buffer.alloc(MAX_UPLOAD_BYTES / 2, 'OggS');
  expect(await upload('big', { 'a.ogg': half, 'b.ogg': half, 'c.txt': 'c' })).toMatchObject({
    status: 413,
    body: { error: 'An upload may be at most 50 MB' },
  });
  expect((await ok(upload('big', { 'a.ogg': half, 'b.ogg': half }))).items).toHaveLength(2);
});

const HEADERS = { 'content-type': 'multipart/form-data; boundary=b' };
const OPENING =
  '--b\r\ncontent-disposition: form-data; name="type"\r\n\r\ndocuments\r\n' +
  '--b\r\ncontent-disposition: form-data; name="files_0"; filename="cut.txt"\r\n\r\n';

test('refuses a file over the limit without waiting for its end', async () => {
  const headers = { ...HEADERS, authorization: `Bearer ${admin.token}` };
  const call = request(`${server.url}/api/v1/files`, { method: 'POST', headers });
  const status = new Promise((resolve, reject) => {
    call.on('response', ({ statusCode }) => resolve(statusCode)).on('error', reject);
  });
  call.write(OPENING);
  call.write(Buffer.alloc(MAX_UPLOAD_BYTES + 1024 * 1024, 'a'));
  expect(await status).toBe(413);
  call.destroy();
});

test('stores nothing of a body that is cut short', async () => {
  const before = await stored();
  expect(await admin.raw('POST', '/files', `${OPENING}half a fi`, HEADERS)).toMatchObject({
    status: 400,
  });
  expect(await stored()).toEqual(before);
});
