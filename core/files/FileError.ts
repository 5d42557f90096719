/** Why a file cannot be used, in words for the person who chose it. Lines count from 1. */
export class FileError extends Error {
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(line === undefined ? cause : `Line ${line}: ${cause}`);
    this.name = 'FileError';
    this.line = line;
  }
}
