import type { Field } from '../../../core/fields';

export interface FormTab {
  /** Empty for the first tab, which holds the fields that name none. */
  name: string;
  fields: Field[];
}

/** The fields with an input each. A section gives way to its own fields. */
export const inputsOf = (fields: readonly Field[]): Field[] =>
  fields.flatMap((field) =>
    field.kind === 'section'
      ? inputsOf(field.children).map((child) => ({
          ...child,
          shownWhen: { ...field.shownWhen, ...child.shownWhen },
        }))
      : field,
  );

/** Tabs come in the given order, then in that of their first fields. */
export function tabsOf(inputs: readonly Field[], order: readonly string[]): FormTab[] {
  const names = new Set(['', ...order, ...inputs.map(({ tab = '' }) => tab)]);
  return [...names]
    .map((name) => ({ name, fields: inputs.filter(({ tab = '' }) => tab === name) }))
    .filter(({ fields }) => fields.length > 0);
}

/** Whether a problem's path points at this field, or inside it. */
export const concerns = (field: Field, path: string) => `${path}.`.startsWith(`${field.path}.`);
