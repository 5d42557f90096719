import { fileFault } from '../faults/files';
import { findExcess } from '../jsonSize';
import { MAX_IMPORT_ROWS } from '../wire';
import { FileError } from './FileError';
import { lineFinder } from './lineFinder';

/** Call it before anything parses the file. */
export function refuseLargeJson(source: string): void {
  const excess = findExcess(source, MAX_IMPORT_ROWS);
  if (!excess) return;
  const line = lineFinder(source.slice(0, excess.offset))(excess.offset);
  throw new FileError(fileFault('file.unsafeJson', { cause: excess.cause }), line);
}
