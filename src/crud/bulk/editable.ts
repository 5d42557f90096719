import { set } from 'react-hook-form';
import { faultOf } from '../../../core/faults/validation';
import type { Faults } from '../../../core/faults/fault';
import { isCheckbox, type Field } from '../../../core/fields';
import { readInput } from '../../../core/input';
import type { Resource } from '../../../core/resource';
import { valueAt, type Values } from '../../../core/values';
import { inputsOf } from '../form/FormBody';

/** The inputs whose one value suits many records. */
export const editableFields = ({ fields }: Resource, reveals: boolean): Field[] =>
  inputsOf(fields).filter(
    (field) =>
      !(field.readOnly || field.createOnly || field.writeOnly || field.editor === 'none') &&
      !(field.unique || field.inverseOf || field.upload || field.generate) &&
      (reveals || !field.secret),
  );

/** An empty input clears its field. But a box is then unticked, and a list whose null means "all" is empty. */
function blankOf(field: Field): unknown {
  if (isCheckbox(field)) return field.kind === 'boolean' ? false : 0;
  return field.meanings ? [] : null;
}

/** What the inputs of these fields hold, as a bulk edit's `set`. */
export function readSet(fields: Field[], inputs: Values) {
  const [values, faults]: [Values, Faults] = [{}, {}];
  for (const field of fields) {
    const { name, path } = field;
    const read = readInput([field], { [name]: valueAt(inputs, path) ?? null }, 'text');
    const value = read.values[name] ?? blankOf(field);
    const isLacking = value === null && field.required && path === name;
    const flaws =
      read.faults[0] || !isLacking ? read.faults : [{ path, field, code: 'required' as const }];
    for (const flaw of flaws) faults[field.kind === 'rows' ? flaw.path : path] ??= faultOf(flaw);
    set(values, path, value);
  }
  return { values, faults };
}
