import {
  DeclarationError,
  type ActionDeclaration,
  type ColumnDeclaration,
  type Direction,
  type FilterDeclaration,
  type FilterOptions,
  type ResourceDeclaration,
  type Settings,
} from './declaration';
import { describeFields, humanize, type Field } from './fields';
import { defineForm, type Form, type ObjectSchema } from './form';
import { messageOf, type Values } from './values';

export interface Column {
  name: string;
  field: Field;
  label: string;
  debug: boolean;
}

export interface Filter extends FilterOptions {
  label: string;
  fields: [Field, ...Field[]];
}

export interface Action extends Omit<ActionDeclaration, 'route' | 'change'> {
  name: string;
  route: string;
  /** Without an `input`, it has no fields. */
  form: Form;
  change?: (record: Values, input: Values) => Values;
}

/** The settings that stay as they were declared, or get their defaults. */
type Kept = Pick<Settings<string>, 'menu' | 'pictures'> &
  Required<Pick<Settings<string>, 'name' | 'noun' | 'page' | 'calls' | 'locked' | 'adminWrites'>>;

export interface Resource extends Form, Kept {
  key: Field;
  title: string;
  actions: Action[];
  unique: Field[];
  alike: Field[];
  wire: Required<NonNullable<Settings<string>['wire']>>;
  list: {
    columns: Column[];
    filters: Filter[];
    sortable: string[];
    sort: { field: string; order: Direction };
    pageSize: number;
    groupBy?: Field;
  } & Pick<Settings<string>['list'], 'confirmRemove' | 'about' | 'texts' | 'createButton'>;
  select: {
    label: Field;
    hint?: Field;
    groupBy?: Field;
    digits?: Field;
    mark?: Field;
    path?: string;
    readable: string[];
  };
  palette: Filter[];
  scope: { table?: Field; operator?: Field };
}

const DEFAULT_PAGE_SIZE = 25;

type Lookup = (name: string) => Field;

function resolveColumn(entry: string | ColumnDeclaration, named: Lookup): Column {
  const column: ColumnDeclaration = typeof entry === 'string' ? { field: entry } : entry;
  const field = named(column.field);
  const { name = field.name, label = field.label, debug = false } = column;
  return { field, name, label, debug };
}

function resolveFilter(entry: string | FilterDeclaration, named: Lookup): Filter {
  const filter: FilterDeclaration =
    typeof entry === 'string' ? { name: entry, field: entry } : entry;
  const [first = named(''), ...others] =
    'schema' in filter
      ? describeFields(
          { properties: { [filter.name]: filter.schema } },
          { [filter.name]: { reference: filter.reference } },
        )
      : [filter.field].flat().map(named);
  const bound = filter.range && { start: ' from', end: ' to' }[filter.range];
  return { label: first.label + (bound ?? ''), ...filter, fields: [first, ...others] };
}

function resolveAction(name: string, action: ActionDeclaration, path: string, key: Field): Action {
  if (!action.change === !action.route)
    throw new Error(`the action "${name}" needs either "change" or "route"`);
  const { input = { type: 'object', properties: {} }, fields } = action;
  const route = action.route ?? `POST ${path}${action.bulk ? '' : `/:${key.name}`}/${name}`;
  return { ...action, name, route, form: defineForm({ schema: input, fields }) };
}

function resolveResource(form: Form, settings: Settings<string>, actions: object = {}): Resource {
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
  const [hint, groupBy, digits] = [select?.hint, select?.groupBy, select?.digits].map(optional);
  const shown = { label, hint, groupBy, digits, mark: optional(select?.mark) };
  const readable = [id, key, ...Object.values(shown)].flatMap((field) => field?.name ?? []);
  const filters = (list.filters ?? []).map((filter) => resolveFilter(filter, named));
  const filterNamed = (wanted: string) => {
    const filter = filters.find((candidate) => candidate.name === wanted);
    if (!filter) throw new Error(`the palette names "${wanted}", which is not a filter`);
    return filter;
  };
  return {
    ...form,
    name,
    key,
    noun: settings.noun ?? humanize(name).toLowerCase().replace(/ies$/, 'y').replace(/s$/, ''),
    page: settings.page ?? `/${name}`,
    calls: settings.calls ?? ['read', 'create', 'update', 'remove'],
    locked: settings.locked ?? (() => false),
    actions: Object.entries(actions as Record<string, ActionDeclaration>).map(([each, action]) =>
      resolveAction(each, action, settings.wire?.path ?? `/${name}`, key),
    ),
    unique: (settings.unique ?? []).map(named),
    alike: (settings.alike ?? []).map(named),
    pictures: settings.pictures,
    title: settings.menu?.label ?? humanize(name),
    menu: settings.menu,
    wire: {
      path: `/${name}`,
      update: 'PUT',
      body: 'json',
      paged: true,
      bare: false,
      asJson: [],
      sortName: sortField,
      ...settings.wire,
    },
    list: {
      ...list,
      columns: list.columns.map((column) => resolveColumn(column, named)),
      filters,
      sortable: (list.sortable ?? []).map((field) => named(field).name),
      sort: { field: named(sortField).name, order },
      pageSize: list.pageSize ?? DEFAULT_PAGE_SIZE,
      groupBy: optional(list.groupBy),
    },
    select: { ...shown, path: select?.path, readable: [...new Set(readable)] },
    palette: (settings.palette ?? []).map(filterNamed),
    adminWrites: settings.adminWrites ?? false,
    scope: { table: optional(scope?.table), operator: optional(scope?.operator) },
  };
}

/** Declares an entity for the console and the server. See docs/developers/adding-an-entity.md. */
export function defineResource<const Schema extends ObjectSchema, const Inputs>(
  declaration: ResourceDeclaration<Schema, Inputs>,
): Resource {
  try {
    return resolveResource(defineForm(declaration), declaration, declaration.actions);
  } catch (error) {
    throw new DeclarationError(`${declaration.name}.resource.ts`, messageOf(error));
  }
}
