import { sentences } from '../../../../core/faults/fault';
import { plainDigits } from '../../../../core/numbers';
import { dayAndTime } from '../../../../core/time';
import {
  FILE_COLUMNS,
  MASK,
  withOptionalOperator,
  type Column,
  type ImportKind,
  type Terms,
} from '../../../../domain/grants/columns';
import { isAsked, readGrant } from '../../../../domain/grants/readGrant';
import { rowOf, type FileRow } from '../../../../domain/grants/readGrantsFile';
import { identityOf } from '../../../../domain/grants/totals';
import type { Status, Verdict, WireRow } from '../../../api/calls/grantImports';

export interface Row extends FileRow {
  /** Only if the browser finds nothing wrong. */
  grant?: { terms: Terms; identity: string };
  /** What is known about these very cells. A correction starts it afresh. */
  verdict: Verdict;
  isRemoved?: boolean;
  isCorrected?: boolean;
  /** The player's id that the user has confirmed. */
  exactId?: string;
  /** It was read for a campaign, so it need not name its operator. */
  isCharged?: boolean;
}

/** Who pays for an import. */
export interface Charge {
  /** A record of `/campaigns`. */
  campaign?: number;
  /** In euros, by `spinOf`. */
  spinValues: Partial<Record<string, number>>;
}

/** Equal for grants whose spins are worth the same. */
export const spinOf = ({ currency, betLevel, stake, value }: Terms): string =>
  [currency.toUpperCase(), betLevel, stake ?? value].join(' ');

export const CHECKING: Verdict = { status: 'checking' };
export const READY: Verdict = { status: 'ready' };

/** The player has it, or may have: such a row is never changed or sent again. */
export const isOut = ({ status }: { status: Status }): boolean =>
  ['requested', 'pending', 'granted', 'unknown'].includes(status);

export const playerOf = (kind: ImportKind, { cells }: FileRow): string =>
  cells[FILE_COLUMNS[kind].find(({ term }) => term === 'playerId')?.name ?? ''] ?? '';

export function checkedRow(
  kind: ImportKind,
  { line, cells, faults, isCharged }: FileRow & Pick<Row, 'isCharged'>,
): Row {
  const columns = isCharged ? withOptionalOperator(FILE_COLUMNS[kind]) : FILE_COLUMNS[kind];
  const { terms, problems } = readGrant(columns, cells);
  for (const column of columns) {
    const fault = faults[column.name];
    if (fault && isAsked(column, cells)) problems[column.name] = fault;
  }
  // In a line of the wrong shape the cells are shifted, and their faults could quote the secret.
  const found = Object.values(problems);
  const message = faults.line ?? (found[0] && sentences(found));
  const row = { line, cells, faults, isCharged };
  return message
    ? { ...row, verdict: { status: 'rejected', message, problems: faults.line ? {} : problems } }
    : { ...row, verdict: CHECKING, grant: { terms, identity: identityOf(terms) } };
}

/** A cell as it was understood, so that no back end can read it another way. */
function wireCell({ grant }: Row, { term, type }: Column): string {
  const value = grant?.terms[term] ?? '';
  if (typeof value === 'number') return plainDigits(value);
  if (Array.isArray(value)) return value.join();
  return type === 'start' || type === 'end' ? dayAndTime(value) : value;
}

export function wireRow(kind: ImportKind, row: Row, { campaign, spinValues }: Charge): WireRow {
  const sent: WireRow = { id: row.line };
  for (const column of FILE_COLUMNS[kind]) sent[column.name] = wireCell(row, column);
  if (row.exactId === playerOf(kind, row)) sent.idIsExact = true;
  if (campaign && row.grant) sent.spinValueEUR = spinValues[spinOf(row.grant.terms)];
  return sent;
}

/** Reads some cells as a file's are read. The others are in the wire's form, and so no evidence. */
function reread(kind: ImportKind, row: Row, isNew: (column: Column) => boolean): Row {
  const columns = FILE_COLUMNS[kind].filter(
    (column) => isNew(column) || column.type === 'currency',
  );
  const read = rowOf(columns, { line: row.line, cells: row.cells, reason: row.faults.line });
  const kept = Object.entries(row.faults).filter(([name]) => !(name in read.cells));
  const faults = { ...Object.fromEntries(kept), ...read.faults };
  const next = checkedRow(kind, { ...row, cells: { ...row.cells, ...read.cells }, faults });
  return { ...next, exactId: row.exactId, isCorrected: true };
}

/** The cell then shows how it was understood: `2,50` as `2.5`, and a bare day with its time. */
export function withCell(kind: ImportKind, row: Row, column: Column, text: string): Row {
  // Another type or currency can make a cell readable that the file's reader left as it was.
  const wasLeft = (each: Column) =>
    !isAsked(each, row.cells) ||
    (each.type === 'money' && /[^\d.]/.test(row.cells[each.name] ?? ''));
  const cells = { ...row.cells, [column.name]: text };
  return reread(kind, { ...row, cells }, (each) => each === column || wasLeft(each));
}

export const withShapeAccepted = (kind: ImportKind, row: Row): Row =>
  reread(kind, { ...row, faults: {} }, () => true);

/** In a line of the wrong shape, the secret could be in any cell. */
export const isMasked = ({ faults }: FileRow, { type }: Column): boolean =>
  type === 'secret' || faults.line !== undefined;

export const maskedCells = (kind: ImportKind, row: Row): string[] =>
  FILE_COLUMNS[kind].map((column) => {
    const text = row.cells[column.name] ?? '';
    return text && isMasked(row, column) ? MASK : text;
  });
