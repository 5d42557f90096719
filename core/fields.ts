import type { JsonSchema } from './schema';
import type { Key, Values } from './values';

/** A new kind gets a folder in `core/fields/`. Name it here and in `kindOf`, and the types ask for the rest. */
export type FieldKind =
  | 'text'
  | 'password'
  | 'integer'
  | 'decimal'
  /** A number with a `currency`. */
  | 'money'
  | 'boolean'
  | 'choice'
  | 'date'
  | 'datetime'
  | 'json'
  /** An object with declared properties. */
  | 'section'
  /** An array of plain values. */
  | 'list'
  /** An array of sections. */
  | 'rows';

export interface ImageRules {
  /** Defaults to 5 MB. */
  maxKb?: number;
  maxSize?: readonly [width: number, height: number];
  /** Width divided by height. */
  maxRatio?: number;
  /** The path is kept at this key of another field, such as `options.pictureDesktop`. */
  into?: `${string}.${string}`;
}

export interface FieldOptions<Name extends string = string> {
  /** The resource whose key this field holds; for a list or a map, whose keys. */
  reference?: string;
  /** Values of a reference that stand for no record, with their labels. */
  specials?: Record<Key, string>;
  /** Makes a number an amount of the currency that this field of the record refers to. It is never rounded. */
  currency?: Name;
  /** A picture: a file on the way in, its path afterwards. */
  upload?: ImageRules;
  /** Makes the value of a new record. With `createOnly`, nobody types it. */
  generate?: () => string;
  /** Cleans up text after trimming, on both sides. */
  tidy?: (text: string) => string;
  /** Text that keeps the white space around it. */
  verbatim?: boolean;
  /**
   * Plain text that is encrypted, shown only to those who may reveal it, and kept out of links,
   * browser storage and selects. Adding this later encrypts what is stored.
   */
  secret?: boolean;
  /** Fixed after creation. */
  createOnly?: boolean;
  /** Set by the server alone; a value sent for it is ignored. */
  readOnly?: boolean;
  /** On `id`: the edit form shows it, disabled. */
  shownOnEdit?: boolean;
  /** No two records share the value. Text is compared without case and invisible characters. */
  unique?: boolean;
  /** The name under which its values were stored. The next start moves them. */
  renamedFrom?: string;
  /** The field exists only while each named field has one of these values (`null`: blank). */
  shownWhen?: Partial<Record<Name, readonly (Key | boolean | null)[]>>;
  /** An input other than the kind's usual one. `multiline` takes 10,000 characters, and `tree` references. */
  editor?: 'json' | 'multiline' | 'tree' | 'none';
  /** Starts a titled group of inputs. */
  heading?: string;
  /** The form's tab. A section's fields inherit it. */
  tab?: string;
  /** What stands for "none" on the wire, and is always sent. */
  blank?: Key | null;
  /** What a list means by being absent, and by being empty, where that is not just "none". */
  meanings?: { absent: string; empty: string };
  /** A list of the console's paths, which are shown by their pages' names. */
  listsPages?: boolean;
  /** Known only to the bundled server, and hidden in front of any other. */
  extra?: boolean;
  /** A date and time that is stored as milliseconds, in a quarter of the space. Adding this later takes a migration. */
  compact?: boolean;
  /** Not stored: the feature's `present` hook fills it in. */
  computed?: boolean;
  /** Read through a reference of this resource: `sourceId.name`. */
  from?: `${Name}.${string}`;
  /** The keys of the records that refer to this one: `sources.tables`. Its version rises with them. */
  inverseOf?: `${string}.${string}`;
}

export interface Field extends FieldOptions {
  name: string;
  /** From the record's top, without row numbers: `skinMap.tableId`. */
  path: string;
  kind: FieldKind;
  label: string;
  schema: JsonSchema;
  required: boolean;
  /** Accepted and handed to server hooks, but neither stored nor returned. */
  writeOnly: boolean;
  /** The fields of a section, or of each row. */
  children: Field[];
  /** What a list holds. */
  item?: Field;
}

