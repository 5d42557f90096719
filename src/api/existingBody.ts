import { isShown, type Field } from '../../core/fields';
import { isBlank, type Values } from '../../core/values';

/** The bundled server's own fields, what only a form needs, and what a back end works out itself. */
const isUnasked = ({ name, extra, readOnly, schema }: Field, previous: Values) =>
  extra ? !(name in previous) : schema.writeOnly || (readOnly && name !== 'id');

/**
 * A record as an existing back end takes it. That one may store whatever it is sent and nothing
 * else, so an old `closed` must not go back, and a field that the form hides must not go missing.
 */
export function forExistingBackEnd(fields: readonly Field[], data: Values, previous: Values) {
  const values = { ...data };
  for (const field of fields) {
    const { name } = field;
    const old = previous[name];
    if (isUnasked(field, previous)) {
      delete values[name];
    } else if (old !== undefined && !(name in data) && !isShown(field, data)) {
      const cleared = field.kind === 'list' ? [] : null;
      values[name] = isShown(field, previous) && !isBlank(old) ? cleared : old;
    }
  }
  return values;
}
