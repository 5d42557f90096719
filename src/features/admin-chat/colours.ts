const NAMED = new Map([
  ['red', '#e5484d'],
  ['yellow', '#f5c518'],
  ['green', '#00c853'],
  ['blue', '#3b82f6'],
  ['white', '#ffffff'],
]);

/** What to paint for a message's colour, if it is one. */
export const paintOf = (color: string): string | undefined =>
  NAMED.get(color) ?? (/^#([\da-f]{3}){1,2}$/i.test(color) ? color : undefined);
