import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Fault } from '../faults/fault';
import { fileFault } from '../faults/files';
import { FileError } from './FileError';

/** Nothing in such a file says what its bytes mean, so the person who has it must. */
export class EncodingError extends FileError {}

export const isArchive = (bytes: Uint8Array): boolean =>
  /^PK[^ -~]{2}/.test(String.fromCharCode(...bytes.subarray(0, 4)));

/** What people choose by mistake, by how it begins. A zip file names its entries near the start. */
const OTHER_FORMATS: [RegExp, Fault][] = [
  // A workbook with a password is wrapped in the format of .xls.
  [/^\xD0\xCF.\xE0\xA1\xB1/s, fileFault('file.excel')],
  [/^PK.{2,}opendocument\.spreadsheet/s, fileFault('file.openDocument')],
  [/^PK[^ -~]{2}/, fileFault('file.zip')],
  [/^%PDF-/, fileFault('file.pdf')],
];

function refuseOtherFormats(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 2048));
  const [, cause] = OTHER_FORMATS.find(([signature]) => signature.test(start)) ?? [];
  if (cause) throw new FileError(cause);
}

/** A file's text. A byte-order mark wins over `chosen`, which is a WHATWG label. */
export function decodeText(bytes: Uint8Array, chosen = 'utf-8'): string {
  refuseOtherFormats(bytes);
  const marked = getBOMEncoding(bytes);
  const decoder = new TextDecoder(marked ?? chosen, { fatal: true });
  try {
    const text = decoder.decode(bytes);
    // No text has this character, and PostgreSQL cannot store it.
    if (!text.includes('\0')) return text;
  } catch {
    // The decoder's own message names neither the file nor the remedy.
  }
  const name = decoder.encoding.toUpperCase();
  if (marked) throw new FileError(fileFault('file.damaged', { encoding: name }));
  throw new EncodingError(fileFault('file.wrongEncoding', { encoding: name }));
}
