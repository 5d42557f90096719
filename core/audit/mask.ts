import type { Field } from '../fields';
import { isBlank, isObject, sameValue, type Values } from '../values';
import { CHANGED, HIDDEN } from './wire';

/** With `earlier`, a secret that differs from the one there says so. */
function masked(fields: readonly Field[], values: unknown, earlier?: Values): unknown {
  if (!isObject(values)) return values;
  const result = { ...values };
  for (const { name, secret, kind, children } of fields) {
    const [value, old] = [values[name], earlier?.[name]];
    const inner = (item: unknown, oldItem: unknown) =>
      masked(children, item, earlier && (isObject(oldItem) ? oldItem : {}));
    if (isBlank(value)) continue;
    if (secret) result[name] = earlier && !sameValue(value, old) ? CHANGED : HIDDEN;
    else if (kind === 'section') result[name] = inner(value, old);
    else if (kind === 'rows' && Array.isArray(value)) {
      result[name] = value.map((row, index) =>
        inner(row, Array.isArray(old) ? old[index] : undefined),
      );
    }
  }
  return result;
}

/** A record before and after, with each secret shown as a fact and never as a value. */
export const maskSecrets = (
  fields: readonly Field[],
  before: Values | null,
  after: Values | null,
) => ({
  before: masked(fields, before) as Values | null,
  after: masked(fields, after, before ?? undefined) as Values | null,
});
