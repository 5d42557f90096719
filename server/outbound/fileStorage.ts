import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { sha256 } from '../digest';
import { giveWay } from '../pace';

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/**
 * Holds blobs by the SHA-256 of their content. Names and folders exist only in the database, so no
 * name can reach outside the storage, and a file appears together with its transaction or not at all.
 */
export interface FileStorage {
  put(bytes: Uint8Array): Promise<void>;
  /** `size` is that of the whole blob. */
  read(blob: string, range?: ByteRange): Promise<{ size: number; stream: Readable } | undefined>;
  /** Every blob that was stored before the call, and perhaps later ones. */
  list(): AsyncIterable<string>;
}

const HASHED_AT_ONCE = 512 * 1024;

export async function hashInTurns(algorithm: string, bytes: Uint8Array): Promise<Buffer> {
  const hash = createHash(algorithm);
  for (let start = 0; start < bytes.length; start += HASHED_AT_ONCE) {
    await giveWay();
    hash.update(bytes.subarray(start, start + HASHED_AT_ONCE));
  }
  return hash.digest();
}

const learned = new WeakMap<Uint8Array, string>();

/** Hashes a file that may be large, so that `blobOf` need not. It must not change afterwards. */
export async function learnBlob(bytes: Uint8Array): Promise<void> {
  learned.set(bytes, (await hashInTurns('sha256', bytes)).toString('hex'));
}

export const blobOf = (bytes: Uint8Array): string => learned.get(bytes) ?? sha256(bytes);

const BLOB = /^[\da-f]{64}$/;

/** The same in a folder and in a bucket, so that one can be copied to the other. */
export function keyOf(blob: string): string {
  if (!BLOB.test(blob)) throw new Error('A blob is named by its SHA-256');
  return `${blob.slice(0, 2)}/${blob}`;
}

/** The blob that a key names. Whatever else lies in the storage names none. */
export function blobAt(key: string): string | undefined {
  const blob = key.slice(3);
  return BLOB.test(blob) && keyOf(blob) === key ? blob : undefined;
}

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

export function diskStorage(folder: string): FileStorage {
  const fileOf = (blob: string) => path.join(folder, keyOf(blob));
  return {
    async put(bytes) {
      const file = fileOf(blobOf(bytes));
      const partial = `${file}.${randomUUID()}.part`;
      await mkdir(path.dirname(file), { recursive: true });
      try {
        await writeFile(partial, bytes, { flush: true });
        await rename(partial, file);
      } finally {
        await rm(partial, { force: true });
      }
    },
    async read(blob, range) {
      const handle = await open(fileOf(blob)).catch(ifMissing);
      return handle
        ? { size: (await handle.stat()).size, stream: handle.createReadStream(range) }
        : undefined;
    },
    async *list() {
      const parts = (await readdir(folder).catch(ifMissing)) ?? [];
      for (const part of parts.filter((name) => /^[\da-f]{2}$/.test(name))) {
        const names = await readdir(path.join(folder, part));
        yield* names.flatMap((name) => blobAt(`${part}/${name}`) ?? []);
      }
    },
  };
}
