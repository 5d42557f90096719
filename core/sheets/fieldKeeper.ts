import { allFields, holdsNull, type Field } from '../fields';
import { objectIn } from '../json';
import { asList, isBlank, isObject, type Values } from '../values';

function withoutNames(names: Set<string>, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutNames(names, item));
  // A number too long for a double is an object too, of a class of its own.
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const kept = Object.entries(value).filter(([name]) => !names.has(name));
  return Object.fromEntries(kept.map(([name, part]) => [name, withoutNames(names, part)]));
}

/**
 * Gives a record with only the declared fields that pass, at any depth, and never a secret. What
 * is not declared could be one, and free JSON can carry a copy of one under the same name.
 */
export function fieldKeeper(
  declared: readonly Field[],
  passes: (field: Field) => boolean = () => true,
) {
  const secrets = new Set(allFields(declared).flatMap(({ name, secret }) => (secret ? name : [])));

  function valueOf({ kind, children }: Field, value: unknown): unknown {
    const inner = (item: unknown) => keep(children, objectIn(item) ?? {});
    if (kind === 'section') return inner(value);
    if (kind === 'rows') return asList(value).map(inner);
    return kind === 'json' ? withoutNames(secrets, objectIn(value) ?? value) : value;
  }
  function keep(fields: readonly Field[], record: Values): Values {
    return Object.fromEntries(
      fields
        .filter((field) => !field.secret && passes(field))
        .filter((field) => holdsNull(field) || !isBlank(record[field.name]))
        .map((field) => [field.name, valueOf(field, record[field.name])]),
    );
  }
  return (record: Values) => keep(declared, record);
}
