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

/** Gives the line of any offset in the text, counting from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) breaks.push(at);
  return (offset) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}
