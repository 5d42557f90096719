/** A record or a part of one, as it travels in JSON. */
export type Values = Record<string, unknown>;

/** What identifies a record in a path or a reference. */
export type Key = string | number;

/** Texts of what is wrong, by field path (`skinMap.0.tableId`). */
export type Problems = Record<string, string>;

export const isObject = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Not so for an instance of a class, such as a number that is too long for a double. */
export const isPlainObject = (value: unknown): value is Values =>
  isObject(value) && Object.getPrototypeOf(value) === Object.prototype;

export const isKey = (value: unknown): value is Key =>
  typeof value === 'string' || typeof value === 'number';

export const isBlank = (value: unknown): value is null | undefined | '' =>
  value === undefined || value === null || value === '';

export const asList = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : isBlank(value) ? [] : [value];

export const asObject = (value: unknown): Values => (isObject(value) ? value : {});

/** The list without the item if it has it, and otherwise with it. */
export const toggledIn = <Item>(list: readonly Item[], item: Item): Item[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : isBlank(value) ? '' : JSON.stringify(value);

export const pick = (values: Values, names: readonly string[]): Values =>
  Object.fromEntries(names.filter((name) => name in values).map((name) => [name, values[name]]));

/** Equality of JSON values. Key order does not count, and null equals absent at the top. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const names = Object.keys(a);
    return (
      names.length === Object.keys(b).length &&
      names.every((name) => Object.hasOwn(b, name) && sameValue(a[name], b[name]))
    );
  }
  return (a ?? null) === (b ?? null);
}

/** Most text is, and needs none of the slow rules of Unicode. */
export const isAscii = (text: string): boolean => !/[^ -~]/.test(text);

/** Text without its case, width and Unicode form, in any script. */
export const caseless = (text: string): string =>
  isAscii(text)
    ? text.toLowerCase()
    : // The way through upper case joins ß with ss. Greek and Turkish each leave one letter over.
      text
        .normalize('NFKC')
        .toLowerCase()
        .toUpperCase()
        .toLowerCase()
        .replaceAll('ς', 'σ')
        .replaceAll('i\u0307', 'i');

/** Equal for two texts that count as the same name or key. Accents count; what is invisible does not. */
export const fold = (text: string): string => caseless(text.replace(/\p{DI}/gu, ''));

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The value at a path such as `options.logo`. */
export const valueAt = (record: Values, place: string) =>
  place
    .split('.')
    .reduce<unknown>((whole, name) => (isObject(whole) ? whole[name] : undefined), record);

/** `Map.groupBy`, which Node.js 20 lacks. */
export function groupedBy<Item, Name>(items: Iterable<Item>, nameOf: (item: Item) => Name) {
  const groups = new Map<Name, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    const own = groups.get(name);
    if (own) own.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}
