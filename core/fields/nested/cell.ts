import { bulkFault } from '../../faults/bulk';
import { tryParseJson } from '../../json';
import { isObject } from '../../values';
import { badCell, type CellReader, type CellReading } from '../cell';
import { meaningsOf } from '../choice/cell';

export const jsonCell: CellReader = (text, { field, stored }) => {
  const result = tryParseJson(text);
  // Where any value will do, an export writes text without its quotes.
  const mayBeText = field.kind === 'json' && !field.schema.type && !/^\s*["[{]/.test(text);
  if (mayBeText && (typeof stored === 'string' || !('value' in result))) return text;
  if ('value' in result) return result.value;
  // The parser's own words quote the text, which may hold a secret.
  const cause = typeof result.cause === 'string' ? placeIn(result.cause) : result.cause;
  throw badCell(text, field, bulkFault('cell.notJson', { cause }));
};

const placeIn = (message: string) => message.replace(/, (?:\.{3})?".*/s, '');

export const sectionCell: CellReader = (text, reading) => {
  const value = jsonCell(text, reading);
  if (value === null || isObject(value)) return value;
  throw badCell(text, reading.field, bulkFault('cell.notObject'));
};

/** A name may hold commas, but not many. */
const MOST_JOINED = 8;

/** Parts a list at its commas, except for those inside a name that is known. */
function entriesIn(text: string, reading: CellReading): string[] {
  const parts = text.split(/(?<=[,;\n])/);
  const bare = (from: number, to: number) =>
    parts.slice(from, to).join('').replace(/[,;]$/, '').trim();
  const isKnown = (entry: string) => meaningsOf(entry, reading).length > 0;
  const entries: string[] = [];
  for (let from = 0, to = 0; from < parts.length; from = to) {
    to = Math.min(from + MOST_JOINED, parts.length);
    while (to > from + 1 && !isKnown(bare(from, to))) to--;
    const each = parts.slice(from, to).map((_, place) => bare(from + place, from + place + 1));
    if (each.length > 1 && each.every(isKnown))
      throw badCell(bare(from, to), reading.field, bulkFault('cell.unclearList'));
    entries.push(bare(from, to));
  }
  return entries.filter(Boolean);
}

export const listCell: CellReader = (text, reading) => {
  const { field, inner } = reading;
  const result = text.trimStart().startsWith('[') ? tryParseJson(text) : undefined;
  const item = { ...reading, number: undefined, field: field.item ?? field };
  if (result && 'value' in result && Array.isArray(result.value)) {
    return result.value.map((entry: unknown) =>
      typeof entry === 'string' && entry.trim() ? inner(entry, item) : entry,
    );
  }
  return entriesIn(text, reading).map((entry) => inner(entry, item));
};
