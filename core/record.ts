import { holdsNull, isShown, type Field } from './fields';
import { asList, asObject, isObject, type Values } from './values';

/** The values that a new record starts with. */
export function defaultsOf(fields: readonly Field[]): Values {
  const values: Values = {};
  for (const { name, kind, schema, children, generate } of fields) {
    const nested = kind === 'section' ? defaultsOf(children) : {};
    if (generate) values[name] = generate();
    else if (schema.default !== undefined) values[name] = structuredClone(schema.default);
    else if (Object.keys(nested).length > 0) values[name] = nested;
  }
  return values;
}

/** Lays a patch over a record. Absent means unchanged, inside sections too. */
export function applyPatch(fields: readonly Field[], record: Values, patch: Values): Values {
  const given = Object.entries(patch).filter(([, value]) => value !== undefined);
  const result = { ...record, ...Object.fromEntries(given) };
  for (const { name, kind, children } of fields) {
    const [before, after] = [record[name], patch[name]];
    if (kind === 'section' && isObject(after)) {
      result[name] = applyPatch(children, asObject(before), after);
    }
  }
  return result;
}

/** Fills in what follows from other values: a missing generated one, and a picture's place. */
export function completed(fields: readonly Field[], record: Values, base: Values): Values {
  const result = { ...record };
  for (const { name, generate, createOnly, upload } of fields) {
    if (generate && createOnly) result[name] ??= base[name] ?? generate();
    const [holder, key] = upload?.into?.split('.') ?? [];
    const settings = holder && (result[holder] ?? {});
    if (holder && key && result[name] && isObject(settings)) {
      result[holder] = { ...settings, [key]: result[name] };
    }
  }
  return result;
}

/** A checkbox cannot be erased, only unticked; that alone must not make other fields required. */
const isEmptySection = ({ children }: Field, value: unknown) =>
  isObject(value) &&
  Object.values(value).every(
    (each) =>
      each === false && children.some(({ required, kind }) => required && kind !== 'boolean'),
  );

/** Leaves out what counts as absent: blanks, hidden fields, and sections and rows with no values. */
export function withoutBlanks(fields: readonly Field[], values: Values, record = values): Values {
  const result = { ...values };
  for (const field of fields) {
    const { name, kind, children } = field;
    let value = values[name];
    const inner = (item: unknown) =>
      isObject(item) ? withoutBlanks(children, item, record) : item;
    if (kind === 'section') value = inner(value);
    // Rows keep their places here, so that a problem's path still points at the row on screen.
    if (kind === 'rows' && Array.isArray(value)) value = value.map(inner);
    const absent =
      (value === null && !holdsNull(field)) ||
      value === undefined ||
      value === field.blank ||
      (kind === 'section' && !field.required && isEmptySection(field, value));
    if (absent || !isShown(field, record)) delete result[name];
    else result[name] = value;
  }
  return result;
}

/** What a list means by being absent or empty, where its declaration says so. */
export function meaningOf(field: Field, value: unknown, record: Values): string | undefined {
  if (!field.meanings || !isShown(field, record)) return undefined;
  if (value === null || value === undefined) return field.meanings.absent;
  return Array.isArray(value) && value.length === 0 ? field.meanings.empty : undefined;
}

/** A record to be read: those meanings stand in their fields, and a null is left only where it is a value. */
export function withMeanings(fields: readonly Field[], values: Values, record = values): Values {
  const result = { ...values };
  for (const field of fields) {
    const { name, kind, children } = field;
    const value = values[name];
    const meaning = meaningOf(field, value, record);
    if (meaning) result[name] = meaning;
    else if (value === null && !holdsNull(field)) delete result[name];
    if (kind !== 'section') continue;
    const inner = withMeanings(children, asObject(value), record);
    if (Object.keys(inner).length > 0) result[name] = inner;
  }
  return result;
}

export interface Reference {
  /** With row numbers. */
  path: string;
  key: unknown;
}

function valuesAt(value: unknown, [step, ...rest]: string[], path: string): [string, unknown][] {
  if (step === undefined) return [[path, value]];
  if (Array.isArray(value)) {
    return value.flatMap((row, index) => valuesAt(row, [step, ...rest], `${path}.${index}`));
  }
  return isObject(value) ? valuesAt(value[step], rest, path ? `${path}.${step}` : step) : [];
}

/** The keys that a record holds in a reference field, at any depth. */
export function referencesIn(field: Field, record: Values | null): Reference[] {
  const found: [string, unknown][] =
    field.path === field.name
      ? [[field.path, record?.[field.name]]]
      : valuesAt(record, field.path.split('.'), '');
  return found.flatMap(([path, value]) => {
    const keys = isObject(value) ? Object.keys(value).map(Number) : asList(value);
    return keys
      .filter((key) => key !== field.blank && !Object.hasOwn(field.specials ?? {}, String(key)))
      .map((key) => ({ path, key }));
  });
}

/** Puts another spelling in the place of a key that `referencesIn` found. */
export function respell(record: Values, { path, key }: Reference, spelling: unknown): void {
  const steps = path.split('.');
  const name = steps.pop() ?? '';
  const holder = steps.reduce((outer, step) => outer[step] as Values, record);
  const value = holder[name];
  holder[name] = Array.isArray(value)
    ? value.map((each: unknown) => (each === key ? spelling : each))
    : spelling;
}
