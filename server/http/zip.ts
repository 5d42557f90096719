import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const deflate = promisify(deflateRaw);
const DEFLATED = 8;

/** A zip that holds one file at a time. zlib packs it off the main thread, which fflate would not. */
export async function* zipped(files: AsyncIterable<[name: string, content: Buffer]>) {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const [filename, content] of files) {
    const size = content.length;
    const file: ZipInputFile = { filename, size, crc: crc32(content), compression: DEFLATED };
    zip.add(file);
    file.ondata?.(null, await deflate(content), true);
    yield Buffer.concat(ready.splice(0));
  }
  zip.end();
  yield Buffer.concat(ready);
}
