/** `true` is any value, `[shape]` a list, and the key `*` stands for every key of a map. */
export type Shape = true | [Shape] | { [field: string]: Shape };

export const words = (text = '') => text.split(/\s+/).filter(Boolean);

export const record = (names: string, nested: Record<string, Shape> = {}) => ({
  ...Object.fromEntries(words(names).map((name) => [name, true as const])),
  ...nested,
});

export const items = (row: Shape): Shape => ({ items: [row] });

export const paged = (row: Shape, pagination = 'limit totalCount'): Shape => ({
  items: [row],
  pagination: record(pagination),
});

const innerOf = (shape: Exclude<Shape, true>, key: string): Shape | undefined =>
  Array.isArray(shape) ? shape[0] : (shape[key] ?? shape['*']);

/** The value without whatever the shape does not name. */
export function cutTo(shape: Shape, value: unknown): unknown {
  if (shape === true || typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).flatMap(([key, each]) => {
    const inner = innerOf(shape, key);
    return inner ? [[key, cutTo(inner, each)] as const] : [];
  });
  return Array.isArray(value) ? kept.map(([, each]) => each) : Object.fromEntries(kept);
}

/** The paths that the shape names and the value lacks. Null counts as a value. */
export function lacking(shape: Shape, value: unknown, path = ''): string[] {
  if (value === undefined) return [path];
  if (shape === true || value === null) return [];
  if (typeof value !== 'object' || Array.isArray(value) !== Array.isArray(shape)) return [path];
  const isRepeated = Array.isArray(shape) || '*' in shape;
  const found = Object.keys(isRepeated ? value : shape).flatMap((key) =>
    lacking(innerOf(shape, key)!, Reflect.get(value, key), `${path}.${isRepeated ? '*' : key}`),
  );
  return [...new Set(found)];
}