export type OptionsByPath = Partial<Record<string, FieldOptions>>;

const TEXT_FORMATS: Partial<Record<string, FieldKind>> = {
  password: 'password',
  date: 'date',
  'date-time': 'datetime',
};

function kindOf(schema: JsonSchema, options: FieldOptions): FieldKind {
  if (options.editor === 'json') return 'json';
  if (schema.enum) return 'choice';
  switch (schema.type) {
    case 'string':
      return TEXT_FORMATS[schema.format ?? ''] ?? 'text';
    case 'integer':
    case 'boolean':
      return schema.type;
    case 'number':
      return options.currency ? 'money' : 'decimal';
    case 'object':
      return schema.properties ? 'section' : 'json';
    case 'array': {
      const item = kindOf(schema.items ?? {}, {});
      if (item === 'section') return 'rows';
      return ['json', 'list', 'rows'].includes(item) ? 'json' : 'list';
    }
    default:
      return 'json';
  }
}

/** `contactEmail` and `game-types` become `Contact email` and `Game types`. */
export function humanize(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, '$1 $2').replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** Turns an object schema and its options into the fields that both sides work from. */
export function describeFields(
  object: JsonSchema,
  optionsByPath: OptionsByPath,
  parent?: Field,
): Field[] {
  return Object.entries(object.properties ?? {}).map(([name, schema]) => {
    const path = parent ? `${parent.path}.${name}` : name;
    const options = optionsByPath[path] ?? {};
    const derived = options.from ?? options.inverseOf ?? options.computed;
    const field: Field = {
      tab: parent?.tab,
      createOnly: parent?.createOnly,
      ...options,
      name,
      path,
      schema,
      kind: kindOf(schema, options),
      label: schema.title ?? humanize(name),
      required: object.required?.includes(name) ?? false,
      readOnly: Boolean(options.readOnly ?? schema.readOnly ?? derived ?? parent?.readOnly),
      writeOnly:
        schema.writeOnly ?? (schema.format === 'password' || options.upload?.into !== undefined),
      children: [],
    };
    const items = schema.items ?? {};
    if (field.kind === 'section') field.children = describeFields(schema, optionsByPath, field);
    if (field.kind === 'rows') field.children = describeFields(items, optionsByPath, field);
    if (field.kind === 'list') field.item = { ...field, schema: items, kind: kindOf(items, {}) };
    return field;
  });
}

const flattened = new WeakMap<readonly Field[], readonly Field[]>();

export function allFields(fields: readonly Field[]): readonly Field[] {
  const all =
    flattened.get(fields) ?? fields.flatMap((field) => [field, ...allFields(field.children)]);
  flattened.set(fields, all);
  return all;
}

/** Finds a field by its path, with or without row numbers. */
export function findField(fields: readonly Field[], path: string): Field | undefined {
  const declared = path.replace(/\.\d+(?=\.|$)/g, '');
  for (const field of fields) {
    const found =
      field.path === declared ? field : field.children[0] && findField(field.children, declared);
    if (found) return found;
  }
  return undefined;
}

export const isShown = (field: Field, record: Values): boolean =>
  Object.entries(field.shownWhen ?? {}).every(([name, allowed]) =>
    allowed?.some((value) => value === (record[name] ?? null)),
  );

/** A JSON field that must have a value, of any type, so that null is one and does not clear it. */
export const holdsNull = ({ kind, required, schema }: Field): boolean =>
  kind === 'json' && required && !schema.type;

/** A boolean, or a `Flag`. */
export const isCheckbox = ({ kind, schema }: Field): boolean =>
  kind === 'boolean' || (schema.enum?.join() === '0,1' && !schema['x-labels']);

/** The values that a field offers by itself, without loading records. */
export const choicesOf = ({ kind, schema, specials = {} }: Field) => [
  ...(schema.enum ?? []).map((value, index) => ({
    value,
    label: schema['x-labels']?.[index] ?? String(value),
  })),
  ...Object.entries(specials).map(([value, label]) => ({
    value: kind === 'integer' ? Number(value) : value,
    label,
  })),
];
