import { get } from 'react-hook-form';
import { HIDDEN } from '../../../core/audit/wire';
import { holdsNull, isShown, type Field } from '../../../core/fields';
import { readInput } from '../../../core/input';
import { formatJson } from '../../../core/json';
import { plainDigits } from '../../../core/numbers';
import { applyPatch, completed } from '../../../core/record';
import type { Checked, Submission } from '../../../core/validate';
import { asList, asObject, isBlank, isObject, sameValue, type Values } from '../../../core/values';
import { offers } from '../../api/dataProvider';

/** A row with its values typed, for back ends that send numbers or JSON as text. */
export function typedRecord(fields: readonly Field[], row: Values): Values {
  const typed = applyPatch(fields, row, readInput(fields, row, 'json').values);
  return completed(
    fields.filter(({ generate }) => generate),
    typed,
    {},
  );
}

function toFormValue(field: Field, value: unknown, whole: Values): unknown {
  const { kind, children, reference } = field;
  const section = (item: unknown) => toFormValues(children, asObject(item), whole);
  if (kind === 'section') return section(value);
  // A row travels whole, since it has no name by which its unknown keys could be found again.
  if (kind === 'rows')
    return asList(value).map((row) => ({ ...(isObject(row) && row), ...section(row) }));
  if (kind === 'json')
    return value === undefined || (value === null && !holdsNull(field)) ? '' : formatJson(value);
  if (reference || kind === 'choice' || kind === 'boolean' || kind === 'list') return value ?? null;
  return typeof value === 'number' ? plainDigits(value) : (value ?? '');
}

/** A record as the inputs hold it. A field that it hides starts as in a new record. */
export const toFormValues = (fields: readonly Field[], record: Values, whole = record): Values =>
  Object.fromEntries(
    fields.map((field) => {
      const fresh: unknown = isShown(field, whole) ? undefined : field.schema.default;
      return [field.name, toFormValue(field, fresh ?? record[field.name], whole)];
    }),
  );

/**
 * What to send: `before` with the form's changes. Whatever the form does not know goes back
 * unchanged, an erased value goes as null, and a hidden field does not go at all.
 */
export function toBody(
  fields: readonly Field[],
  before: Values,
  after: Values,
  whole = after,
): Values {
  const body = { ...before };
  for (const field of fields.filter(({ readOnly }) => !readOnly)) {
    const { name, kind, blank } = field;
    const [old, now] = [before[name], after[name]];
    if (!isShown(field, whole)) {
      delete body[name];
    } else if (now === undefined) {
      if (blank !== undefined || !isBlank(old)) body[name] = blank ?? null;
    } else if (kind === 'section' && isObject(old) && isObject(now)) {
      body[name] = toBody(field.children, old, now, whole);
    } else if (kind !== 'rows' || asList(now).length > 0 || !isBlank(old)) {
      body[name] = now;
    }
  }
  return body;
}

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
  // Only the server knows a hidden secret, and so whether it is being changed.
  const strict = check(input, (path) => get(base, path) === HIDDEN);
  if (offers('checksRecords') || Object.keys(strict.problems).length === 0) return strict;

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
