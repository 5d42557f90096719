/** Why a file cannot be used, in words for the person who chose it. Lines count from 1. */
export class FileError extends Error {
  constructor(
    readonly reason: string,
    readonly line?: number,
  ) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
    this.name = 'FileError';
  }
}
