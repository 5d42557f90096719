import { allFields, choicesOf, type Field } from '../../../core/fields';
import type { Page } from '../../../core/pages';
import type { Resource } from '../../../core/resource';
import { DETAIL_LABELS, subjectsOf } from '../../../domain/auditSubjects';
import { FILE_COLUMNS, FORM_COLUMNS } from '../../../domain/grants/columns';
import { nameLabel } from '../../../domain/limits/amounts';
import { betsOf, FAMILY_DEFAULTS } from '../../../domain/limits/limit';
import { HELP_TYPES } from '../../../domain/localization/wire';
import { catalog } from '../../../resources/catalog';

/** The key that the console asks for, and the English that it falls back to. */
export type Label = [key: string, english: string];

const given = (labels: (string | undefined)[][]) =>
  labels.filter((label): label is Label => Boolean(label[1]));

const pageLabel = ({ path, label }: Page): Label => [`pages.${path.slice(1)}`, label];

const fieldLabels = (field: Field, hasForm: boolean) => [
  [`fields.${field.path}`, field.label],
  [`hints.${field.path}`, hasForm ? field.schema.description : undefined],
  [`headings.${field.path}`, field.heading],
  ...Object.values(field.meanings ?? {}).map((meaning) => [`meanings.${field.path}`, meaning]),
  [`tabs.${field.tab}`, field.tab],
  ...choicesOf(field.item ?? field).map(({ value, label }) => [
    `choices.${field.path}.${value}`,
    label,
  ]),
];

/** All that a declaration can put on screen. */
export function labelsOf({ name, noun, title, menu, fields, list, actions }: Resource): Label[] {
  const own = given([
    ['noun', noun],
    ['confirmRemove', list.confirmRemove],
    ['about', list.about],
    ['empty', list.texts?.empty],
    ['failed', list.texts?.failed],
    ...allFields(fields).flatMap((field) => fieldLabels(field, menu !== undefined)),
    ...actions.flatMap((action) => [
      ...(['label', 'hint', 'confirm', 'done'] as const).map((text) => [
        `actions.${action.name}.${text}`,
        action[text] || undefined,
      ]),
      ...allFields(action.form.fields).flatMap((field) => fieldLabels(field, true)),
    ]),
    ...list.columns.map((column) => [`columns.${column.name}`, column.label]),
    ...list.filters.map((filter) => [`filters.${filter.name}`, filter.label]),
  ]).map(([key, english]): Label => [`resources.${name}.${key}`, english]);
  const messages = allFields(fields).map((field) => (field.item ?? field).schema['x-message']);
  return [
    ...own,
    [`pages.${name}`, title],
    ...given(messages.map((message) => [message, message])),
  ];
}

/** What is declared outside `resources/*.resource.ts`. */
export const otherLabels = (): Label[] => [
  ...catalog.bespoke.map(pageLabel),
  ...[...Object.values(FILE_COLUMNS), ...Object.values(FORM_COLUMNS)]
    .flat()
    .map(({ name, label }): Label => [`freeSpins.inputs.${name}`, label]),
  ...Object.values(FAMILY_DEFAULTS)
    .flatMap((each) => [...Object.keys(each), ...betsOf(each)])
    .map((name): Label => [name, nameLabel(name)]),
  ...Object.entries(HELP_TYPES),
  ...given(Object.entries(DETAIL_LABELS).map(([name, label]) => [`details.${name}`, label])),
  ...[...subjectsOf({ ...catalog, resources: [] })].map(([name, { label }]): Label => [
    name,
    label,
  ]),
];
