import type { AccessVerb } from '../../../core/access';

export const withFormats = (label: string) => [label, `Formats for “${label}”`];
export const EXPORT = withFormats('Export CSV');
export const ticks = (...rows: string[]) => ['this page', ...rows].map((name) => `Select ${name}`);
/** What each verb brings to a generated list with these rows. `own` is besides that, or for `create` in its place. */
export const listOf = (
  rows: string[],
  own: Partial<Record<AccessVerb, string[]>> = {},
  imports = 'Import',
) => ({
  create: [...(own.create ?? ['Create', 'Duplicate']), imports],
  edit: ['Edit', imports, ...ticks(...rows), ...(own.edit ?? [])],
  remove: ['Remove', ...ticks(...rows)],
  export: [...EXPORT, ...ticks(...rows)],
});
