import { inEnglish, isFault, mapProblems } from '../faults/fault';
import { isPlainObject } from '../values';

/** The same value with every fault inside it in English. */
export function worded(value: unknown): unknown {
  if (isFault(value)) return inEnglish(value);
  if (Array.isArray(value)) return value.map(worded);
  return isPlainObject(value) ? mapProblems(value, worded) : value;
}
