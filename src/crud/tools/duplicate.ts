import { useState } from 'react';
import { useTranslate } from 'react-admin';
import type { Field } from '../../../core/fields';
import { fieldKeeper } from '../../../core/sheets/fieldKeeper';
import { asText, isObject, type Values } from '../../../core/values';
import { useEntity } from '../entity';

/**
 * An inverse reference would take its records away from the original, and a picture needs its file.
 * With the original's e-mail address, a new user's reset links would go to a colleague.
 */
const isCopied = (field: Field) =>
  !(
    field.unique ||
    field.secret ||
    field.readOnly ||
    field.writeOnly ||
    field.generate ||
    field.inverseOf ||
    field.upload ||
    field.schema.format === 'email'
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
export function duplicateOf(
  fields: readonly Field[],
  original: Values,
  defaults: Values,
  notCopied: readonly string[] = [],
): Values {
  const passes = (field: Field) => isCopied(field) && !notCopied.includes(field.path);
  return withDefaults(fields, fieldKeeper(fields, passes)(original), defaults);
}

/** The copy's name under its field, marked as a copy's, and shortened where that makes it fit. */
export function copyName(field: Field, original: Values, mark: (name: string) => string): Values {
  const { kind, schema } = field;
  const name = asText(original[field.name]);
  if (!name || kind !== 'text' || schema.pattern || schema.format || !isCopied(field)) return {};
  const room = (schema.maxLength ?? Infinity) - mark('').length;
  return room > 0 ? { [field.name]: mark(Array.from(name).slice(0, room).join('').trim()) } : {};
}

/** Selects show only the name, so nobody could tell two records apart that share it. */
export function useCopyName(original: Values = {}): Values {
  const translate = useTranslate();
  const { label } = useEntity().resource.select;
  const mark = (name: string) => translate('listTools.copyName', { name });
  return useState(() => copyName(label, original, mark))[0];
}
