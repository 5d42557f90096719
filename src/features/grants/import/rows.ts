import {
  FILE_COLUMNS,
  type Column,
  type ImportKind,
  type Terms,
} from '../../../../core/grants/columns';
import { isAsked, readGrant } from '../../../../core/grants/readGrant';
import type { FileRow } from '../../../../core/grants/readGrantsFile';
import { identityOf } from '../../../../core/grants/totals';
import { plainDigits } from '../../../../core/numbers';
import type { Problems } from '../../../../core/values';

export type Status =
  | 'checking'
  | 'ready'
  | 'rejected'
  /** The same as another line of the file. */
  | 'duplicate'
  /** Granted before this import. */
  | 'repeat'
  | 'removed'
  | 'pending'
  | 'granted'
  | 'failed'
  | 'unknown';

export interface Verdict {
  status: Status;
  message?: string;
  /** By column. */
  problems?: Problems;
}

export interface Row extends FileRow {
  /** Only if the browser finds nothing wrong. */
  grant?: { terms: Terms; identity: string };
  /** What is known about these very cells. A correction starts it afresh. */
  verdict: Verdict;
  isRemoved?: boolean;
  isCorrected?: boolean;
}

export const CHECKING: Verdict = { status: 'checking' };
export const READY: Verdict = { status: 'ready' };

/** The player has it, or may have: such a row is never changed or sent again. */
export const isOut = ({ status }: { status: Status }): boolean =>
  status === 'pending' || status === 'granted' || status === 'unknown';

export function checkedRow(kind: ImportKind, { line, cells, faults }: FileRow): Row {
  const columns = FILE_COLUMNS[kind];
  const { terms, problems } = readGrant(columns, cells);
  for (const column of columns) {
    const fault = faults[column.name];
    if (fault && isAsked(column, cells)) problems[column.name] = fault;
  }
  // In a line of the wrong shape the cells are shifted, and their faults could quote the secret.
  const message = faults.line ?? Object.values(problems).join('. ');
  const row = { line, cells, faults };
  return message
    ? { ...row, verdict: { status: 'rejected', message, problems: faults.line ? {} : problems } }
    : { ...row, verdict: CHECKING, grant: { terms, identity: identityOf(terms) } };
}

/** A cell as it was understood, so that no back end can read it another way. */
export function wireCell({ grant }: Row, { term, type }: Column): string {
  const value = grant?.terms[term] ?? '';
  if (typeof value === 'number') return plainDigits(value);
  if (Array.isArray(value)) return value.join();
  return type === 'start' || type === 'end' ? value.slice(0, 19).replace('T', ' ') : value;
}

function without(kind: ImportKind, row: FileRow, fault: string): Row {
  const faults = Object.fromEntries(Object.entries(row.faults).filter(([name]) => name !== fault));
  return { ...checkedRow(kind, { ...row, faults }), isCorrected: true };
}

/** The cell then shows how it was understood: `2,50` as `2.5`, and a bare day with its time. */
export function withCell(kind: ImportKind, row: Row, column: Column, text: string): Row {
  const holding = (value: string) => ({ ...row.cells, [column.name]: value });
  const next = without(kind, { ...row, cells: holding(text) }, column.name);
  return { ...next, cells: holding(wireCell(next, column) || text) };
}

export const withShapeAccepted = (kind: ImportKind, row: Row): Row => without(kind, row, 'line');

export const MASK = '••••••••';

/** In a line of the wrong shape, the secret could be in any cell. */
export const isMasked = ({ faults }: FileRow, { type }: Column): boolean =>
  type === 'secret' || faults.line !== undefined;

export const maskedCells = (kind: ImportKind, row: Row): string[] =>
  FILE_COLUMNS[kind].map((column) => {
    const text = row.cells[column.name] ?? '';
    return text && isMasked(row, column) ? MASK : text;
  });
