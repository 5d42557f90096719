import { get } from 'react-hook-form';
import type { Checked, Submission } from '../../../core/validate';
import { isBlank, sameValue, type Values } from '../../../core/values';
import { hasCapability } from '../../api/capabilities';

type Check = (input: Values, excuse?: Submission['excuse']) => Checked;

/** An entry of a list, or a cell of a row, that could not be read. A save would drop it. */
function isLost(base: Values, path: string): boolean {
  const value: unknown = get(base, path);
  return Array.isArray(value) ? value.some(isBlank) : isBlank(value) && /\.\d+\./.test(path);
}

/**
 * Checks an edit of `base`, whose inputs started as `initial`. An existing back end holds values
 * that our rules refuse, so there a problem that the record came with does not count for as long
 * as its field is left alone.
 */
export function sparingCheck(check: Check, base: Values, initial: Values, input: Values): Checked {
  const strict = check(input);
  if (hasCapability('extras') || Object.keys(strict.problems).length === 0) return strict;

  const cameWith = new Set<string>();
  check(initial, (path, text) => {
    cameWith.add(`${path} ${text}`);
    return true;
  });
  return check(input, (path, text) => {
    // Rows move, so they count as one value.
    const whole = path.replace(/\.\d+\..*/, '');
    const isUntouched = sameValue(get(input, whole), get(initial, whole));
    return cameWith.has(`${path} ${text}`) && isUntouched && !isLost(base, path);
  });
}
