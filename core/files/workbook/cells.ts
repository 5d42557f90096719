/** A spreadsheet keeps this many digits of a number. */
export const KEPT_DIGITS = 15;

/** Excel opens no workbook with a longer cell. */
export const MAX_CELL_LENGTH = 32_767;

/** Ends a cell that an export had to shorten, so that no import takes it for the whole. */
export const CUT_MARK = '… [cut: export as CSV for the whole text]';

/** `A` for 0, and `AA` for 26. */
export const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** The column of `AA7`, from 0. */
export function columnOf(reference: string): number {
  let number = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    number = number * 26 + (reference.charCodeAt(at) & 31);
  return number - 1;
}
