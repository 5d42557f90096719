import { parse } from 'lossless-json';
import { fileFault } from '../faults/files';
import { messageOf } from '../values';
import { FileError } from './FileError';
import { lineFinder } from './lineFinder';

/** Unlike `JSON.parse`, it says where the fault is on every engine, and sees a repeated key. */
export function findSyntaxError(source: string): FileError | undefined {
  try {
    parse(source, null, String);
  } catch (error) {
    const [, cause, offset] = /^(.*) at position (\d+)$/s.exec(messageOf(error)) ?? [];
    // Any other failure is an exhausted stack, which the caller's nesting limit explains.
    if (cause)
      return new FileError(
        fileFault('file.jsonSyntax', { cause }),
        lineFinder(source)(Number(offset)),
      );
  }
  return undefined;
}
