import { fileFault } from '../faults/files';
import { JsonError, walkJson } from '../jsonWalk';
import type { Steps } from '../steps';
import { FileError } from './FileError';

/** `walkJson` that throws a `FileError`. */
export function* walkJsonFile(...walk: Parameters<typeof walkJson>): Steps {
  try {
    yield* walkJson(...walk);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const key = error.isSyntax ? 'file.jsonSyntax' : 'file.unsafeJson';
    throw new FileError(fileFault(key, { cause: error.fault }), error.line);
  }
}
