import { randomBytes, randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { backUp, restore } from '../maintenance';
import { readSettings } from '../settings';
import { ok } from '../testing/client';
import { startServer } from '../testing/startServer';
import { temporaryData, temporaryFolder } from '../testing/temporaryData';
import { fileParts } from '../uploads/testing/sampleFiles';
import { blobOf, diskStorage } from './fileStorage';
import { s3Storage } from './s3Storage';

// .ci/s3 sets these, to a bucket of a real server.
const { TEST_S3_URL, TEST_S3_KEY_ID, TEST_S3_SECRET } = process.env;

const inBucket = (prefix = `tests/${randomUUID()}`) => ({
  PITBOSS_S3_URL: `${TEST_S3_URL}/${prefix}`,
  PITBOSS_S3_KEY_ID: TEST_S3_KEY_ID,
  PITBOSS_S3_SECRET: TEST_S3_SECRET,
  PITBOSS_OUTBOUND_TIMEOUT_MS: '12000',
});

const STORAGES = {
  'a folder': async () => diskStorage(path.join(await temporaryFolder(), 'files')),
  // Two to a page, so that a listing has several.
  ...(TEST_S3_URL && { 'a bucket': async () => s3Storage(readSettings(inBucket()).s3, 12_000, 2) }),
};

async function listOf(storage) {
  const blobs: string[] = [];
  for await (const blob of storage.list()) blobs.push(blob);
  return blobs.sort();
}

test.each(Object.entries(STORAGES))('%s stores, reads and lists blobs', async (_, open) => {
  const storage = await open();
  expect(await listOf(storage)).toEqual([]);
  const contents = [0, 1, 2, 100, 9_000_000].map((size) => randomBytes(size));
  for (const bytes of [...contents, contents[1]]) await storage.put(bytes);
  expect(await listOf(storage)).toEqual(contents.map(blobOf).sort());

  for (const bytes of contents) {
    const { size, stream } = await storage.read(blobOf(bytes));
    expect([size, blobOf(await buffer(stream))]).toEqual([bytes.length, blobOf(bytes)]);
  }
  const part = await storage.read(blobOf(contents[3]), { start: 10, end: 19 });
  expect([part.size, await buffer(part.stream)]).toEqual([100, contents[3].subarray(10, 20)]);
  expect(await storage.read('0'.repeat(64))).toBeUndefined();
  await expect(storage.read('../secret')).rejects.toThrow('named by its SHA-256');
});

describe.runIf(TEST_S3_URL)('a real bucket', () => {
  test('takes uploads from a backup of a folder, serves them, and is backed up itself', async () => {
    const server = await startServer();
    // A restore ends every sign-in.
    const upload = async (files) =>
      ok((await server.signIn()).multipart('/files', { type: 'images', ...fileParts(files) }));
    const get = async (name, headers = {}) =>
      (await fetch(`${server.url}/uploads/images/${name}`, { headers })).text();
    async function moveTo(env) {
      const file = path.join(await temporaryFolder(), 'backup.tar.gz');
      await backUp(file, server.context.settings);
      await restore(file, readSettings(env));
      await server.restart({ env });
    }

    await upload({ 'old.txt': 'from the folder' });
    const data = await temporaryData();
    await moveTo({ ...data, ...inBucket() });
    await upload({ 'new.mp3': 'ID3 0123456789' });
    expect(await get('old.txt')).toBe('from the folder');
    expect(await get('new.mp3', { range: 'bytes=4-6' })).toBe('012');
    expect(await readdir(data.PITBOSS_DATA_DIR)).not.toContain('files');

    await moveTo(await temporaryData());
    expect(await get('new.mp3')).toBe('ID3 0123456789');
    await server.app.close();
  });

  test.each([
    [{ PITBOSS_S3_SECRET: 'wrong' }, '403 (SignatureDoesNotMatch). Check PITBOSS_S3_URL'],
    [{ PITBOSS_S3_KEY_ID: 'wrong' }, '403 (InvalidAccessKeyId)'],
    [{ PITBOSS_S3_URL: `${TEST_S3_URL}-mistyped` }, '404 (NoSuchBucket)'],
  ])('stops the start with %j', async (wrong, line) => {
    await expect(startServer({ env: { ...inBucket(), ...wrong } })).rejects.toThrow(line);
  });
});
