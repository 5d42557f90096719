import { useMemo, useState } from 'react';
import { observable, useObservable } from '../../../api/observable';
import type { Row, Verdict } from './rows';
import { surveyOf } from './survey';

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
