import { asFault, FaultError, type Said } from '../faults/fault';
import { fileFault } from '../faults/files';

/** Why a file cannot be used, in words for the person who chose it. Lines count from 1. */
export class FileError extends FaultError {
  constructor(
    reason: Said,
    readonly line?: number,
  ) {
    const cause = asFault(reason);
    super(line === undefined ? cause : fileFault('file.atLine', { line, cause }));
    this.name = 'FileError';
  }
}
