// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Text that
// already has such apostrophes gets one more, so that reading can always take exactly one away.
const FORMULA_START = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

const needsGuard = (text: string) => FORMULA_START.test(text) && !NEGATIVE_NUMBER.test(text);

export const guardFormula = (text: string): string => (needsGuard(text) ? `'${text}` : text);

export const unguardFormula = (text: string): string =>
  text.startsWith("'") && needsGuard(text.slice(1)) ? text.slice(1) : text;
