import { parse } from 'lossless-json';
import { fileFault } from '../faults/files';
import { findExcess } from '../json';
import { messageOf } from '../values';
import { MAX_IMPORT_ROWS } from '../wire';
import { FileError, lineFinder } from './FileError';

/** Call it before anything parses the file. */
export function refuseLargeJson(source: string): void {
  const excess = findExcess(source, MAX_IMPORT_ROWS);
  if (!excess) return;
  const line = lineFinder(source.slice(0, excess.offset))(excess.offset);
  throw new FileError(fileFault('file.unsafeJson', { cause: excess.cause }), line);
}

/** Unlike `JSON.parse`, it says where the fault is on every engine, and sees a repeated key. */
export function findSyntaxError(source: string): FileError | undefined {
  try {
    parse(source, null, String);
  } catch (error) {
    const [, cause, offset] = /^(.*) at position (\d+)$/s.exec(messageOf(error)) ?? [];
    // Any other failure is an exhausted stack, which the caller's nesting limit explains.
    if (!cause) return undefined;
    const line = lineFinder(source)(Number(offset));
    return new FileError(fileFault('file.jsonSyntax', { cause }), line);
  }
  return undefined;
}
