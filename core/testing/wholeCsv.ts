import { readCsv } from '../files/readCsv';
import { atOnce } from '../steps';

/** All of a small file, with the lines that do not fit its header as `faults`. */
export function wholeCsv(...file: Parameters<typeof readCsv>) {
  const lines = [...atOnce(readCsv(...file)).pieces()].flat();
  return {
    rows: lines.filter(({ reason }) => !reason),
    faults: lines.filter(({ reason }) => reason),
  };
}
