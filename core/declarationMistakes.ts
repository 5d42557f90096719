import { allFields, type Field } from './fields';
import { KINDS } from './input';
import { MENU_GROUPS } from './pages';
import type { Action, Resource } from './resource';
import { PAGING_PARAMETERS } from './wire';

type Resources = ReadonlyMap<string, Resource>;

const RESERVED_NAMES =
  /^(sys-|(welcome|profile|alarms|audit|login|sign-on|forgot-password|reset-password|api|assets|uploads|token|platform|croupier|game-session)$)/;

const LIST_PARAMETERS = [...PAGING_PARAMETERS, 'ids', 'q', 'inGroup', 'view'];

const HYPHENED = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;

const fieldOf = (resource: Resource | undefined, name?: string) =>
  resource?.fields.find((field) => field.name === name);

const isComparable = (field?: Field) =>
  field !== undefined &&
  !field.writeOnly &&
  !field.computed &&
  !['json', 'section', 'list', 'rows'].includes(field.kind);

/** A column of the resource's own table. */
const isOwnValue = (field: Field) => isComparable(field) && !field.from;

const isOrdered = (field: Field) =>
  isOwnValue(field) && !field.reference && KINDS[field.kind].isOrdered;

function* fieldMistakes(field: Field, resource: Resource, resources: Resources) {
  if (!/^[a-zA-Z][a-zA-Z0-9]*$/.test(field.name) && field.path === field.name) {
    yield 'must be named with letters and digits only';
  }
  if (field.path === 'version') yield 'is reserved: every record carries its version';
  if (field.secret && (field.kind !== 'text' || field.reference || field.upload)) {
    yield 'can be a secret only as plain text';
  }
  if (field.unique && (field.path !== field.name || !isComparable(field))) {
    yield 'can be unique only as a plain top-level value';
  }
  if (field.reference) {
    const target = resources.get(field.reference);
    const isMap = field.kind === 'json' && field.path !== field.name;
    if (!target) yield `refers to "${field.reference}", which is not a resource`;
    else if ((isMap ? 'integer' : (field.item ?? field).kind) !== target.key.kind) {
      yield `must have the type of ${target.name}.${target.key.name}`;
    }
  }
  if (field.currency) {
    const currency = fieldOf(resource, field.currency);
    const hasDigits =
      currency && isOwnValue(currency) && resources.get(currency.reference ?? '')?.select.digits;
    if (field.kind !== 'money' || field.path !== field.name || !hasDigits) {
      yield `can be money only as a top-level number, whose "${field.currency}" refers to currencies`;
    }
  }
  if (field.editor === 'tree' && !(field.item && field.reference)) {
    yield 'can be a tree only as a list of references';
  }
  if (field.upload && (field.path !== field.name || resource.wire.body !== 'multipart')) {
    yield 'can be an upload only at the top level of a multipart resource';
  }
  if (field.from) {
    const [via, name] = field.from.split('.');
    const link = fieldOf(resource, via);
    const source = fieldOf(resources.get(link?.reference ?? ''), name);
    if (!isComparable(link) || !isComparable(source) || source?.secret || source?.from) {
      yield `reads "${field.from}", which is not a plain field behind a reference`;
    }
  }
  if (field.inverseOf) {
    const [owner = '', name] = field.inverseOf.split('.');
    if (fieldOf(resources.get(owner), name)?.reference !== resource.name) {
      yield `is the inverse of "${field.inverseOf}", which does not refer to ${resource.name}`;
    }
  }
  for (const name of Object.keys(field.shownWhen ?? {})) {
    if (!fieldOf(resource, name)) yield `is shown by "${name}", which is not in the schema`;
  }
}

function* actionMistakes(action: Action, resource: Resource, resources: Resources) {
  const { name, route, bulk, form } = action;
  if (!HYPHENED.test(name) || ['create', 'update', 'remove'].includes(name)) {
    yield 'has a name that is reserved, or is not lower case with hyphens';
  }
  const parameter = bulk ? '' : `:${resource.key.name}`;
  if ((route.match(/:\w+/g) ?? []).join() !== parameter) {
    yield `needs a route with ${parameter ? `just the parameter ${parameter}` : 'no parameter'}`;
  }
  if (action.input && action.confirm !== undefined) yield 'has a form, so it takes no "confirm"';
  for (const field of allFields(form.fields)) {
    if (['filter', resource.key.name].includes(field.path)) yield `cannot ask for "${field.path}"`;
    for (const mistake of fieldMistakes(field, { ...resource, ...form }, resources)) {
      yield `has the field "${field.path}", which ${mistake}`;
    }
  }
}

/** The mistakes in a declaration that types cannot catch. */
export function* mistakes(resource: Resource, resources: Resources) {
  const { name, key, list, menu, select, wire } = resource;
  if (!HYPHENED.test(name) || RESERVED_NAMES.test(name)) {
    yield `the name "${name}" is reserved, or is not lower case with hyphens`;
  }
  const others = [...resources.values()].filter((other) => other !== resource);
  if (others.some((other) => other.wire.path === wire.path)) {
    yield `another resource already answers at ${wire.path}`;
  }
  if (menu && !MENU_GROUPS.includes(menu.group)) {
    yield `the menu group must be one of ${MENU_GROUPS.join(', ')}`;
  }
  if (fieldOf(resource, 'id')?.kind !== 'integer') yield '"id" must be an integer';
  const isAlwaysThere = key.required || key.name === 'id';
  if (!['integer', 'text'].includes(key.kind) || key.secret || !isAlwaysThere) {
    yield `the key "${key.name}" must be a required integer or text, and no secret`;
  }
  for (const field of allFields(resource.fields)) {
    for (const mistake of fieldMistakes(field, resource, resources)) {
      yield `the field "${field.path}" ${mistake}`;
    }
  }
  for (const action of resource.actions) {
    for (const mistake of actionMistakes(action, resource, resources))
      yield `the action "${action.name}" ${mistake}`;
  }
  if (new Set(resource.unique).size === 1 || !resource.unique.every(isOwnValue)) {
    yield '"unique" needs two or more plain stored fields. For one, use "unique: true" under "fields"';
  }
  for (const sorted of [...list.sortable, list.sort.field]) {
    if (!isComparable(fieldOf(resource, sorted))) yield `"${sorted}" cannot be sorted by`;
  }
  for (const filter of list.filters) {
    if (!filter.fields.every((field) => isComparable(field) || (field.item && field.reference))) {
      yield `"${filter.name}" cannot be filtered by`;
    }
    const [bounded, another] = filter.fields;
    const isRange =
      resource.fields.includes(bounded) && isOrdered(bounded) && !another && !filter.multiple;
    if (filter.range && !isRange) {
      yield `the range "${filter.name}" needs one stored number or date, and takes one value`;
    }
    if (LIST_PARAMETERS.includes(filter.name)) yield `the filter name "${filter.name}" is reserved`;
  }
  const isTypedIn = (field: Field) =>
    resource.fields.includes(field) &&
    ['text', 'integer'].includes(field.kind) &&
    !field.secret &&
    !field.reference;
  for (const filter of resource.palette) {
    if (!menu || !filter.fields.every(isTypedIn)) {
      yield `the palette's "${filter.name}" needs a menu entry, and plain text or an integer that is no secret`;
    }
  }
  if (select.readable.some((readable) => fieldOf(resource, readable)?.secret)) {
    yield 'a select cannot show a secret';
  }
}
