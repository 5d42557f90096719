import { skipToken, useQuery } from '@tanstack/react-query';
import { useCallback, useEffect, useRef } from 'react';
import type { ImportKind } from '../../../../../domain/grants/columns';
import {
  bySavedForm,
  byUnpaddedForm,
  changedIdText,
  mayBeChanged,
} from '../../../../../domain/grants/ids';
import { isOut, playerOf, type Row, type Verdict } from '../rows';
import type { RowStore } from '../useRows';

export type EarlierFiles = ReturnType<typeof useEarlierFiles>;

/**
 * What no back end can know: the ids of rows that were never sent, and which rows came in one file.
 * An existing one does not know what was sent either. It is kept until the log-out.
 */
export function useEarlierFiles(kind: ImportKind, store: RowStore) {
  const { data: memory } = useQuery({
    queryKey: ['earlierFiles', kind],
    queryFn: skipToken,
    initialData: () => ({ sent: new Set<string>(), originals: new Map<string, string>() }),
    gcTime: Infinity,
  });
  /** The file's ids as it came, and why they are all in doubt once one of them is. */
  const file = useRef<{ suspects: Set<string>; doubt?: string }>({ suspects: new Set() });

  const remember = useCallback(() => {
    const rows = store.get();
    for (const { verdict, grant } of rows)
      if (grant && isOut(verdict)) memory?.sent.add(grant.identity);
    for (const [saved, id] of bySavedForm(rows.map((row) => playerOf(kind, row))))
      memory?.originals.set(saved, id);
  }, [kind, store, memory]);
  useEffect(() => remember, [remember]);

  const doubtOf = useCallback(
    (id: string) => {
      const original = memory?.originals.get(id);
      return original && changedIdText(id, original);
    },
    [memory],
  );

  /** Gives rows their verdicts, and then holds back the ready ones whose id is in doubt. */
  const judge = useCallback(
    (verdictOf: (row: Row) => Verdict | false) => {
      const own = file.current;
      store.judge(verdictOf);
      own.doubt ??= store
        .get()
        .find((row) => row.verdict.idInDoubt && own.suspects.has(playerOf(kind, row)))
        ?.verdict.message;
      store.judge((row) => {
        const id = playerOf(kind, row);
        if (row.verdict.status !== 'ready' || row.exactId === id) return false;
        const message = (own.suspects.has(id) && own.doubt) || doubtOf(id);
        return message ? { status: 'rejected', message, idInDoubt: true } : false;
      });
    },
    [kind, store, doubtOf],
  );

  return {
    sent: memory?.sent,
    judge,
    takeRows(this: void, rows: Row[]) {
      remember();
      const players = rows.map((row) => playerOf(kind, row));
      for (const [saved, id] of byUnpaddedForm(players)) memory?.originals.set(saved, id);
      const ids = players.filter(mayBeChanged);
      file.current = { suspects: new Set(ids), doubt: ids.map(doubtOf).find(Boolean) };
      store.set(rows);
    },
  };
}
