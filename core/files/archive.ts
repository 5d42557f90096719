import { Inflate, ZipPassThrough } from 'fflate';
import { fileFault } from '../faults/files';
import type { Steps } from '../steps';
import { FileError } from './FileError';

export const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
const MAX_ENTRIES = 10_000;

export interface Packed {
  /** With its folders, parted by `/`. */
  name: string;
  /** 0 is stored, and 8 is deflated. */
  compression: number;
  crc: number;
  /** What it says that it unpacks to. `unpack` holds it to that. */
  size: number;
  data: Uint8Array<ArrayBuffer>;
}

export const damaged = () => new FileError(fileFault('archive.damaged'));

const unpacksTooFar = () =>
  new FileError(fileFault('archive.tooLarge', { mb: MAX_UNPACKED_BYTES / 1024 / 1024 }));

const [END, END_64, ENTRY] = [0x06054b50, 0x07064b50, 0x02014b50];
/** Stands for a number that is given in 64 bits elsewhere. */
const WIDE = 0xffffffff;

/** fflate's own readers either unpack a file whole, or never see the sizes before the end. */
function* directoryOf(bytes: Uint8Array<ArrayBuffer>): Generator<Packed> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));
  let end = bytes.length - 22;
  // A comment may follow it.
  while (u32(end) !== END) if (bytes.length - end-- > 0x10000 + 22) throw damaged();
  const isWide = end >= 20 && u32(end - 20) === END_64;
  for (let at = isWide ? u64(u64(end - 12) + 48) : u32(end + 16); u32(at) === ENTRY;) {
    if (u16(at + 8) & 1) throw new FileError(fileFault('archive.password'));
    let extra = at + 46 + u16(at + 28);
    const name = new TextDecoder().decode(bytes.subarray(at + 46, extra)).replaceAll('\\', '/');
    const extrasEnd = extra + u16(at + 30);
    while (extra < extrasEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2);
    const [size = 0, length = 0, local = 0] = [24, 20, 42].map((field) =>
      u32(at + field) === WIDE ? u64((extra += 8) - 4) : u32(at + field),
    );
    const start = local + 30 + u16(local + 26) + u16(local + 28);
    const data = bytes.subarray(start, start + length);
    yield { name, compression: u16(at + 10), crc: u32(at + 16), size, data };
    at = extrasEnd + u16(at + 32);
  }
}

/** The files of a zip. One that would unpack past the limit is refused before any is unpacked. */
export function* openArchive(bytes: Uint8Array): Steps<Packed[]> {
  const files: Packed[] = [];
  let [packed, unpacked] = [0, 0];
  try {
    for (const file of directoryOf(bytes as Uint8Array<ArrayBuffer>)) {
      if ((unpacked += file.size) > MAX_UNPACKED_BYTES) throw unpacksTooFar();
      // Only files that overlap can have more bytes than the whole.
      if ((packed += file.data.length) > bytes.length) throw damaged();
      if (files.push(file) > MAX_ENTRIES) {
        const limit = MAX_ENTRIES.toLocaleString('en');
        throw new FileError(fileFault('archive.tooManyFiles', { limit }));
      }
      yield 0;
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged() : error;
  }
  return files;
}

/** It can unpack to a thousand times as much. */
const BITE = 2048;
/** No deflated block takes this many bytes to give its first one. */
const LONGEST_SILENCE = 128 * 1024;

function* inflated(data: Uint8Array): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const inflate = new Inflate((part) => part.length > 0 && ready.push(part));
  for (let [at, heard] = [0, 0]; at < data.length; at += BITE) {
    try {
      inflate.push(data.subarray(at, at + BITE), at + BITE >= data.length);
    } catch {
      throw damaged();
    }
    if (ready.length > 0) heard = at;
    else if (at - heard > LONGEST_SILENCE) throw damaged();
    yield* ready.splice(0);
  }
}

const PART = 16 * 1024;

/** A file's bytes in small parts. It stops as soon as there are more than the archive said. */
export function* unpack({ compression, data, size, crc }: Packed): Generator<Uint8Array> {
  if (compression !== 0 && compression !== 8) throw damaged();
  // fflate has its checksum only in its writers.
  const sum = Object.assign(new ZipPassThrough(''), { ondata() {} });
  let left = size;
  for (const bytes of compression === 0 ? [data] : inflated(data)) {
    if ((left -= bytes.length) < 0) throw new FileError(fileFault('archive.understated'));
    for (let at = 0; at < bytes.length; at += PART) {
      const part = bytes.subarray(at, at + PART);
      sum.push(part);
      yield part;
    }
  }
  sum.push(new Uint8Array(), true);
  if (left > 0 || sum.crc >>> 0 !== crc) throw damaged();
}

export function* unpackWhole(file: Packed): Steps<Uint8Array> {
  const whole = new Uint8Array(file.size);
  let at = 0;
  for (const part of unpack(file)) {
    whole.set(part, at);
    at += part.length;
    yield 0;
  }
  return whole;
}
