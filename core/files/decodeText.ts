import { FileError } from './FileError';

const SAMPLE_BYTES = 4096;

/** Without a mark, UTF-16 shows in the zero byte of every delimiter, digit and Latin letter. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const even = sample.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const odd = sample.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  if (even + odd < 2) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeEightBit(bytes: Uint8Array): string | undefined {
  const isMarkedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const text = decodeStrictly(bytes, 'utf-8');
  if (text !== undefined || isMarkedUtf8) return text;
  // As a stream, because some Node.js versions otherwise take Windows-1252 for Latin-1 and lose €.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  const text = utf16 ? decodeStrictly(bytes, utf16) : decodeEightBit(bytes);
  if (text === undefined || text.includes('\0')) {
    throw new FileError('The file is damaged, or is not text in UTF-8, UTF-16 or Windows-1252');
  }
  return text;
}
