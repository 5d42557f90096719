import type { Catalog } from '../catalog';
import type { Field } from '../fields';
import type { Resource } from '../resource';
import { fold } from '../values';

/** What a column of an imported file can be. */
export interface Target {
  /** A field's path, or the name of a column that is worked out. */
  name: string;
  /** Without it, the column sets nothing. */
  field?: Field;
  /** Of a column that shows the name of a reference's record: that reference. */
  standsFor?: Field;
}

/** The words of the user's language. */
export interface Labels {
  field: (field: Field) => string;
  own: (key: string, english: string) => string;
}

const IN_ENGLISH: Labels = { field: ({ label }) => label, own: (_, english) => english };

/** `Player ID`, `player_id` and `playerId` are one heading. */
export const plainHeading = (heading: string) => fold(heading).replace(/[\s_"-]/g, '');

/** Every field, and the parts of each section. */
export const withParts = (fields: readonly Field[]): Field[] =>
  fields.flatMap((field) => [
    field,
    ...(field.kind === 'section' ? withParts(field.children) : []),
  ]);

/** A label that tells a provider's Token from another's. */
export function fullLabel({ fields }: Resource, field: Field, labels = IN_ENGLISH): string {
  const outer = withParts(fields).find(({ children }) => children.includes(field));
  const place = field.tab
    ? labels.own(`tabs.${field.tab}`, field.tab)
    : outer && labels.field(outer);
  const label = labels.field(field);
  return place && place !== label ? `${place}: ${label}` : label;
}

export function targetsOf(resource: Resource, catalog: Catalog): Target[] {
  const { fields, list } = resource;
  function namedBy({ from }: Field) {
    const [via, name] = from?.split('.') ?? [];
    const link = fields.find((field) => field.name === via && !field.readOnly);
    return link?.reference && catalog.get(link.reference).select.label.name === name
      ? link
      : undefined;
  }
  const own = withParts(fields).map((field): Target => {
    const isSet = !field.readOnly || field.path === 'id';
    return isSet ? { name: field.path, field } : { name: field.path, standsFor: namedBy(field) };
  });
  const workedOut = list.columns.filter(({ name, field }) => name !== field.name);
  return [...own, ...workedOut.map(({ name }) => ({ name })), { name: 'version' }];
}

/**
 * Finds what a heading stands for: by name, or else by label. `Label (name)` goes by the name. A
 * label that several fields have finds none.
 */
export function headingFinder(resource: Resource, catalog: Catalog, own?: Labels) {
  const targets = new Map(targetsOf(resource, catalog).map((target) => [target.name, target]));
  const all = withParts(resource.fields);
  const labelled = (labels: Labels): [name: string, heading: string][][] => [
    resource.list.columns.map(({ name, label }) => [name, labels.own(`columns.${name}`, label)]),
    resource.fields.map((field) => [field.path, labels.field(field)]),
    all.map((field) => [field.path, labels.field(field)]),
    all.map((field) => [field.path, fullLabel(resource, field, labels)]),
  ];
  const names = [...targets.keys()].map((name): [string, string] => [name, name]);
  const ranks = [names, ...(own ? labelled(own) : []), ...labelled(IN_ENGLISH)].map((rank) =>
    rank.map(([name, heading]) => ({ name, heading: plainHeading(heading) })),
  );

  function find(heading: string): Target | undefined {
    const sought = plainHeading(heading);
    for (const rank of ranks) {
      const found = rank.filter((each) => each.heading === sought);
      if (found[0]) return found.length === 1 ? targets.get(found[0].name) : undefined;
    }
    const [, label, note] = /^(.+)\(([\w.]+)\)$/.exec(sought) ?? [];
    return label && note ? find(note === 'utc' ? label : note) : undefined;
  }
  return (heading: string) => targets.get(heading) ?? find(heading.slice(0, 200));
}

/** A column's label, with its name where an import would take the label alone for another, or for none. */
export const clearHeading = (find: ReturnType<typeof headingFinder>, label: string, name: string) =>
  find(label)?.name === name ? label : `${label} (${name})`;
