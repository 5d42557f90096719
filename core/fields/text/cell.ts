import type { CellReader } from '../cell';

const evened = (text: string) => text.replace(/\r\n?/g, '\n');

/** Spreadsheets change line endings, and the space around a stored text is lost in a form too. */
export const textCell: CellReader = (text, { field, stored }) => {
  const isVerbatim = field.verbatim ?? field.kind === 'password';
  const bare = (each: string) => evened(isVerbatim ? each : each.trim());
  return typeof stored === 'string' && bare(stored) === bare(text) ? stored : bare(text);
};
