import { useMemo, useState } from 'react';
import type { Status, Verdict } from '../../../api/calls/grantImports';
import { observable, useObservable } from '../../../api/observable';
import { isOut, type Row } from './rows';

/** A row as it stands among the others. */
export interface Entry {
  row: Row;
  status: Status;
  /** The line that a duplicate is the same as. */
  twin?: number;
}

export type Survey = ReturnType<typeof surveyOf>;

/** Of equal rows, the one that went out counts, or else the first. */
function leadersOf(rows: Row[]): Map<string, number> {
  const leaders = new Map<string, number>();
  for (const { grant, line, verdict, isRemoved } of rows) {
    if (!grant || isRemoved) continue;
    if (isOut(verdict) || !leaders.has(grant.identity)) leaders.set(grant.identity, line);
  }
  return leaders;
}

export function surveyOf(rows: Row[]) {
  const leaders = leadersOf(rows);
  const entries = rows.map((row): Entry => {
    const twin = row.grant && leaders.get(row.grant.identity);
    if (row.isRemoved) return { row, status: 'removed' };
    if (twin && twin !== row.line) return { row, status: 'duplicate', twin };
    return { row, status: row.verdict.status };
  });
  const counts = new Map<Status, number>();
  for (const { status } of entries) counts.set(status, (counts.get(status) ?? 0) + 1);
  return {
    entries,
    count: (...statuses: Status[]) =>
      statuses.reduce((sum, status) => sum + (counts.get(status) ?? 0), 0),
    rowsThatAre: (...statuses: Status[]) =>
      entries.filter(({ status }) => statuses.includes(status)).map(({ row }) => row),
  };
}

export const SENDABLE: Status[] = ['ready', 'failed'];

/** What a finished import asks the user to review. */
export const TROUBLE: Status[] = ['rejected', 'duplicate', 'failed', 'unknown'];

export type RowStore = ReturnType<typeof createStore>;

function createStore() {
  const rows = observable<Row[]>([]);
  function change(next: (row: Row) => Row) {
    const before = rows.get();
    const after = before.map(next);
    if (after.some((row, index) => row !== before[index])) rows.set(after);
  }
  return {
    ...rows,
    replace: (next: Row) => change((row) => (row.line === next.line ? next : row)),
    /** Gives each row the verdict that `of` has for it, if any. */
    judge: (of: (row: Row) => Verdict | false | undefined) =>
      change((row) => {
        const verdict = of(row);
        return verdict ? { ...row, verdict } : row;
      }),
  };
}

/** The rows live outside React, so that a send never works from those of an earlier render. */
export function useRows() {
  const [store] = useState(createStore);
  const rows = useObservable(store);
  return { store, survey: useMemo(() => surveyOf(rows), [rows]) };
}
