// A message to another thread holds each object once, but each text as often as it occurs. The rows
// of a bulk change repeat a few long texts, so those cross in boxes.

const LONG = 200;

/** Gives a function that boxes the long texts of a list, in place. Equal texts get the same box. */
export function boxer() {
  /** @type {Map<string, string[]>} */
  const boxes = new Map();
  /** @param {unknown[]} values */
  return (values) => {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (typeof value !== 'string' || value.length < LONG) continue;
      const box = boxes.get(value);
      if (box) values[at] = box;
      else boxes.set(value, (values[at] = [value]));
    }
    return values;
  };
}

/** @param {unknown} value */
export const unboxed = (value) =>
  Array.isArray(value) ? /** @type {unknown} */ (value[0]) : value;
