import { DeclarationError } from './DeclarationError';
import { humanize, type Field } from './fields';
import {
  defineForm,
  type Form,
  type FormDeclaration,
  type NameOf,
  type ObjectSchema,
} from './form';
import type { MenuEntry } from './pages';
import { messageOf } from './values';

export type Direction = 'ASC' | 'DESC';
export type Verb = 'create' | 'update' | 'remove';

export interface ColumnDeclaration<Name extends string = string> {
  field: Name;
  label?: string;
  /** Shown only while the debug tools are on. */
  debug?: boolean;
}

export interface FilterDeclaration<Name extends string = string> {
  /** The query parameter. */
  name: string;
  /** The field to match; with several text fields, any of them. */
  field: Name | readonly Name[];
  label?: string;
  /** Takes several values and matches any. */
  multiple?: boolean;
  /** Sits behind the Advanced toggle. */
  advanced?: boolean;
  /** Not a specified parameter, so only the bundled server is asked for it. */
  extra?: boolean;
}

interface Settings<Name extends string> {
  /** The console's path and the table's name: lower case with hyphens. */
  name: string;
  /** The field that paths and references use. Defaults to `id`. */
  key?: Name;
  /** One record, in a sentence: "Create source proxy". */
  noun?: string;
  /** Without it the resource has routes and feeds selects, but has no page. */
  menu?: MenuEntry;
  wire?: {
    /** Under `/api/v1`. Defaults to `/<name>`. */
    path?: string;
    update?: 'PUT' | 'POST';
    body?: 'json' | 'multipart';
    /** False when the list call takes no paging or sorting. */
    paged?: boolean;
  };
  list: {
    columns: readonly (Name | ColumnDeclaration<Name>)[];
    filters?: readonly (Name | FilterDeclaration<Name>)[];
    sortable?: readonly Name[];
    sort?: readonly [Name, Direction];
    pageSize?: number;
    /** Rows appear under a heading for each value of this field. */
    groupBy?: Name;
    /** Replaces "Confirm remove?". */
    confirmRemove?: string;
  };
  /** How other resources' selects show this one, and all that they may read of it. */
  select?: {
    label: Name;
    /** Shown after the label. */
    hint?: Name;
    /** A reference that makes the branches of a tree input. */
    groupBy?: Name;
    /** A call that answers every option at once, in place of the list call. */
    path?: string;
  };
  /** Others who may open the page can only read it. */
  adminWrites?: boolean;
  /** The fields that tie a row to a table or an operator, for roles limited to their own. */
  scope?: { table?: Name; operator?: Name };
}

export type ResourceDeclaration<Schema extends ObjectSchema> = FormDeclaration<Schema> &
  NoInfer<Settings<NameOf<Schema>>>;

export interface Column {
  field: Field;
  label: string;
  debug: boolean;
}

export interface Filter extends Omit<FilterDeclaration, 'field'> {
  label: string;
  fields: [Field, ...Field[]];
}

export interface Resource extends Form {
  name: string;
  key: Field;
  noun: string;
  /** The console path whose right opens this resource. */
  page: string;
  title: string;
  menu?: MenuEntry;
  wire: Required<NonNullable<Settings<string>['wire']>>;
  list: {
    columns: Column[];
    filters: Filter[];
    sortable: string[];
    sort: { field: string; order: Direction };
    pageSize: number;
    groupBy?: Field;
    confirmRemove?: string;
  };
  select: { label: Field; hint?: Field; groupBy?: Field; path?: string; readable: string[] };
  adminWrites: boolean;
  scope: { table?: Field; operator?: Field };
}

const DEFAULT_PAGE_SIZE = 25;

type Lookup = (name: string) => Field;

function resolveColumn(entry: string | ColumnDeclaration, named: Lookup): Column {
  const column = typeof entry === 'string' ? { field: entry } : entry;
  const field = named(column.field);
  return { field, label: column.label ?? field.label, debug: column.debug ?? false };
}

function resolveFilter(entry: string | FilterDeclaration, named: Lookup): Filter {
  const { field, ...filter }: FilterDeclaration =
    typeof entry === 'string' ? { name: entry, field: entry } : entry;
  const [first = '', ...others] = [field].flat();
  return { label: named(first).label, ...filter, fields: [named(first), ...others.map(named)] };
}

function resolveResource(form: Form, settings: Settings<string>): Resource {
  const named: Lookup = (name) => {
    const field = form.fields.find((candidate) => candidate.name === name);
    if (!field) throw new Error(`the schema has no field "${name}"`);
    return field;
  };
  const optional = (name?: string) => (name === undefined ? undefined : named(name));
  const { name, list, select, scope } = settings;
  const key = Object.assign(named(settings.key ?? 'id'), { createOnly: true, unique: true });
  const id = Object.assign(named('id'), { createOnly: true, unique: true });
  const [sortField, order] = list.sort ?? [id.name, 'ASC'];
  const label =
    optional(select?.label) ?? form.fields.find((field) => field.name === 'name') ?? key;
  const [hint, groupBy] = [optional(select?.hint), optional(select?.groupBy)];
  const readable = [id, key, label, hint, groupBy].flatMap((field) => field?.name ?? []);
  return {
    ...form,
    name,
    key,
    noun: settings.noun ?? humanize(name).toLowerCase().replace(/ies$/, 'y').replace(/s$/, ''),
    page: `/${name}`,
    title: settings.menu?.label ?? humanize(name),
    menu: settings.menu,
    wire: { path: `/${name}`, update: 'PUT', body: 'json', paged: true, ...settings.wire },
    list: {
      columns: list.columns.map((column) => resolveColumn(column, named)),
      filters: (list.filters ?? []).map((filter) => resolveFilter(filter, named)),
      sortable: (list.sortable ?? []).map((field) => named(field).name),
      sort: { field: named(sortField).name, order },
      pageSize: list.pageSize ?? DEFAULT_PAGE_SIZE,
      groupBy: optional(list.groupBy),
      confirmRemove: list.confirmRemove,
    },
    select: { label, hint, groupBy, path: select?.path, readable: [...new Set(readable)] },
    adminWrites: settings.adminWrites ?? false,
    scope: { table: optional(scope?.table), operator: optional(scope?.operator) },
  };
}

/** Declares an entity for the console and the server. See docs/adding-an-entity.md. */
export function defineResource<const Schema extends ObjectSchema>(
  declaration: ResourceDeclaration<Schema>,
): Resource {
  try {
    return resolveResource(defineForm(declaration), declaration);
  } catch (error) {
    throw new DeclarationError(`${declaration.name}.resource.ts`, messageOf(error));
  }
}
