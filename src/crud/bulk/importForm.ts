import type { TranslateFunction } from 'react-admin';
import type { Synonyms } from '../../../core/bulk';
import type { Catalog } from '../../../core/catalog';
import { choicesOf, type Field } from '../../../core/fields';
import { readFile } from '../../../core/files/readFile';
import type { Resource } from '../../../core/resource';
import { findTable } from '../../../core/sheets/findTable';
import {
  clearHeading,
  fullLabel,
  headingFinder,
  withParts,
  type Labels,
} from '../../../core/sheets/headings';
import { atOnce } from '../../../core/steps';
import { inOwnWords } from '../../i18n/language';

// What the console sends with a file, since the server knows only English.

interface Speaking {
  resource: Resource;
  catalog: Catalog;
  labels: Labels;
}

/** The fields that a column can set. */
export const settableFields = ({ fields }: Resource): Field[] =>
  withParts(fields).filter(({ readOnly, path }) => !readOnly || path === 'id');

/** By heading, what each of the file's columns is known to be. Throws a `FileError`. */
export function matchColumns({ resource, catalog, labels }: Speaking, bytes: Uint8Array) {
  const find = headingFinder(resource, catalog, labels);
  const more = [resource.key, resource.select.label].map(labels.field);
  const { columns } = atOnce(findTable(atOnce(readFile(bytes)), resource, find, { more }));
  return new Map(columns.map((heading) => [heading, find(heading)]));
}

/** The key, and then every field. A section has a column for each part. */
export function templateHeader({ resource, catalog, labels }: Speaking): string[] {
  const find = headingFinder(resource, catalog, labels);
  const fields = settableFields(resource).filter(
    ({ kind, path, writeOnly }) =>
      kind !== 'section' && path !== 'id' && (!writeOnly || kind === 'password'),
  );
  return [...new Set([resource.key, ...fields])].map((field) => {
    const [short, full] = [labels.field(field), fullLabel(resource, field, labels)];
    const found = find(short);
    const isClear =
      !field.tab && field.path === field.name && (found?.field ?? found?.standsFor) === field;
    return isClear ? short : clearHeading(find, field.tab ? full : short, field.path);
  });
}

/** The words that an export in the user's language has in its cells. */
export function synonymsOf(
  { resource, catalog, labels }: Speaking,
  translate: TranslateFunction,
): Synonyms {
  const words = new Map<string, Set<string>>();
  function add(english: string, own: string) {
    if (own !== english) words.set(english, (words.get(english) ?? new Set<string>()).add(own));
  }
  add('Yes', translate('crud.yes'));
  add('No', translate('crud.no'));
  for (const field of withParts(resource.fields)) {
    for (const { value, label } of choicesOf(field.item ?? field))
      add(label, labels.own(`choices.${field.path}.${value}`, label));
    for (const meaning of Object.values(field.meanings ?? {})) add(meaning, inOwnWords(meaning));
    for (const { path, label } of field.listsPages ? catalog.pages : [])
      add(label, translate(`pages.${path.slice(1)}`, { _: label }));
  }
  return Object.fromEntries([...words].map(([english, own]) => [english, [...own]]));
}
