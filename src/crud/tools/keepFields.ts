import type { Field } from '../../../core/fields';
import { objectIn } from '../../../core/json';
import { asList, isBlank, type Values } from '../../../core/values';

/**
 * A record with only the declared fields that pass, at any depth. What is not declared could be a
 * secret, and so could a section that came as text which cannot be read.
 */
export function keepFields(
  fields: readonly Field[],
  record: Values,
  passes: (field: Field) => boolean,
): Values {
  const kept: Values = {};
  for (const field of fields.filter(passes)) {
    const { name, kind, children } = field;
    const value = record[name];
    const inner = (item: unknown) => keepFields(children, objectIn(item) ?? {}, passes);
    if (isBlank(value)) continue;
    kept[name] =
      kind === 'section' ? inner(value) : kind === 'rows' ? asList(value).map(inner) : value;
  }
  return kept;
}
