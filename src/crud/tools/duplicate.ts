import type { Field } from '../../../core/fields';
import { isObject, type Values } from '../../../core/values';
import { fieldKeeper } from './fieldKeeper';

/** An inverse reference would take its records away from the original. A picture needs its file. */
const isCopied = (field: Field) =>
  !(
    field.unique ||
    field.secret ||
    field.readOnly ||
    field.writeOnly ||
    field.generate ||
    field.inverseOf ||
    field.upload
  );

/** What is not copied starts as in any new record. What the original has blank stays blank. */
function withDefaults(fields: readonly Field[], copied: Values, defaults: Values): Values {
  const objectAt = (values: Values, name: string) => (isObject(values[name]) ? values[name] : {});
  return Object.fromEntries(
    fields.map((field) => {
      const { name, kind, children } = field;
      if (!isCopied(field)) return [name, defaults[name]];
      if (kind !== 'section') return [name, copied[name]];
      return [name, withDefaults(children, objectAt(copied, name), objectAt(defaults, name))];
    }),
  );
}

/** The values that the create form starts with, for a copy of a record. */
export const duplicateOf = (fields: readonly Field[], original: Values, defaults: Values): Values =>
  withDefaults(fields, fieldKeeper(fields, isCopied)(original), defaults);
