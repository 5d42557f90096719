import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';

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
}

export const blobOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex');

export function diskStorage(folder: string): FileStorage {
  function fileOf(blob: string) {
    if (!/^[\da-f]{64}$/.test(blob)) throw new Error('A blob is named by its SHA-256');
    return path.join(folder, blob.slice(0, 2), blob);
  }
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
      const handle = await open(fileOf(blob)).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
      return handle
        ? { size: (await handle.stat()).size, stream: handle.createReadStream(range) }
        : undefined;
    },
  };
}
