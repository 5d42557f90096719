import { createHash, randomUUID, type Hash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, rmSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import tar from 'tar-stream';
import { isObject, messageOf } from '../../core/values';
import { readAtMost } from '../outbound/http';

// A tar.gz whose last entry holds the digest of all before it. No name in it is used as a path.

export interface Entry {
  name: string;
  bytes: Buffer;
}

/** An entry is held in memory whole. The largest are an upload, or a page with one huge row. */
const MAX_ENTRY_BYTES = 256 * 1024 * 1024;
const CLOSING = 'end.json';
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const damaged = (how: string) => new Error(`The backup is damaged: ${how}.`);
export const foreign = () => new Error('The file is not a Pitboss backup.');

const addEntry = (hash: Hash, { name, bytes }: Entry) =>
  hash.update(`${name} ${bytes.length}\n`).update(bytes);

const closing = (entries: number, hash: Hash) =>
  Buffer.from(JSON.stringify({ entries, sha256: hash.digest('hex') }));

async function pack(file: string, entries: AsyncIterable<Entry> | Iterable<Entry>) {
  const archive = tar.pack();
  const add = ({ name, bytes }: Entry) =>
    new Promise<void>((resolve, reject) => {
      if (bytes.length > MAX_ENTRY_BYTES) throw new Error(`${name} is too large for a backup.`);
      archive
        .entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  async function fill() {
    const hash = createHash('sha256');
    let count = 0;
    for await (const entry of entries) {
      addEntry(hash, entry);
      count++;
      await add(entry);
    }
    await add({ name: CLOSING, bytes: closing(count, hash) });
    archive.finalize();
  }
  const output = createWriteStream(file, { flags: 'r+', flush: true });
  const filled = fill().catch((error: Error) => archive.destroy(error));
  await pipeline(archive, createGzip(), output).finally(() => filled);
}

async function syncFolder(folder: string) {
  // Windows cannot open a folder.
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** The file appears whole and on disk, or not at all. It never replaces another. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry> | Iterable<Entry>) {
  if (existsSync(file)) throw new Error(`${file} already exists.`);
  const folder = path.dirname(file);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const partial = `${file}.${randomUUID()}.part`;
  const create = (name: string) => writeFile(name, '', { flag: 'wx', mode: 0o600 });
  function interrupted(signal: NodeJS.Signals) {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of INTERRUPTS) process.once(signal, interrupted);
  try {
    await create(partial);
    await pack(partial, entries);
    // A rename alone would replace a file that has appeared since.
    await create(file);
    await rename(partial, file);
    await syncFolder(folder);
  } finally {
    await rm(partial, { force: true });
    for (const signal of INTERRUPTS) process.off(signal, interrupted);
  }
}

async function* unpack(file: string): AsyncGenerator<Entry> {
  const archive = tar.extract();
  const piped = pipeline(createReadStream(file), createGunzip(), archive);
  // Its failure also ends the loop below, unless that is already over.
  piped.catch(() => {});
  let hasBegun = false;
  try {
    for await (const entry of archive) {
      const { name, size } = entry.header;
      const content = entry as AsyncIterable<Uint8Array>;
      const bytes = size <= MAX_ENTRY_BYTES && (await readAtMost(content, size));
      if (!bytes) throw new Error('an entry is too large');
      hasBegun = true;
      yield { name, bytes };
    }
    await piped;
  } catch (error) {
    if (isObject(error) && error.syscall)
      throw new Error(`Cannot read ${file}: ${messageOf(error)}`, { cause: error });
    if (isObject(error) && error.code === 'Z_BUF_ERROR') throw damaged('it is cut off');
    throw hasBegun ? damaged(messageOf(error)) : foreign();
  }
}

/** Throws at the end, if the entries were not exactly those that were written. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const hash = createHash('sha256');
  let [count, isClosed] = [0, false];
  for await (const entry of unpack(file)) {
    if (isClosed) throw damaged('it goes on after its end');
    isClosed = entry.name === CLOSING;
    if (isClosed) {
      if (!entry.bytes.equals(closing(count, hash))) throw damaged('it was altered');
    } else {
      addEntry(hash, entry);
      count++;
      yield entry;
    }
  }
  if (!isClosed) throw count > 0 ? damaged('it is cut off') : foreign();
}
