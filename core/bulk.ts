import type { Counts } from './audit/wire';
import type { Key, Values } from './values';

// What the console and the server agree on for the generated import and bulk edit.

/** Of one import or bulk edit. With a twin for each, an undo can still take them back together. */
export const MAX_BULK_RECORDS = 10_000;

/** The body of `POST /<resource>/bulk`. */
export type BulkRequest = ({ keys: Key[] } | { filter: Values }) &
  ({ set: Values } | { remove: true });

/** An import's form field `columns`: by heading, its field, or null to leave it out. */
export type ColumnMap = Record<string, string | null>;

/** An import's form field `words`: by English word, what the file may have in its place. */
export type Synonyms = Record<string, string[]>;

/** What both say in a preview and in their answer, besides the counts. */
export interface BulkNotes {
  unchanged: number;
  /** The headings of an import's columns that set nothing. */
  unusedColumns?: string[];
}

export type BulkAnswer = Counts & BulkNotes & { message: string };

/** Leads the keys of `errors` in the refusal of a file's rows. */
export const AT_LINE = 'line ';
